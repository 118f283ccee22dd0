"""Bots that look no further than their own move."""

from random import Random

from apps.games.georgian.bots.positions import MOVE_POINTS, MOVE_TILE
from apps.games.georgian.bots.reading import read
from apps.games.interface import Turn

EASY_OVERLOOKS = 0.5
"""How often the easy bot forgets to add up the ends."""
TOO_BIG_TO_OVERLOOK = 15


def greedy(turn: Turn, rng: Random) -> str:
    """The most points now, then the heaviest tile."""
    if len(turn.legal) == 1:
        return turn.legal[0]
    reading = read(turn)
    points, tiles = MOVE_POINTS[reading.position], MOVE_TILE[reading.position]
    return reading.move_in(max(reading.columns.values(), key=lambda column: (points[column], tiles[column])))


def easy(turn: Turn, rng: Random) -> str:
    """Plays like a newcomer: takes the points it notices, and otherwise lays any tile."""
    if len(turn.legal) == 1:
        return turn.legal[0]
    reading = read(turn)
    points = {move: MOVE_POINTS[reading.position, column] for move, column in reading.columns.items()}
    most = max(points.values())
    if most < TOO_BIG_TO_OVERLOOK and rng.random() < EASY_OVERLOOKS:
        return rng.choice(turn.legal)
    return rng.choice([move for move in turn.legal if points[move] == most])
