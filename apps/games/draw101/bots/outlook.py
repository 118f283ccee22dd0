"""What the end of a hand is worth to one seat: in points, or as a chance of winning the match."""

from collections.abc import Sequence

import numpy as np

from apps.games.domino.bots.tilesets import Floats
from apps.games.draw101.bots.batch import NOBODY, Endings
from apps.games.draw101.match import TARGET

OPENING_WORTH = {2: 4.7, 3: 9.4, 4: 10.8}
"""In points, by the number of seats: what the winner gains by opening the next hand."""
RACES = {2: (100, 3.5), 3: (200, 5.5), 4: (200, 5.5)}
"""`slack` and `power`: a seat's odds in the match go as (the points it needs + slack) ** -power."""


def margins(endings: Endings, seat: int, seats: int) -> Floats:
    """This seat's points less the mean of the others'."""
    share = np.select([endings.winner == seat, endings.winner == NOBODY], [1, 0], -1 / (seats - 1))
    points: Floats = share * (endings.award + OPENING_WORTH[seats])
    return points


def winning_chances(endings: Endings, seat: int, scores: Sequence[int]) -> Floats:
    slack, power = RACES[len(scores)]
    won = endings.winner[..., None] == np.arange(len(scores))
    needs = TARGET - np.array(scores) - won * endings.award[..., None]
    odds = (np.maximum(needs - won * OPENING_WORTH[len(scores)], 1.0) + slack) ** -power
    least = needs.min(axis=-1, keepdims=True)
    odds = np.where(least <= 0, needs == least, odds)
    chances: Floats = odds[..., seat] / odds.sum(axis=-1)
    return chances
