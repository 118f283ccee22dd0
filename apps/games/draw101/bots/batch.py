"""Many hands of Domino 101 played in step: in all of them it is the same seat's turn."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from apps.games.domino.bots.tilesets import (
    ALL_TILES,
    BITS,
    TILE_COUNT,
    Flags,
    Ints,
    members,
    pips_in,
    size_of,
)
from apps.games.draw101.bots.positions import AFTER, AFTER_SECOND_WAY, FITTING, TWO_WAYS

NOBODY = -1


class Moves(NamedTuple):
    rows: Ints
    """Which hand of the batch each is made in."""
    tiles: Ints
    positions: Ints
    """After the move."""

    def only(self, chosen: Ints) -> "Moves":
        return Moves(self.rows[chosen], self.tiles[chosen], self.positions[chosen])


class Endings(NamedTuple):
    winner: Ints
    """A seat, or NOBODY."""
    award: Ints


@dataclass(frozen=True)
class Batch:
    mover: int
    held: Ints
    """By seat, then hand."""
    may_hold: Ints
    """Likewise: the tiles that a seat's draws and passes have not ruled out."""
    position: Ints
    pile: Ints
    world: Ints
    """Each hand's row of `pile_tops`."""
    pile_tops: Ints
    """A world's first 1, 2, 3… tiles of the pile as it was at the start."""

    @classmethod
    def of(cls, mover: int, held: Ints, may_hold: Ints, position: int, piles: Ints) -> Self:
        """`piles` has a row of tile bits for each hand, top first."""
        count = len(piles)
        pile, tops = piles.sum(axis=1, dtype=np.int32), piles.cumsum(axis=1, dtype=np.int32)
        known = np.repeat(may_hold[:, None], count, axis=1)
        return cls(mover, held, known, np.full(count, position), pile, np.arange(count), tops)

    def __len__(self) -> int:
        return len(self.position)

    @property
    def seats(self) -> int:
        return len(self.held)

    @property
    def next_seat(self) -> int:
        return (self.mover + 1) % self.seats

    def only(self, rows: Ints) -> Self:
        return replace(
            self,
            held=self.held.take(rows, axis=1),
            may_hold=self.may_hold.take(rows, axis=1),
            position=self.position[rows],
            pile=self.pile[rows],
            world=self.world[rows],
        )

    def after_drawing(self) -> Self:
        """Wherever nothing fits, the mover draws until something does or the pile is empty."""
        rows = np.flatnonzero(self.held[self.mover] & FITTING[self.position] == 0)
        fitting = FITTING[self.position[rows]]
        drawn = self.pile[rows]
        if self.pile_tops.size:
            tops = self.pile_tops[self.world[rows]] & drawn[:, None]
            enough = tops & fitting[:, None] != 0
            enough[:, -1] = True
            drawn = tops[np.arange(len(rows)), enough.argmax(axis=1)]
        held, may_hold, pile = self.held.copy(), self.may_hold.copy(), self.pile.copy()
        held[self.mover, rows] |= drawn
        pile[rows] ^= drawn
        keeps_a_new_tile = drawn & ~fitting != 0
        may_hold[self.mover, rows] = (
            np.where(keeps_a_new_tile, ALL_TILES, may_hold[self.mover, rows]) & ~fitting
        )
        return replace(self, held=held, may_hold=may_hold, pile=pile)

    def moves(self) -> Moves:
        """Every placement, without mirror images."""
        held = self.held[self.mover]
        rows, tiles = np.divmod(np.flatnonzero(members(held & FITTING[self.position])), TILE_COUNT)
        twice = np.flatnonzero(held & TWO_WAYS[self.position])
        return Moves(
            np.concatenate([rows, twice]),
            np.concatenate([tiles, size_of(TWO_WAYS[self.position[twice]] - 1)]),
            np.concatenate([AFTER[self.position[rows], tiles], AFTER_SECOND_WAY[self.position[twice]]]),
        )

    def after(self, moves: Moves) -> Self:
        """The mover passes in any hand that has no move."""
        held, position = self.held.copy(), self.position.copy()
        held[self.mover, moves.rows] ^= BITS[moves.tiles]
        position[moves.rows] = moves.positions
        return replace(self, mover=self.next_seat, held=held, position=position)

    def branches(self, moves: Moves) -> Self:
        """A hand for each move, with that move made."""
        return self.only(moves.rows).after(moves._replace(rows=np.arange(len(moves.rows))))

    def ended(self) -> Flags:
        nothing_fits = np.bitwise_or.reduce(self.held) & FITTING[self.position] == 0
        ended: Flags = (self.held == 0).any(axis=0) | (nothing_fits & (self.pile == 0))
        return ended


def endings_of(held: Ints) -> Endings:
    """From the hands as they were left, by seat."""
    pips = pips_in(held)
    # An empty hand wins even against a lone 0-0.
    rank = np.where(held == 0, -1, pips)
    shared = (rank == rank.min(axis=0)).sum(axis=0) > 1
    award = pips.sum(axis=0) - 2 * pips.min(axis=0)
    return Endings(np.where(shared, NOBODY, rank.argmin(axis=0)), np.where(shared, 0, award))
