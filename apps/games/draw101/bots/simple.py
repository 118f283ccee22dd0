"""Bots that look no further than their own move."""

from dataclasses import dataclass
from random import Random

from apps.games.domino.moves import read_placement
from apps.games.draw101.bots.choice import Choice
from apps.games.interface import Turn

EASY_FORGETS = 0.5
"""How often the easy bot forgets to shed its heaviest tile."""


def greedy(turn: Turn, rng: Random) -> str:
    """The heaviest tile."""
    if len(turn.legal) == 1:
        return turn.legal[0]
    return max(turn.legal, key=lambda move: read_placement(move)[0].pips)


def easy(turn: Turn, rng: Random) -> str:
    """Plays like a newcomer: the heaviest tile when it remembers to, and otherwise any."""
    return rng.choice(turn.legal) if rng.random() < EASY_FORGETS else greedy(turn, rng)


@dataclass(frozen=True)
class Instinct:
    blur: float
    """Points of noise on each move's liking: it often misses the best move, but not by much."""

    def __call__(self, turn: Turn, rng: Random) -> str:
        if len(turn.legal) == 1:
            return turn.legal[0]
        choice = Choice(turn, rng)
        liking = choice.liking() + choice.rng.normal(0, self.blur, len(choice.options))
        return rng.choice(choice.options[liking.argmax()])
