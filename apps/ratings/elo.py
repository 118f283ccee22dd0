"""Elo for any number of sides. A larger table is a duel with each other side; a team counts by its mean."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

START = 1500
PROVISIONAL_MATCHES = 10
NEWCOMER_MATCHES = 30
NEWCOMER_K = 40
SETTLED_K = 20


@dataclass(frozen=True)
class Entrant:
    value: int
    matches: int
    """Rated matches before this one."""
    side: int
    """Partners share one."""
    place: int
    """Lower is better, and equal is a draw."""


def changes(entrants: Sequence[Entrant]) -> list[int]:
    sides = {side: [each for each in entrants if each.side == side] for side in {e.side for e in entrants}}
    # Partners differ only when one has left, and then the team's result is the other's.
    places = {side: min(member.place for member in members) for side, members in sides.items()}
    strength = {side: fmean(member.value for member in members) for side, members in sides.items()}

    def change(entrant: Entrant) -> int:
        surprise = fmean(
            _score(entrant.place, places[side]) - _expected(strength[entrant.side], strength[side])
            for side in places
            if side != entrant.side
        )
        return round_half_away((NEWCOMER_K if entrant.matches < NEWCOMER_MATCHES else SETTLED_K) * surprise)

    return [change(entrant) for entrant in entrants]


def round_half_away(number: float) -> int:
    return int(math.copysign(math.floor(abs(number) + 0.5), number))


def _score(place: int, other_place: int) -> float:
    return 0.5 if place == other_place else float(place < other_place)


def _expected(strength: float, other_strength: float) -> float:
    return 1 / (1 + math.pow(10, (other_strength - strength) / 400))
