"""The 28 tiles, and how they are written and dealt."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from apps.games.packs import check_deal


class Tile(NamedTuple):
    high: int
    low: int

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def pips(self) -> int:
        return self.high + self.low

    def other_half(self, half: int) -> int:
        return self.pips - half


PACK = tuple(Tile(high, low) for high in range(7) for low in range(high + 1))
NAMES = {tile: str(tile) for tile in PACK}
TILES = {name: tile for tile, name in NAMES.items()}

_TYPED_TILE = re.compile(r"([0-6]) ?[-‐‑–—−] ?([0-6])")


def standard_name(text: str) -> str:
    """` 4 - 6  Left` becomes `6-4 left`."""
    tidy = " ".join(text.lower().split())
    return _TYPED_TILE.sub(lambda halves: "-".join(sorted(halves.groups(), reverse=True)), tidy)


def names(tiles: Iterable[Tile]) -> list[str]:
    return [NAMES[tile] for tile in tiles]


def named(tile_names: Iterable[str]) -> tuple[Tile, ...]:
    return tuple(TILES[name] for name in tile_names)


def total_pips(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)


def forced_opening(dealt: Iterable[Tile]) -> Tile:
    """The top double, else the heaviest tile, else the one with the higher half."""
    return max(dealt, key=lambda tile: (tile.is_double, tile.pips, tile.high))


def read_pack(order: Sequence[str]) -> tuple[Tile, ...]:
    check_deal(order, tuple(TILES), "tile")
    return named(order)
