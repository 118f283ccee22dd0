"""Guesses at the hidden tiles that fit every seat's draws and passes.

A player who draws or passes holds nothing that fits, but tiles drawn later may be anything. So each hidden
tile is a *place* with its own set of tiles that it could be, and the older the place, the smaller the set.
"""

from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Self

import numpy as np

from apps.games.domino.bots.tilesets import ALL_TILES, BITS, Floats, Ints, mask_of, size_of
from apps.games.domino.chain import Chain
from apps.games.domino.moves import DRAW, PASS, read_placement
from apps.games.domino.tiles import named
from apps.games.draw101.bots.batch import Batch
from apps.games.draw101.bots.positions import BARE_TABLE, FITTING, position_of
from apps.games.draw101.hand import TILES_DEALT
from apps.games.interface import Turn


@dataclass(frozen=True)
class Knowledge:
    seat: int
    held: int
    unseen: int
    chain: Chain | None
    places: list[list[int]]
    """By seat, oldest first: what the whole table knows that each tile held could be."""

    @classmethod
    def of(cls, turn: Turn) -> Self:
        seats = len(turn.view["counts"])
        places = [[ALL_TILES] * TILES_DEALT[seats] for _ in range(seats)]
        chain = None
        for event in turn.view["log"]:
            own = places[event["seat"]]
            if event["move"] in (DRAW, PASS):
                own[:] = [place & ~int(FITTING[position_in(chain)]) for place in own]
                own += [ALL_TILES] * (event["move"] == DRAW)
            else:
                chain = chain_after(chain, event["move"])
                laid = mask_of([read_placement(event["move"])[0]])
                # Supposing that it was the oldest tile it could have been rules out no possible hand.
                own.remove(next(place for place in own if place & laid))
        held = mask_of(named(turn.view["hand"]))
        return cls(turn.seat, held, ALL_TILES ^ held ^ mask_of(chain.tiles if chain else ()), chain, places)

    def imagine(self, count: int, rng: np.random.Generator) -> Batch:
        """`count` deals that could be the real one, with this seat to move."""
        held = np.empty((len(self.places), 0), dtype=np.int32)
        while held.shape[1] < count:
            guesses, weights = self._guess(count, rng)
            # Keeping guesses in proportion to their weight makes every deal that fits equally likely.
            held = np.hstack([held, guesses[:, rng.random(count) * weights.max() < weights]])[:, :count]
        spare = BITS & (self.unseen & ~np.bitwise_or.reduce(held))[:, None]
        piles = rng.permuted(spare[spare != 0].reshape(count, -1), axis=1)
        may_hold = np.array([reduce(or_, own) for own in self.places], dtype=np.int32)
        return Batch.of(self.seat, held, may_hold, position_in(self.chain), piles)

    def _guess(self, count: int, rng: np.random.Generator) -> tuple[Ints, Floats]:
        """Fills the tightest places first. A guess weighs as much as the choices it had: 0 at a dead end."""
        held = np.zeros((len(self.places), count), dtype=np.int32)
        held[self.seat] = self.held
        free, weights = np.full(count, self.unseen, dtype=np.int32), np.ones(count)
        hidden = [(seat, place) for seat, own in enumerate(self.places) if seat != self.seat for place in own]
        for seat, place in sorted(hidden, key=lambda item: (item[1] & self.unseen).bit_count()):
            weights *= size_of(free & place)
            tile = _one_of(free & place, rng)
            held[seat] |= tile
            free ^= tile
        return held, weights


def _one_of(masks: Ints, rng: np.random.Generator) -> Ints:
    """A random bit of each mask, or 0 of an empty one."""
    skipped = (rng.random(len(masks)) * size_of(masks)).astype(np.int32)
    for step in range(skipped.max()):
        masks = masks & (masks - (skipped > step))
    lowest: Ints = masks & -masks
    return lowest


def chain_after(chain: Chain | None, move: str) -> Chain:
    tile, end = read_placement(move)
    return chain.lay(tile, end) if chain and end else Chain(tile)


def position_in(chain: Chain | None) -> int:
    return position_of(*chain.ends.values()) if chain else BARE_TABLE
