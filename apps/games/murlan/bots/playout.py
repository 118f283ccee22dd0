"""Playing a hand out quickly, each seat by its own packed cards and the counts of the others."""

from collections.abc import Sequence
from functools import lru_cache

from apps.games.murlan.bots.burden import REMEMBERED_HANDS
from apps.games.murlan.bots.judgement import Outlook, answer_merit, lead_merit, outlook_of
from apps.games.murlan.bots.packed import Combo, answers, leads
from apps.games.murlan.hand import PLACE_POINTS, SEATS
from apps.games.murlan.plays import Play


@lru_cache(REMEMBERED_HANDS)
def best_lead(hand: int, outlook: Outlook) -> Combo:
    return max(leads(hand), key=lambda combo: lead_merit(combo.play, hand - combo.bits, outlook))


@lru_cache(REMEMBERED_HANDS)
def best_answer(hand: int, standing: Play, outlook: Outlook) -> Combo | None:
    best, highest = None, 0.0
    for combo in answers(hand, standing):
        merit = answer_merit(combo.play, hand, hand - combo.bits, outlook)
        if merit > highest:
            best, highest = combo, merit
    return best


def play_out(
    hands: list[int], counts: list[int], moved: int, standing: Play, stands: int, *, teams: bool
) -> Sequence[int]:
    """The points that each seat still in the hand takes. Uses up `hands` and `counts`.

    `moved` has just played or passed, and `standing`, the play of seat `stands`, is to be beaten.
    """
    points = [0] * len(SEATS)
    place = counts.count(0)
    seat, trick_is_won = moved, False
    while place < len(SEATS) - 1:
        seat = (seat + 1) % len(SEATS)
        trick_is_won = trick_is_won or seat == stands
        if not counts[seat]:
            continue
        combo: Combo | None
        if trick_is_won:
            combo = best_lead(hands[seat], outlook_of(seat, counts, None, teams=teams))
        else:
            combo = best_answer(hands[seat], standing, outlook_of(seat, counts, stands, teams=teams))
        if combo:
            standing, stands, trick_is_won = combo.play, seat, False
            hands[seat] -= combo.bits
            counts[seat] -= standing.length
            if not counts[seat]:
                points[seat] = PLACE_POINTS[place]
                place += 1
    return points
