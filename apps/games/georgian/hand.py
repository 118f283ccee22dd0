"""One hand of Georgian domino, from the deal to going out or riba."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from apps.games.domino.chain import Chain
from apps.games.domino.moves import DRAW, PASS, read_placement
from apps.games.domino.tiles import Tile, forced_opening
from apps.games.errors import IllegalMove
from apps.games.georgian.scoring import Ending, going_out, points_for, riba

SEATS = (0, 1)
TILES_DEALT = 7
LOCKED_TILES = 2


class Event(NamedTuple):
    seat: int
    move: str
    points: int = 0


@dataclass(frozen=True)
class Hand:
    held: tuple[tuple[Tile, ...], ...]
    """Each seat's tiles, in the order it got them."""
    pile: tuple[Tile, ...]
    turn: int
    """Who moves; once the hand has ended, who laid its last tile."""
    forced: Tile | None = None
    stavka_enclosed: bool = False
    chain: Chain | None = None
    log: tuple[Event, ...] = ()

    @classmethod
    def dealt(cls, pack: tuple[Tile, ...], opener: int | None, *, stavka_enclosed: bool = False) -> Self:
        """With no `opener`, as in a first hand, the opening tile is forced."""
        held = (pack[:TILES_DEALT], pack[TILES_DEALT : 2 * TILES_DEALT])
        forced = None
        if opener is None:
            forced = forced_opening(held[0] + held[1])
            opener = 0 if forced in held[0] else 1
        return cls(held, pack[2 * TILES_DEALT :], opener, forced, stavka_enclosed)

    @cached_property
    def ending(self) -> Ending | None:
        if self.chain is None:
            return None
        if not self.held[self.turn]:
            return going_out(self.turn, self.held[1 - self.turn])
        if any(map(self._can_lay, SEATS)):
            return None
        # Players draw on even when only the locked tiles would fit.
        if self.can_draw and any(map(self.chain.ends_for, self.pile)):
            return None
        return riba(self.held)

    @property
    def can_draw(self) -> bool:
        return len(self.pile) > LOCKED_TILES

    def points(self, seat: int) -> int:
        """Scored in play, without the award."""
        return sum(event.points for event in self.log if event.seat == seat)

    def legal(self) -> tuple[str, ...]:
        if self.ending:
            return ()
        return self._placements() or (DRAW,)

    def play(self, move: str) -> Self:
        played = self._draw() if move == DRAW else self._lay(*read_placement(move))
        if played.ending:
            return replace(played, turn=played._last_to_lay())
        if move != DRAW:
            played = replace(played, turn=1 - self.turn)
        if played.can_draw or played._can_lay(played.turn):
            return played
        return replace(played, turn=1 - played.turn, log=(*played.log, Event(played.turn, PASS)))

    def _placements(self) -> tuple[str, ...]:
        tiles = self.held[self.turn]
        if self.chain is None:
            return tuple(str(tile) for tile in tiles if self.forced in (None, tile))
        return tuple(f"{tile} {end}" for tile in tiles for end in self.chain.ends_for(tile))

    def _can_lay(self, seat: int) -> bool:
        return self.chain is None or any(map(self.chain.ends_for, self.held[seat]))

    def _last_to_lay(self) -> int:
        return next(event.seat for event in reversed(self.log) if event.move not in (DRAW, PASS))

    def _draw(self) -> Self:
        if placements := self._placements():
            raise IllegalMove(
                f"seat {self.turn} may not draw while it can lay a tile, as with {placements[0]}"
            )
        drawn = self._holding((*self.held[self.turn], self.pile[0]))
        return replace(drawn, pile=self.pile[1:], log=(*self.log, Event(self.turn, DRAW)))

    def _lay(self, tile: Tile, end: str | None) -> Self:
        if tile not in self.held[self.turn]:
            raise IllegalMove(f"seat {self.turn} is to move and does not hold {tile}")
        chain = self._with_stavka(self._chain_after(tile, end))
        event = Event(self.turn, f"{tile} {end}" if end else str(tile), points_for(chain))
        laid = self._holding(tuple(kept for kept in self.held[self.turn] if kept != tile))
        return replace(laid, chain=chain, forced=None, log=(*self.log, event))

    def _chain_after(self, tile: Tile, end: str | None) -> Chain:
        if self.chain is None:
            if self.forced not in (None, tile):
                raise IllegalMove(f"the first hand must open with {self.forced}")
            if end:
                raise IllegalMove(f"the opening tile takes no end: write just {tile}")
            return Chain(tile)
        if end is None:
            raise IllegalMove(f"{tile} needs an end: {', '.join(self.chain.ends)}")
        if end not in self.chain.ends:
            raise IllegalMove(f"the {end} end opens only when the stavka has a tile on both sides")
        return self.chain.lay(tile, end)

    def _with_stavka(self, chain: Chain) -> Chain:
        if chain.spinner is not None:
            return chain
        waits_to_be_enclosed = self.stavka_enclosed and len(chain.line) > 1
        candidates = chain.line[1:-1] if waits_to_be_enclosed else chain.line
        return replace(chain, spinner=next((tile for tile in candidates if tile.is_double), None))

    def _holding(self, tiles: tuple[Tile, ...]) -> Self:
        return replace(self, held=tuple(tiles if seat == self.turn else self.held[seat] for seat in SEATS))
