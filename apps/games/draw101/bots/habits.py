"""Rules of thumb for a placement, from the mover's own tiles and what the whole table has seen."""

import numpy as np

from apps.games.domino.bots.tilesets import BITS, BY_WEIGHT, PIPS, Floats, Ints, size_of
from apps.games.draw101.bots.batch import Batch, Endings, Moves, endings_of
from apps.games.draw101.bots.positions import FITTING, HIGH_SUIT, LOW_SUIT, SUITS

# fmt: off
WEIGHTS = {
    # Points for each unit of:     2 seats       3       4
    "pips laid":                  (  0.08,   0.09,   0.15),
    "pips laid, near the end":    (  0.67,   0.44,   0.26),
    "a double laid":              (  2.15,   2.70,   2.58),
    "suits kept":                 ( -1.53,  -4.14,  -3.81),
    "suits kept, per tile":       (  1.61,  15.23,  19.32),
    "my tiles that fit":          (  1.02,   0.38,   0.46),
    "ends I can follow":          (  1.92,   2.67,   1.96),
    "no end I can follow":        (  2.30,   0.84,   1.75),
    "ends only I can follow":     (  2.42,   1.66,   2.70),
    "unseen tiles that fit":      ( -0.84,  -1.08,  -0.94),
    "next seat is stuck":         ( -4.63,  -3.99,  -3.68),
    "stuck, near the end":        ( 22.17,   9.76,   2.93),
    "tiles it must draw":         (  2.43,   2.25,   3.47),
    "tiles I may draw":           ( -0.87,  -0.44,  -1.47),
    "my lead in a block":         (  2.53,   1.42,   0.46),
}
# fmt: on
"""As `python -m training.draw101` prints them."""

_WEIGHTS_BY_SEATS = dict(zip((2, 3, 4), np.array(list(WEIGHTS.values()), dtype=np.float32).T, strict=True))
_IS_DOUBLE = np.array([tile.is_double for tile in BY_WEIGHT])


def weights_for(seats: int) -> Floats:
    weights: Floats = _WEIGHTS_BY_SEATS[seats]
    return weights


def features(batch: Batch, moves: Moves) -> Floats:
    """A row for each of WEIGHTS, and a column for each move."""
    rows, tiles, positions = moves
    mine = batch.held[batch.mover]
    kept = mine[rows] ^ BITS[tiles]
    unseen = ((np.bitwise_or.reduce(batch.held) | batch.pile) ^ mine)[rows]
    pile, next_count = _count(batch.pile)[rows], _count(batch.held[batch.next_seat])[rows]
    fitting, low_suit, high_suit = FITTING[positions], LOW_SUIT[positions], HIGH_SUIT[positions]

    suits = np.count_nonzero(SUITS[:, None] & kept, axis=0)
    follows_low, follows_high = kept & low_suit != 0, kept & high_suit != 0
    cannot_follow = ~(follows_low | follows_high)
    unseen_fitting = _count(unseen & fitting)
    possible = unseen & batch.may_hold[batch.next_seat][rows]
    stuck = (_count(possible & ~fitting) / _count(possible)) ** next_count
    draws = np.where(unseen_fitting, (pile + 1) / (unseen_fitting + 1), pile).clip(max=pile)
    dead = cannot_follow & (unseen_fitting == 0)
    fewest_held = np.delete(size_of(batch.held), batch.mover, axis=0).min(axis=0)[rows]
    # On a dead chain the next seat draws the whole pile, which helps only if it is the one rival.
    lead = fewest_held + (pile if batch.seats == 2 else 0) - _count(kept)
    owns_low, owns_high = follows_low & (unseen & low_suit == 0), follows_high & (unseen & high_suit == 0)
    traits = {
        "pips laid": PIPS[tiles],
        "pips laid, near the end": PIPS[tiles] / fewest_held,
        "a double laid": _IS_DOUBLE[tiles],
        "suits kept": suits,
        "suits kept, per tile": suits / (_count(kept) + 1),
        "my tiles that fit": _count(kept & fitting),
        "ends I can follow": np.add(follows_low, follows_high, dtype=np.int8),
        "no end I can follow": cannot_follow,
        "ends only I can follow": np.add(owns_low, owns_high, dtype=np.int8),
        "unseen tiles that fit": unseen_fitting,
        "next seat is stuck": stuck,
        "stuck, near the end": stuck / next_count,
        "tiles it must draw": stuck * draws,
        "tiles I may draw": cannot_follow * draws * (1 - dead),
        "my lead in a block": dead * lead,
    }
    return np.array([traits[name] for name in WEIGHTS], dtype=np.float32)


def _count(masks: Ints) -> Floats:
    return np.bitwise_count(masks).astype(np.float32)


def favourites(batch: Batch, weights: Floats) -> Moves:
    """The best-liked move of each hand that has one."""
    moves = batch.moves()
    contested = np.flatnonzero(np.bincount(moves.rows)[moves.rows] > 1)
    liking = np.zeros(len(moves.rows))
    liking[contested] = weights @ features(batch, moves.only(contested))
    # One integer holds the liking, to a thousandth of a point, above the move's index.
    keys = (liking * 1000).astype(np.int64) << 32 | np.arange(len(liking))
    none = np.iinfo(np.int64).min
    best = np.full(len(batch), none)
    np.maximum.at(best, moves.rows, keys)
    return moves.only(best[best != none] & 0xFFFFFFFF)


def play_out(batch: Batch, weights: Floats) -> Endings:
    """Every seat follows these habits to the end of each hand."""
    left = np.empty_like(batch.held)
    rows = np.arange(len(batch))
    while len(rows):
        ended = batch.ended()
        left[:, rows[ended]] = batch.held[:, ended]
        going = np.flatnonzero(~ended)
        rows, batch = rows[going], batch.only(going).after_drawing()
        batch = batch.after(favourites(batch, weights))
    return endings_of(left)
