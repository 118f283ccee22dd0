"""What the table can tell about a player's hand, in many games at once."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from apps.games.domino.bots.tilesets import TILE_COUNT, Floats, Ints, indicators, members
from apps.games.georgian.hand import TILES_DEALT

_ONES = np.ones(TILE_COUNT, dtype=np.float32)
_TINY = 1e-6
_NEWTON_STEPS = 3


def chances(odds: Floats, among: Ints, count: Ints) -> Floats:
    """The chance of holding each tile, for a hand of `count` tiles out of the set `among`."""
    scaled = odds * indicators(among)
    wanted = count.astype(np.float32)
    scaled *= (1.5 * wanted / (scaled @ _ONES + _TINY))[:, None]
    for _ in range(_NEWTON_STEPS):
        held = scaled / (1 + scaled)
        total = held @ _ONES
        slope = total - (held * held) @ _ONES + _TINY
        scaled *= np.exp(np.clip((wanted - total) / slope, -2, 2))[:, None]
    return scaled / (1 + scaled)


@dataclass
class Clues:
    """A row for each game and a column for each tile. Built from public events alone."""

    odds: Floats
    """Of holding the tile, up to a factor for each row."""
    room: Ints
    """How many of the hand's newest tiles could be this one."""

    @classmethod
    def at_deal(cls, games: int) -> Self:
        shape = (games, TILE_COUNT)
        return cls(np.ones(shape, dtype=np.float32), np.full(shape, TILES_DEALT, dtype=np.int8))

    def select(self, rows: Ints) -> Self:
        return type(self)(self.odds.take(rows, axis=0), self.room.take(rows, axis=0))

    def note_lack(self, rows: Ints, possible: Ints, count: Ints, kept: Ints) -> None:
        """A hand of `count` had no move, so holds only `possible` tiles, and drew `kept` more of those."""
        held = chances(self.odds[rows], possible, count)
        in_pile = indicators(possible) - held
        held += in_pile * np.minimum(1, kept / (in_pile @ _ONES + _TINY))[:, None]
        self.odds[rows] = held / (1.001 - held)
        self.room[rows] = (self.room[rows] + kept[:, None]) * members(possible)

    def note_choice(self, rows: Ints, tiles: Ints, tells: Floats) -> None:
        """These tiles were laid from the hand, not straight from the pile."""
        before = self.room[rows]
        after = before - (before >= self.room[rows, tiles][:, None])
        self.room[rows] = after
        self.odds[rows] *= np.exp(tells) * after / np.maximum(before, 1)
