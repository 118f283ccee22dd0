"""A worked example, and what the engine makes of it. The reader is seat 0."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from apps.games.interface import Game, Json, Options, State

READER = 0
YOU_OPEN = {"scores": [0, 0], "opener": READER}
"""A domino example's `start`, in which the reader may open with any tile."""


@dataclass(frozen=True)
class Example:
    moves: str
    """Separated by commas."""
    hands: tuple[str, ...] = ()
    """Per seat, the pieces that matter, separated by spaces. The rest of the pack fills the hands up."""
    pile: str = ""
    """From the top."""
    options: Options = field(default_factory=dict)
    start: Json | None = None
    """As in a record, to let a seat open with any tile."""
    choices: tuple[str, ...] = ()
    """Next moves that the page compares. In advice, the first is the one advised."""
    refused: str = ""
    """A next move that the page says is against the rules."""


@dataclass(frozen=True)
class Position:
    """The table after the example's moves."""

    game: Game
    example: Example

    @cached_property
    def moves(self) -> list[str]:
        return [move.strip() for move in self.example.moves.split(",") if move]

    @cached_property
    def state(self) -> State:
        state = self._undealt().deal(self._stacked_pack())
        for move in self.moves:
            state = state.play(move)
        return state

    @property
    def view(self) -> Json:
        return self.state.view(READER)

    @property
    def move(self) -> str:
        return self.moves[-1]

    @cached_property
    def steps(self) -> list[Self]:
        """The table after each move."""
        return [self._after(self.moves[: count + 1]) for count in range(len(self.moves))]

    @cached_property
    def choices(self) -> list[Self]:
        return [self.then(move) for move in self.example.choices]

    @cached_property
    def mover(self) -> int | None:
        """The seat that made the last move."""
        return self._after(self.moves[:-1]).state.to_move

    def then(self, move: str) -> Self:
        return self._after([*self.moves, move])

    def had(self, seat: int, piece: str) -> Self:
        """The same table, had this seat been dealt that piece too."""
        hands = list(self.example.hands)
        hands[seat] += f" {piece}"
        return replace(self, example=replace(self.example, hands=tuple(hands)))

    def _after(self, moves: list[str]) -> Self:
        return replace(self, example=replace(self.example, moves=",".join(moves), choices=(), refused=""))

    def _undealt(self) -> State:
        return self.game.start(self.game.read_options(self.example.options), self.example.start)

    def _stacked_pack(self) -> list[str]:
        """Dealing the unshuffled pack shows which of its places go to whom, whatever the game."""
        pack = self.game.pack
        if not pack:
            return []
        dealt = self._undealt().deal(pack).face_down()
        wanted = [*zip(dealt["hands"], self.example.hands, strict=False), (dealt["pile"], self.example.pile)]
        stacked = {
            place: piece
            for places, pieces in wanted
            for place, piece in zip(places[: len(pieces.split())], pieces.split(), strict=True)
        }
        rest = (piece for piece in pack if piece not in stacked.values())
        return [stacked.get(place) or next(rest) for place in pack]
