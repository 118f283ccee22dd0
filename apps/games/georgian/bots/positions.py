"""Every way that the open ends can lie, numbered, with its moves worked out once.

What happens next depends on the ends alone, not on the chain behind them, and there are only a few
thousand such positions. The bots play by looking them up.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from apps.games.domino.bots.tilesets import BY_WEIGHT, NUMBER, TILE_COUNT, Ints, indicators
from apps.games.domino.tiles import Tile
from apps.games.georgian.scoring import SCORING_OPENING

MOST_MOVES = 28
"""Seven tiles for each of four ends, or any tile to open."""


class Kind(IntEnum):
    PLAIN = 0
    DOUBLE = 1
    BARE = 2
    """`up` or `down` with no tile yet."""
    STAVKA = 3
    """The stavka's second side: a tile here opens `up` and `down`."""
    LONE = 4
    """Either side of an opening double."""


HALVES_COUNTED = {Kind.PLAIN: 1, Kind.DOUBLE: 2, Kind.BARE: 0, Kind.STAVKA: 2, Kind.LONE: 1}
PLACED = "placed"

End = tuple[int, Kind]


class Layout(NamedTuple):
    stavka: str
    """The option's value until the hand has a stavka, and then `PLACED`."""
    ends: tuple[End, ...] = ()
    """Left, right, up, down."""

    @property
    def total(self) -> int:
        return sum(pips * HALVES_COUNTED[kind] for pips, kind in self.ends)

    def in_order(self) -> "Layout":
        """The same for all mirror images."""
        return Layout(self.stavka, tuple(sorted(self.ends)))

    def lay(self, tile: Tile, side: int) -> "Layout":
        if not self.ends:
            if tile.is_double:
                return Layout(PLACED, ((tile.high, Kind.LONE),) * 2)
            return Layout(self.stavka, ((tile.high, Kind.PLAIN), (tile.low, Kind.PLAIN)))
        stavka, ends = self.stavka, list(self.ends)
        pips, covered = ends[side]
        if not tile.is_double:
            ends[side] = (tile.other_half(pips), Kind.PLAIN)
        elif stavka == "first":
            stavka, ends[side] = PLACED, (pips, Kind.STAVKA)
        else:
            ends[side] = (pips, Kind.DOUBLE)
        if covered is Kind.LONE:
            ends[1 - side] = (pips, Kind.STAVKA)
        elif covered is Kind.STAVKA or (covered is Kind.DOUBLE and stavka == "enclosed"):
            stavka, ends = PLACED, [*ends, (pips, Kind.BARE), (pips, Kind.BARE)]
        return Layout(stavka, tuple(ends))


_SHOWING = [[tile for tile in BY_WEIGHT if pips in tile] for pips in range(7)]


def _placements(layout: Layout) -> list[tuple[Tile, int]]:
    """Without mirror images, or a double that is plainly on the table already."""
    if not layout.ends:
        return [(tile, 0) for tile in BY_WEIGHT]
    laid = {(pips, pips) for pips, kind in layout.ends if kind is not Kind.PLAIN}
    sides = {end: side for side, end in enumerate(layout.ends)}
    return [(tile, side) for (pips, _), side in sides.items() for tile in _SHOWING[pips] if tile not in laid]


def _explore() -> tuple[dict[Layout, int], Ints, Ints]:
    layouts = [Layout("first"), Layout("enclosed")]
    numbers = {layout: number for number, layout in enumerate(layouts)}
    tiles, successors = [], []
    for layout in layouts:
        placements = _placements(layout)
        reached = [layout.lay(tile, side).in_order() for tile, side in placements]
        for after in reached:
            if after not in numbers:
                numbers[after] = len(layouts)
                layouts.append(after)
        padding = MOST_MOVES - len(placements)
        tiles.append([NUMBER[tile] for tile, _ in placements] + [TILE_COUNT] * padding)
        successors.append([numbers[after] for after in reached] + [0] * padding)
    return numbers, np.array(tiles, dtype=np.int32), np.array(successors, dtype=np.int32)


def _points() -> Ints:
    totals = np.array([layout.total for layout in POSITIONS], dtype=np.int32)[MOVE_TO]
    opening = np.array([[not layout.ends] for layout in POSITIONS])
    barred = opening & np.not_equal(MOVE_TILE, NUMBER[SCORING_OPENING])
    return np.where((totals % 5 != 0) | barred, 0, totals)


def best_by_tile(of_move: Ints) -> Ints:
    """For each position and tile, the highest of these among the tile's moves; -1 if it has none."""
    best = np.full((len(POSITIONS), TILE_COUNT + 1), -1, dtype=np.int32)
    np.maximum.at(best, (np.arange(len(POSITIONS))[:, None], MOVE_TILE), of_move)
    return best[:, :TILE_COUNT].copy()


def position_of(layout: Layout) -> int:
    return POSITIONS[layout.in_order()]


# A row for each position and a column for each of its moves. Spare columns name a tile that nobody holds.
POSITIONS, MOVE_TILE, MOVE_TO = _explore()
MOVE_BIT: Ints = 1 << MOVE_TILE
MOVE_POINTS = _points()
FITTING: Ints = np.bitwise_or.reduce(MOVE_BIT, axis=1) & ~(1 << TILE_COUNT)
"""For each position, the tiles that can be laid."""
FITS = indicators(FITTING)
TILE_POINTS = np.maximum(best_by_tile(MOVE_POINTS), 0).astype(np.float32)
"""For each position and tile, the most that it scores."""


def moves_of(position: Ints, hands: Ints) -> tuple[Ints, Ints]:
    """Every move of every hand: the hand's index, in rising order, and the move's column."""
    found = np.flatnonzero(MOVE_BIT.take(position, axis=0) & hands[:, None] != 0)
    rows = found // MOST_MOVES
    return rows, found - rows * MOST_MOVES
