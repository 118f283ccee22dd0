"""The points of a morris board."""

from typing import NamedTuple

from apps.games.gur9.points import LINES, names

STEP = 100


class Point(NamedTuple):
    name: str
    x: int
    y: int


def points(point_names: list[str]) -> list[Point]:
    return [Point(name, STEP * (ord(name[0]) - ord("a")), STEP * (7 - int(name[1]))) for name in point_names]


BOARD_LINES = [points(names(line)) for line in LINES]
BOARD_POINTS = sorted({point for line in BOARD_LINES for point in line})
