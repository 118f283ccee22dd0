"""The greedy move, most points and then heaviest tile, for many hands at once."""

import numpy as np

from apps.games.domino.bots.tilesets import TILE_COUNT, Ints
from apps.games.georgian.bots.positions import MOVE_POINTS, MOVE_TILE, MOVE_TO, best_by_tile

# A move is packed as points, tile and next position, so that the greediest is the largest number.
POINTS_SHIFT, TILE_SHIFT = 21, 16
TILE_FIELD, POSITION_FIELD = (1 << POINTS_SHIFT - TILE_SHIFT) - 1, (1 << TILE_SHIFT) - 1
_GROUP = 7
_SUBSET = (1 << _GROUP) - 1


def _tabulate() -> list[Ints]:
    """For each group of seven tiles: the greediest move by position and subset held."""
    packed = best_by_tile(MOVE_POINTS << POINTS_SHIFT | MOVE_TILE << TILE_SHIFT | MOVE_TO)
    tables = []
    for first in range(0, TILE_COUNT, _GROUP):
        best: Ints = np.full((len(packed), 1), -1, dtype=np.int32)
        for tile in range(first, first + _GROUP):
            best = np.hstack([best, np.maximum(best, packed[:, tile, None])])
        tables.append(best.ravel())
    return tables


_TABLES = _tabulate()


def greediest(position: Ints, hand: Ints) -> Ints:
    """Packed moves; -1 where nothing fits."""
    row = position << _GROUP
    best = _TABLES[0].take(row | hand & _SUBSET)
    for group, table in enumerate(_TABLES[1:], start=1):
        np.maximum(best, table.take(row | hand >> group * _GROUP & _SUBSET), out=best)
    return best
