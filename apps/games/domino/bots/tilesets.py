"""Sets of tiles as 28-bit masks, so that NumPy can hold thousands of hands in one array."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from apps.games.domino.tiles import PACK, Tile

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

BY_WEIGHT = tuple(sorted(PACK, key=lambda tile: (tile.pips, tile.high)))
"""A tile's place here is its number, and its bit in a mask."""
NUMBER = {tile: number for number, tile in enumerate(BY_WEIGHT)}
TILE_COUNT = len(BY_WEIGHT)
BITS = 1 << np.arange(TILE_COUNT, dtype=np.int32)
ALL_TILES = (1 << TILE_COUNT) - 1
PIPS = np.array([tile.pips for tile in BY_WEIGHT], dtype=np.int32)

_HALF = TILE_COUNT // 2


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(1 << NUMBER[tile] for tile in tiles)


def members(masks: Ints) -> Flags:
    """A row of 28 flags for each mask."""
    octets = masks.astype("<u4").view(np.uint8)
    return np.unpackbits(octets, bitorder="little").view(np.bool_).reshape(-1, 32)[:, :TILE_COUNT]


def indicators(masks: Ints) -> Floats:
    return members(masks).astype(np.float32)


def size_of(masks: Ints) -> Ints:
    return np.bitwise_count(masks).astype(np.int32)


_HALF_SETS = members(np.arange(1 << _HALF))[:, :_HALF]
_LIGHT_PIPS, _HEAVY_PIPS = _HALF_SETS @ PIPS[:_HALF], _HALF_SETS @ PIPS[_HALF:]


def pips_in(masks: Ints) -> Ints:
    pips: Ints = _LIGHT_PIPS[masks & ((1 << _HALF) - 1)] + _HEAVY_PIPS[masks >> _HALF]
    return pips
