"""Bots that see no further than the mills that can be closed right now."""

from random import Random

from apps.games.gur9.bots.judgement import shape
from apps.games.gur9.match import read_position
from apps.games.gur9.moves import MOVES
from apps.games.gur9.position import Position
from apps.games.interface import Turn

NOTICES_A_THREAT = 0.6
BUILDS_A_THREAT = 0.5


def greedy(turn: Turn, rng: Random) -> str:
    """Closes a mill if it can, and otherwise leaves the opponent as few as it can."""
    return _choose(turn, rng, defends=True, builds=False)


def easy(turn: Turn, rng: Random) -> str:
    """Never misses its own mill, but often the opponent's."""
    return _choose(turn, rng, defends=rng.random() < NOTICES_A_THREAT, builds=rng.random() < BUILDS_A_THREAT)


def _choose(turn: Turn, rng: Random, *, defends: bool, builds: bool) -> str:
    position = read_position(turn.view, turn.seat)

    def appeal(move: str) -> tuple[bool, int, bool, float]:
        after = position.play(MOVES[move])
        danger = _open_mills(after, 1 - turn.seat) if defends else 0
        return after.removing, -danger, builds and _open_mills(after, turn.seat) > 0, rng.random()

    return max(turn.legal, key=appeal)


def _open_mills(position: Position, seat: int) -> int:
    _, gaps, gaps_in_reach, _ = shape(position.stones[seat])
    goes_anywhere = position.in_hand[seat] or position.flies(seat)
    return ((gaps if goes_anywhere else gaps_in_reach) & position.free).bit_count()
