"""The board's 24 points and 16 lines. A point is one bit, so a set of points is an int."""

from collections.abc import Iterable
from itertools import pairwise

_ROWS = ("a7 d7 g7", "b6 d6 f6", "c5 d5 e5", "a4 b4 c4", "e4 f4 g4", "c3 d3 e3", "b2 d2 f2", "a1 d1 g1")
_COLUMNS = ("a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7")
_NAMED_LINES = [line.split() for line in _ROWS + _COLUMNS]

POINTS = {name: 1 << index for index, name in enumerate(sorted(" ".join(_ROWS).split()))}
NAMES = {point: name for name, point in POINTS.items()}
BOARD = sum(NAMES)


def named(point_names: Iterable[str]) -> int:
    return sum(POINTS[name] for name in point_names)


def each(points: int) -> list[int]:
    singles = []
    while points:
        lowest = points & -points
        singles.append(lowest)
        points ^= lowest
    return singles


def names(points: int) -> list[str]:
    return [NAMES[point] for point in each(points)]


LINES = tuple(map(named, _NAMED_LINES))
LINES_THROUGH = {point: tuple(line for line in LINES if line & point) for point in NAMES}
_STEPS = [named(step) for line in _NAMED_LINES for step in pairwise(line)]
NEIGHBOURS = {point: sum(step ^ point for step in _STEPS if step & point) for point in NAMES}


def mills(stones: int) -> list[int]:
    return [line for line in LINES if stones & line == line]


def is_in_mill(point: int, stones: int) -> bool:
    one, other = LINES_THROUGH[point]
    return stones & one == one or stones & other == other


def removable(stones: int) -> int:
    """Those outside mills or, if there are none, all of them."""
    exposed = stones
    for mill in mills(stones):
        exposed &= ~mill
    return exposed or stones
