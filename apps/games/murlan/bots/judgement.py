"""The merit of a play at a glance, from what anyone at the table can see."""

from collections.abc import Sequence
from typing import NamedTuple

from apps.games.murlan.bots.burden import PLAY_BURDEN, burden
from apps.games.murlan.bots.packed import WHOLE_PLAYS
from apps.games.murlan.cards import RANKS
from apps.games.murlan.plays import Play

GOING_OUT = 100.0
NEVER = -100.0
PLENTY = 6
"""Hands of this many cards or more all look alike."""

# These weights, and those of burden.py, were tuned by self-play in teams.
EACH_CARD_LED = 0.26
LAST_BUT_ONE = 5.0
FEEDING_RIVAL = 1.18
FEEDING_PARTNER = 0.91
TEMPO = 1.25
LEAD_WHEN_LIGHT = 0.31
BLOCKING = 0.92

_HIGHEST_OVER_PARTNER = RANKS.index("J")

HOLDS = {
    play: min(1.0, max(0.0, (0.7 if play.length > 2 else 0.35) - weight * 0.7))
    for play, weight in PLAY_BURDEN.items()
}
"""Roughly, the chance that nobody beats a play."""


class Outlook(NamedTuple):
    rival: int
    """The fewest cards that an opponent holds, up to PLENTY."""
    partner: int
    """The partner's cards, up to PLENTY; 0 if they are out or there is none."""
    partner_stands: bool
    """The play to beat is the partner's, who will lead if it holds."""


def outlook_of(seat: int, counts: Sequence[int], stands: int | None, *, teams: bool) -> Outlook:
    left, across, right = counts[seat - 3], counts[seat - 2], counts[seat - 1]
    if not teams:
        return Outlook(min(left or PLENTY, across or PLENTY, right or PLENTY, PLENTY), 0, False)
    partner_stands = stands == seat ^ 2 and across > 0
    return Outlook(min(left or PLENTY, right or PLENTY, PLENTY), min(across, PLENTY), partner_stands)


def fights_partner(play: Play, rest: int, outlook: Outlook) -> bool:
    """Over a partner one only goes out, slips in a low card, or shuts out a rival's last card."""
    if not outlook.partner_stands or not rest:
        return False
    if play.kind == "single" and outlook.rival == 1:
        return False
    return play.length > 2 or play.top > _HIGHEST_OVER_PARTNER or outlook.partner == play.length


def lead_merit(play: Play, rest: int, outlook: Outlook) -> float:
    if not rest:
        return GOING_OUT
    merit = EACH_CARD_LED * play.length - burden(rest)
    if rest in WHOLE_PLAYS:
        merit += LAST_BUT_ONE * HOLDS[play]
    if play.length == outlook.rival:
        merit -= FEEDING_RIVAL * (PLAY_BURDEN[play] + 1) / play.length
    elif play.length == outlook.partner:
        merit += FEEDING_PARTNER * PLAY_BURDEN[play] / play.length
    return merit


def answer_merit(play: Play, hand: int, rest: int, outlook: Outlook) -> float:
    """Passing has a merit of 0."""
    if not rest:
        return GOING_OUT
    if fights_partner(play, rest, outlook):
        return NEVER
    left = burden(rest)
    relief = burden(hand) - left
    if outlook.partner_stands and outlook.rival > 1:
        return relief
    lead = LEAD_WHEN_LIGHT * max(0.0, 2 - left) + BLOCKING / outlook.rival
    if rest in WHOLE_PLAYS:
        lead += LAST_BUT_ONE
    return relief + TEMPO + lead * HOLDS[play]
