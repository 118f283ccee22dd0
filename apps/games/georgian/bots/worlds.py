"""Guesses at the hidden tiles that fit the opponent's draws and passes.

A player who draws or passes holds nothing that fits, but tiles drawn later may be anything. So the longer
a tile has been in a hand, the more it is known not to be, and one number for each tile of the pack says
it all: its *room*, how many of the hand's newest tiles could be that one.
"""

from typing import NamedTuple

import numpy as np

from apps.games.domino.bots.tilesets import BITS, TILE_COUNT, Ints
from apps.games.domino.moves import DRAW
from apps.games.georgian.bots.positions import FITTING, MOVE_TILE
from apps.games.georgian.bots.reading import Reading
from apps.games.georgian.hand import TILES_DEALT


class Worlds(NamedTuple):
    theirs: Ints
    """The opponent's hand in each world."""
    piles: Ints
    """A row of tile bits for each world, drawn from the last column to the first."""


def their_room(reading: Reading) -> Ints:
    room = np.full(TILE_COUNT, TILES_DEALT)
    for step in reading.steps:
        if step.mine:
            continue
        if step.column is None:
            room[FITTING[step.position] & BITS != 0] = 0
            room += step.move == DRAW
        else:
            # Supposing that it was the oldest tile it could have been rules out no possible hand.
            room -= room >= room[MOVE_TILE[step.position, step.column]]
    return room


def sample_worlds(reading: Reading, count: int, rng: np.random.Generator) -> Worlds:
    room = their_room(reading)
    unseen = np.flatnonzero(reading.unseen & BITS)
    unseen = unseen[np.argsort(-room[unseen], kind="stable")]
    tiles = np.tile(BITS[unseen], (count, 1))
    rows = np.arange(count)
    # A Fisher-Yates shuffle that fills the hand, oldest tile first, from those with room enough.
    for place in range(len(unseen)):
        allowed = np.count_nonzero(room[unseen] >= reading.their_count - place)
        picks = rng.integers(place, allowed, count)
        tiles[:, place], tiles[rows, picks] = tiles[rows, picks], tiles[:, place].copy()
    hands, piles = np.hsplit(tiles, [reading.their_count])
    return Worlds(hands.sum(axis=1, dtype=np.int32), piles)
