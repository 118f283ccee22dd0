"""Features that say who controls the numbers, whichever numbers those are.

A network could work them out from the tiles, but would have to learn each pattern seven times over.
"""

import numpy as np

from apps.games.domino.bots.tilesets import BY_WEIGHT, PIPS, TILE_COUNT, Floats

_SUITS = np.array([[pips in tile for tile in BY_WEIGHT] for pips in range(7)], dtype=np.float32)
_DOUBLES = [tile.is_double for tile in BY_WEIGHT]
_TALLY = np.array([np.ones(TILE_COUNT) / 3, _DOUBLES, PIPS / 20], dtype=np.float32)
"""Of a set of tiles: how many, how many doubles, and their pips."""


def control(mine: Floats, theirs: Floats, unseen: Floats, fits: Floats, is_open: Floats) -> Floats:
    """The arguments have a column for each tile, but for `is_open`, which has one for each number."""
    # From here on a column is a game, so that NumPy's inner loops are long.
    is_open = np.ascontiguousarray(is_open.T)
    my_length, their_length, unseen_length = _SUITS @ mine.T, _SUITS @ theirs.T, _SUITS @ unseen.T
    i_have = np.minimum(my_length, 1)
    they_lack = np.exp(_SUITS @ np.log(1.0001 - theirs).T)
    i_lack, they_have = 1 - i_have, 1 - they_lack
    my_fitting, their_fitting = mine * fits, theirs * fits
    my_reach = np.minimum(_SUITS @ my_fitting.T + is_open, 1)
    their_reach = np.minimum(_SUITS @ their_fitting.T + is_open, 1)
    my_ends, their_ends = is_open * i_have, is_open * they_have
    by_suit = [
        i_have / 4,
        they_have / 4,
        is_open / 2,
        my_ends,
        their_ends,
        my_ends * they_lack,
        their_ends * i_lack,
        my_ends * (unseen_length == 0),
        is_open * my_length * they_lack / 2,
        is_open * their_length * i_lack / 2,
        is_open * i_lack * they_lack,
        is_open * (my_length + unseen_length) / 6,
        my_length**2 / 16,
        their_length**2 / 16,
        my_length * their_length / 10,
        my_length * they_lack / 3,
        their_length * i_lack / 3,
        my_reach * they_lack,
        their_reach * i_lack,
    ]
    tallies = [
        *_tallies(mine, my_fitting, my_reach, they_have),
        *_tallies(theirs, their_fitting, their_reach, i_have),
    ]
    lengths = [is_open * my_length / 2, is_open * their_length / 2]
    return np.concatenate([np.sum(by_suit, axis=1), *tallies, *lengths]).T


def _tallies(hand: Floats, fitting: Floats, reach: Floats, other_has: Floats) -> list[Floats]:
    """All tiles, those that fit, those that no fitting tile leads to, and those that neither hand does."""
    distant = hand * np.maximum(0, 1 - reach.T @ _SUITS)
    stranded = distant * np.maximum(0, 1 - other_has.T @ _SUITS)
    return [_TALLY @ tiles.T for tiles in (hand, fitting, distant, stranded)]
