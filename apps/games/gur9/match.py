"""A match of Gur 9: one game, to a win or a draw."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from apps.games.errors import BadDeal, IllegalMove
from apps.games.gur9.moves import MOVES, read_move
from apps.games.gur9.points import mills, named, names
from apps.games.gur9.position import FEWEST_STONES, SEATS, Position
from apps.games.interface import Json, State

QUIET_LIMIT = 100
REPETITION_LIMIT = 3
LOG_LENGTH = 4
"""A turn of each player, removals included. The table's rows hold the whole game."""


class Event(NamedTuple):
    seat: int
    move: str


class Ending(NamedTuple):
    kind: str
    winner: int | None = None


@dataclass(frozen=True)
class Match(State):
    begun: bool = False
    position: Position = field(default_factory=Position)
    quiet_moves: tuple[str, ...] = ()
    """Those since the last placement or mill. No position from before them can come again."""
    moves_played: int = 0
    log: tuple[Event, ...] = ()

    @cached_property
    def occurrences(self) -> Counter[Position]:
        return occurrences(self.position, self.quiet_moves)

    @cached_property
    def _playable(self) -> tuple[str, ...]:
        return self.position.legal()

    @cached_property
    def ending(self) -> Ending | None:
        turn = self.position.turn
        if self.position.stones_left(turn) < FEWEST_STONES:
            return Ending("two_stones", winner=1 - turn)
        if not self._playable:
            return Ending("no_move", winner=1 - turn)
        if self.quiet_moves and self.occurrences[self.position] >= REPETITION_LIMIT:
            return Ending("repetition")
        return Ending("no_removal") if len(self.quiet_moves) >= QUIET_LIMIT else None

    @property
    def to_move(self) -> int | None:
        return self.position.turn if self.begun and not self.ending else None

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.ending is None or self.ending.winner is None else (self.ending.winner,)

    @property
    def scores(self) -> tuple[int, ...]:
        return (0, 0)

    def legal(self) -> tuple[str, ...]:
        return () if self.to_move is None else self._playable

    def deal(self, order: Sequence[str]) -> Self:
        if self.begun:
            raise BadDeal("a match of gur9 has only one hand")
        if order:
            raise BadDeal("nothing is dealt in gur9")
        return replace(self, begun=True)

    def play(self, move: str) -> Self:
        if self.to_move is None:
            raise IllegalMove("the match is already over" if self.over else "the match has not begun")
        parsed = read_move(move)
        position = self.position.play(parsed)
        is_quiet = parsed.origin and parsed.target and not position.removing
        return type(self)(
            begun=True,
            position=position,
            quiet_moves=(*self.quiet_moves, move) if is_quiet else (),
            moves_played=self.moves_played + 1,
            log=(*self.log, Event(self.position.turn, move))[-LOG_LENGTH:],
        )

    def view(self, seat: int | None) -> Json:
        return self._public_view

    @cached_property
    def _public_view(self) -> Json:
        position = self.position
        return {
            "hand_number": int(self.begun),
            "hand": None,
            "stones": [names(stones) for stones in position.stones],
            "in_hand": list(position.in_hand),
            "mills": [[names(mill) for mill in mills(stones)] for stones in position.stones],
            "flying": [position.flies(seat) for seat in SEATS],
            "removing": position.removing,
            "quiet_moves": list(self.quiet_moves),
            "quiet_limit": QUIET_LIMIT,
            "occurrences": self.occurrences[position],
            "repeating": self._moves_that_draw_by_repetition(),
            "moves_played": self.moves_played,
            "log": [event._asdict() for event in self.log],
            "result": self.hand_report() if self.ending else None,
        }

    def _moves_that_draw_by_repetition(self) -> list[str]:
        at_the_brink = {seen for seen, times in self.occurrences.items() if times == REPETITION_LIMIT - 1}
        return [
            move for move in self.legal() if at_the_brink and self.position.play(MOVES[move]) in at_the_brink
        ]

    def face_down(self) -> Json:
        return {"hands": [[] for _ in SEATS], "pile": []}

    def hand_report(self) -> Json:
        kind, winner = self.ending or (None, None)
        return {"end": kind, "winner": winner}

    def dump(self) -> Json:
        return {
            "begun": self.begun,
            "stones": [names(stones) for stones in self.position.stones],
            "in_hand": list(self.position.in_hand),
            "turn": self.position.turn,
            "removing": self.position.removing,
            "quiet_moves": list(self.quiet_moves),
            "moves_played": self.moves_played,
            "log": [list(event) for event in self.log],
        }

    @classmethod
    def load(cls, stored: Json) -> Self:
        return cls(
            begun=stored["begun"],
            position=read_position(stored, stored["turn"]),
            quiet_moves=tuple(stored["quiet_moves"]),
            moves_played=stored["moves_played"],
            log=tuple(Event(*event) for event in stored["log"]),
        )


def read_position(fields: Json, turn: int) -> Position:
    """From a view or a stored state."""
    return Position(tuple(map(named, fields["stones"])), tuple(fields["in_hand"]), turn, fields["removing"])


def occurrences(position: Position, quiet_moves: Sequence[str]) -> Counter[Position]:
    """How often each position has stood, found by taking back the moves that led to this one."""
    seen = Counter([position])
    for move in reversed(quiet_moves):
        position = position.before(MOVES[move])
        seen[position] += 1
    return seen
