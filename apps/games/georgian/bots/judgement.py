"""The networks' opinions of moves, in points."""

import numpy as np

from apps.games.domino.bots.tilesets import Floats, Ints
from apps.games.georgian.bots.awards import award
from apps.games.georgian.bots.batch import Batch, Moves
from apps.games.georgian.bots.network import Network

POINTS_PER_UNIT = 20
"""The networks work in units that keep their outputs near 1."""
OPENING_WORTH = 8
MARGIN, TOTAL, SPREAD = range(3)
"""A forecast of the rest of a hand: my points less theirs, with the next opening; both players' points
together; and how far off that margin is likely to be."""
OTHER_SIDE = np.array([-1, 1, 1], dtype=np.float32)
"""Turns a forecast into the other player's."""


def preferences(actor: Network, batch: Batch, moves: Moves) -> Floats:
    """Only the differences within one game mean anything."""
    values = batch.points(moves).astype(np.float32)
    contested = moves.contested()
    values[contested] += POINTS_PER_UNIT * actor(batch.as_mover_sees(moves.select(contested)))[:, 0]
    return values


def forecast(critic: Network, batch: Batch, moves: Moves) -> Floats:
    """For what follows each move, from the mover's side. It is exact where the move ends the hand."""
    forecasts = settlement(batch.held_after(moves), batch.waiter.held[moves.rows])
    going_on = ~batch.ends_hand(moves)
    forecasts[going_on] = POINTS_PER_UNIT * critic(batch.with_hands_open(moves.select(going_on)))
    return forecasts


def settlement(mine: Ints, theirs: Ints) -> Floats:
    """The forecast for hands that have ended."""
    paid = award(mine, theirs)
    return np.column_stack([paid + OPENING_WORTH * np.sign(paid), abs(paid), 0 * paid]).astype(np.float32)
