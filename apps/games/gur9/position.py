"""The stones and whose turn it is: all the rules but the draws, which depend on what came before."""

from typing import NamedTuple

from apps.games.errors import IllegalMove
from apps.games.gur9.moves import WRITTEN, Move
from apps.games.gur9.points import BOARD, NAMES, NEIGHBOURS, each, is_in_mill, removable

SEATS = (0, 1)
STONES_EACH = 9
FEWEST_STONES = 3
"""With this many a player flies, and with fewer has lost."""


class Position(NamedTuple):
    stones: tuple[int, ...] = (0, 0)
    in_hand: tuple[int, ...] = (STONES_EACH, STONES_EACH)
    turn: int = 0
    removing: bool = False
    """The player to move has just closed a mill."""

    @property
    def free(self) -> int:
        return BOARD ^ self.stones[0] ^ self.stones[1]

    def stones_left(self, seat: int) -> int:
        return self.stones[seat].bit_count() + self.in_hand[seat]

    def flies(self, seat: int) -> bool:
        return not self.in_hand[seat] and self.stones_left(seat) == FEWEST_STONES

    def legal(self) -> tuple[str, ...]:
        if self.removing:
            return tuple(WRITTEN[stone, 0] for stone in each(removable(self.stones[1 - self.turn])))
        free = self.free
        if self.in_hand[self.turn]:
            return tuple(name for point, name in NAMES.items() if point & free)
        flies = self.flies(self.turn)
        return tuple(
            WRITTEN[origin, target]
            for origin in each(self.stones[self.turn])
            for target in each(free if flies else free & NEIGHBOURS[origin])
        )

    def play(self, move: Move) -> "Position":
        origin, target = move
        if not target:
            self._check_removal(origin)
            return Position(_with(self.stones, 1 - self.turn, -origin), self.in_hand, 1 - self.turn)
        self._check_arrival(origin, target)
        stones = _with(self.stones, self.turn, target - origin)
        in_hand = self.in_hand if origin else _with(self.in_hand, self.turn, -1)
        closed = is_in_mill(target, stones[self.turn])
        return Position(stones, in_hand, self.turn if closed else 1 - self.turn, closed)

    def before(self, move: Move) -> "Position":
        """Takes back a slide or a flight that closed no mill."""
        mover = 1 - self.turn
        return Position(_with(self.stones, mover, move.origin - move.target), self.in_hand, mover)

    def _check_removal(self, stone: int) -> None:
        theirs = self.stones[1 - self.turn]
        if not self.removing:
            raise IllegalMove("a stone is removed only after closing a mill")
        if not stone & theirs:
            raise IllegalMove(f"the opponent has no stone on {NAMES[stone]}")
        if not stone & removable(theirs):
            raise IllegalMove(f"{NAMES[stone]} is in a mill, and the opponent has stones that are not")

    def _check_arrival(self, origin: int, target: int) -> None:
        if self.removing:
            raise IllegalMove("a mill was closed, so one of the opponent's stones must be removed")
        if origin and self.in_hand[self.turn]:
            raise IllegalMove("no stone moves until all are placed")
        if not origin and not self.in_hand[self.turn]:
            raise IllegalMove("all stones are placed, so one must be moved")
        if origin and not origin & self.stones[self.turn]:
            raise IllegalMove(f"the player to move has no stone on {NAMES[origin]}")
        if not target & self.free:
            raise IllegalMove(f"there is already a stone on {NAMES[target]}")
        if origin and not (target & NEIGHBOURS[origin] or self.flies(self.turn)):
            raise IllegalMove(
                f"{NAMES[target]} is not next to {NAMES[origin]}, and only a player with three stones flies"
            )


def _with(per_seat: tuple[int, ...], seat: int, change: int) -> tuple[int, int]:
    first, second = per_seat
    return (first, second + change) if seat else (first + change, second)
