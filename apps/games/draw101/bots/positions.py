"""The two open ends as one number, a *position*, and tables of what can be laid in each."""

from itertools import combinations_with_replacement

import numpy as np

from apps.games.domino.bots.tilesets import ALL_TILES, BY_WEIGHT, mask_of
from apps.games.domino.tiles import Tile

_PAIRS = tuple(combinations_with_replacement(range(7), 2))
BARE_TABLE = len(_PAIRS)


def position_of(one_end: int, other_end: int) -> int:
    """Mirror images are one position."""
    return _PAIRS.index((min(one_end, other_end), max(one_end, other_end)))


def _after(tile: Tile, covered: int, kept: int) -> int:
    return position_of(tile.other_half(covered), kept)


def _first_way(tile: Tile, low: int, high: int) -> int:
    if low in tile:
        return _after(tile, low, high)
    return _after(tile, high, low) if high in tile else BARE_TABLE


SUITS = np.array([mask_of(tile for tile in BY_WEIGHT if pips in tile) for pips in range(7)], dtype=np.int32)
LOW_SUIT = np.array([SUITS[low] for low, _ in _PAIRS] + [ALL_TILES], dtype=np.int32)
HIGH_SUIT = np.array([SUITS[high] for _, high in _PAIRS] + [ALL_TILES], dtype=np.int32)
FITTING = LOW_SUIT | HIGH_SUIT

AFTER = np.array(
    [[_first_way(tile, *ends) for tile in BY_WEIGHT] for ends in _PAIRS]
    + [[position_of(*tile) for tile in BY_WEIGHT]]
)
"""By position and tile: the position once it is laid, at the lower end if it fits both."""

TWO_WAYS = np.array(
    [0 if low == high else mask_of([Tile(high, low)]) for low, high in _PAIRS] + [0], np.int32
)
"""The one tile that fits two different ends."""
AFTER_SECOND_WAY = np.array([position_of(low, low) for low, _ in _PAIRS])
