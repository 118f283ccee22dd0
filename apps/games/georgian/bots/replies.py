"""Features that look past a move: the opponent's likely replies, and my greedy answer to each."""

import numpy as np

from apps.games.domino.bots.tilesets import BITS, TILE_COUNT, Floats, Ints, size_of
from apps.games.georgian.bots.greed import POINTS_SHIFT, POSITION_FIELD, TILE_FIELD, TILE_SHIFT, greediest
from apps.games.georgian.bots.positions import (
    FITS,
    FITTING,
    MOST_MOVES,
    MOVE_POINTS,
    MOVE_TILE,
    MOVE_TO,
    TILE_POINTS,
    moves_of,
)

_BIT_VALUES = BITS.astype(np.float64)
# A rough guess at what an opponent likes in a reply, in log-odds.
_FOR_A_POINT, _FOR_BLOCKING_ME = np.float32(0.25), np.float32(1.5)


def foresee(position: Ints, held: Ints, unseen: Ints, theirs: Floats, laying: Floats) -> Floats:
    """`laying` is the chance that each tile is open to the opponent, whether held now or drawn."""
    rows, columns = moves_of(position, ((laying > 0) @ _BIT_VALUES).astype(np.int32))
    reply = position.take(rows) * MOST_MOVES + columns
    tile, replied, hand = MOVE_TILE.take(reply), MOVE_TO.take(reply), held.take(rows)
    chance = laying.take(rows * TILE_COUNT + tile)
    points = MOVE_POINTS.take(reply).astype(np.float32)

    answer = greediest(replied, hand)
    blocked = answer < 0
    answer *= ~blocked
    answer_points = (answer >> POINTS_SHIFT).astype(np.float32)
    answered = answer & POSITION_FIELD | replied * blocked
    left = hand & ~(1 << (answer >> TILE_SHIFT & TILE_FIELD)) | hand * blocked

    kept = theirs.take(rows, axis=0)
    kept[np.arange(len(rows)), tile] = 0
    their_next_fits = np.einsum("ij,ij->i", kept, FITS.take(answered, axis=0))
    their_next_points = np.einsum("ij,ij->i", kept, TILE_POINTS.take(answered, axis=0))
    my_fits = size_of(hand & FITTING.take(replied))
    others_fitting = FITTING.take(replied) & unseen.take(rows) & ~(1 << tile)

    outcomes = np.array(
        [
            np.ones_like(chance),
            points / 10,
            answer_points / 10,
            blocked,
            my_fits / 3,
            left == 0,
            left & FITTING.take(answered) != 0,
            np.minimum(their_next_fits, 1),
            their_next_points / 10,
            blocked & (others_fitting == 0),
        ],
        dtype=np.float32,
    )
    liking = chance * np.exp(_FOR_A_POINT * (points - answer_points) + _FOR_BLOCKING_ME * blocked)
    dangers = np.array([blocked, answer_points == 0, points >= 5, points >= 15, outcomes[-1]], np.float32)
    parts = np.concatenate([outcomes * liking, dangers * np.log(1.0001 - chance)])

    sums = np.zeros((len(parts), len(position)), dtype=np.float32)
    starts = np.flatnonzero(np.diff(rows, prepend=-1))
    sums[:, rows[starts]] = np.add.reduceat(parts, starts, axis=1)
    all_liking, liked, log_safety = np.split(sums, [1, len(outcomes)])
    return np.concatenate([np.log1p(all_liking) / 3, liked / (all_liking + 1e-4), 1 - np.exp(log_safety)]).T
