"""Many hands played at once. They take their turns in step, a pass being a turn."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from apps.games.domino.bots.tilesets import Flags, Floats, Ints, indicators, size_of
from apps.games.georgian.bots import features
from apps.games.georgian.bots.clues import Clues, chances
from apps.games.georgian.bots.network import Network
from apps.games.georgian.bots.positions import FITTING, MOVE_BIT, MOVE_POINTS, MOVE_TILE, MOVE_TO, moves_of
from apps.games.georgian.hand import LOCKED_TILES


class Moves(NamedTuple):
    rows: Ints
    """The game that each move belongs to, in rising order."""
    columns: Ints

    def select(self, which: Ints | Flags) -> "Moves":
        return Moves(self.rows[which], self.columns[which])

    def contested(self) -> Flags:
        """Which moves have a rival in their game."""
        rivalled: Flags = np.bincount(self.rows).take(self.rows) > 1
        return rivalled

    def best(self, values: Floats) -> Ints:
        """The index of each game's most valued move."""
        starts = np.flatnonzero(np.diff(self.rows, prepend=-1))
        tops = np.repeat(np.maximum.reduceat(values, starts), np.diff(starts, append=len(values)))
        winners: Ints = np.flatnonzero(values == tops)
        return winners.compress(np.diff(self.rows[winners], prepend=-1) != 0)


@dataclass
class Side:
    held: Ints
    clues: Clues

    def select(self, rows: Ints) -> Self:
        return type(self)(self.held.take(rows), self.clues.select(rows))


@dataclass
class Batch:
    """A turn is `draw`, then `lay` with one of each game's `moves`."""

    mover: Side
    waiter: Side
    position: Ints
    piles: Ints
    """A row of tile bits for each game, drawn from the last column to the first."""
    in_pile: Ints
    drew: Flags
    """Whether the mover has drawn in this turn."""

    def __len__(self) -> int:
        return len(self.position)

    def select(self, rows: Ints) -> Self:
        plain = (array.take(rows, axis=0) for array in (self.position, self.piles, self.in_pile))
        position, piles, in_pile = plain
        return type(self)(
            self.mover.select(rows), self.waiter.select(rows), position, piles, in_pile, self.drew.take(rows)
        )

    def over(self) -> Flags:
        return _ended(self.position, self.mover.held, self.waiter.held, self.in_pile)

    def ends_hand(self, moves: Moves) -> Flags:
        return _ended(*self._after(moves), self.waiter.held[moves.rows], self.in_pile[moves.rows])

    def draw(self) -> None:
        fitting, held = FITTING.take(self.position), self.mover.held
        self.drew = held & fitting == 0
        stuck = drawing = np.flatnonzero(self.drew)
        count = size_of(held[stuck])
        while (drawing := drawing[size_of(self.in_pile[drawing]) > LOCKED_TILES]).size:
            drawn = self.piles[drawing, size_of(self.in_pile[drawing]) - 1]
            held[drawing] |= drawn
            self.in_pile[drawing] ^= drawn
            drawing = drawing[drawn & fitting[drawing] == 0]
        possible = (held | self.waiter.held | self.in_pile)[stuck] & ~fitting[stuck]
        self.mover.clues.note_lack(stuck, possible, count, size_of(held[stuck] & possible) - count)

    def moves(self) -> Moves:
        return Moves(*moves_of(self.position, self.mover.held))

    def points(self, moves: Moves) -> Ints:
        return MOVE_POINTS[self.position[moves.rows], moves.columns]

    def held_after(self, moves: Moves) -> Ints:
        return self._after(moves)[1]

    def lay(self, moves: Moves, tells: Network) -> None:
        """Games with no move among these pass."""
        rows, columns = moves.select(~self.drew[moves.rows])
        position = self.position[rows]
        shown = tells(features.of_choice(position, columns, size_of(self.mover.held[rows])))
        self.mover.clues.note_choice(rows, MOVE_TILE[position, columns], shown)
        self.position[moves.rows], self.mover.held[moves.rows] = self._after(moves)
        self.mover, self.waiter = self.waiter, self.mover

    def belief(self) -> Floats:
        """The chance, as the mover sees it, that the other player holds each tile."""
        return chances(self.waiter.clues.odds, self.waiter.held | self.in_pile, size_of(self.waiter.held))

    def as_mover_sees(self, moves: Moves) -> Floats:
        return self._features(moves, self.belief().take(moves.rows, axis=0))

    def with_hands_open(self, moves: Moves) -> Floats:
        return self._features(moves, indicators(self.waiter.held[moves.rows]))

    def _features(self, moves: Moves, belief: Floats) -> Floats:
        theirs = self.waiter.held[moves.rows]
        unseen = theirs | self.in_pile[moves.rows]
        return features.after_move(*self._after(moves), unseen, size_of(theirs), belief)

    def _after(self, moves: Moves) -> tuple[Ints, Ints]:
        move = (self.position[moves.rows], moves.columns)
        return MOVE_TO[move], self.mover.held[moves.rows] ^ MOVE_BIT[move]


def _ended(position: Ints, one: Ints, other: Ints, in_pile: Ints) -> Flags:
    reachable = one | other | in_pile * (size_of(in_pile) > LOCKED_TILES)
    ended: Flags = (one == 0) | (other == 0) | (FITTING.take(position) & reachable == 0)
    return ended
