"""Where a chain's tiles lie in a diagram: in rows narrow enough for a phone, with doubles across."""

from dataclasses import dataclass
from typing import NamedTuple

from apps.games.domino.chain import Chain
from apps.learn.pages.drawings.tiles import UNIT, Box, Face

HALF = UNIT // 2
ROW_LENGTH = 8 * UNIT
MARGIN = 20

Halves = tuple[int, int]


class Heading(NamedTuple):
    x: int
    y: int

    @property
    def back(self) -> "Heading":
        return Heading(-self.x, -self.y)


EAST, SOUTH, WEST, NORTH = Heading(1, 0), Heading(0, 1), Heading(-1, 0), Heading(0, -1)


@dataclass
class Tip:
    """The middle of the edge that the next tile touches."""

    x: int
    y: int
    heading: Heading

    def lay(self, halves: Halves) -> Face:
        """`halves` has the one that touches first."""
        box = self.claim(UNIT, 2 * UNIT) if halves[0] == halves[1] else self.claim(2 * UNIT, UNIT)
        return Face(box, halves if self.heading in (EAST, SOUTH) else (halves[1], halves[0]))

    def claim(self, length: int, breadth: int) -> Box:
        width, height = (length, breadth) if self.heading.x else (breadth, length)
        middle_x, middle_y = self.x + self.heading.x * length // 2, self.y + self.heading.y * length // 2
        self.x += self.heading.x * length
        self.y += self.heading.y * length
        return Box(middle_x - width // 2, middle_y - height // 2, width, height)

    def turn(self, heading: Heading) -> None:
        """Goes on from the side of the last half laid."""
        self.x += (heading.x - self.heading.x) * HALF
        self.y += (heading.y - self.heading.y) * HALF
        self.heading = heading


@dataclass(frozen=True)
class Layout:
    faces: list[Face]
    ends: dict[str, Box]
    """A square beyond each end that is marked."""

    @property
    def boxes(self) -> list[Box]:
        return [*(face.box for face in self.faces), *self.ends.values()]

    @property
    def frame(self) -> Box:
        left, top = min(box.left for box in self.boxes), min(box.top for box in self.boxes)
        right, bottom = max(box.right for box in self.boxes), max(box.bottom for box in self.boxes)
        return Box(left - MARGIN, top - MARGIN, right - left + 2 * MARGIN, bottom - top + 2 * MARGIN)


def lay_out(chain: Chain, marked_ends: list[str]) -> Layout:
    tips = {"left": Tip(0, 0, WEST), "right": Tip(0, 0, EAST)}
    faces = _snake(_line(chain), tips["right"])
    if chain.spinner is not None:
        hub = next(face.box for face in faces if face.halves == chain.spinner)
        tips |= {"up": Tip(hub.left + HALF, hub.top, NORTH), "down": Tip(hub.left + HALF, hub.bottom, SOUTH)}
        faces += [tips[end].lay(halves) for end in ("up", "down") for halves in _outward(chain, end)]
    # From the top down, so that each tile hides the thickness of the one above it.
    faces.sort(key=lambda face: face.box.bottom)
    return Layout(faces, {end: tips[end].claim(UNIT, UNIT) for end in marked_ends})


def _line(chain: Chain) -> list[Halves]:
    left = [(outer, inner) for inner, outer in reversed(_outward(chain, "left"))]
    return [*left, chain.opening, *_outward(chain, "right")]


def _outward(chain: Chain, end: str) -> list[Halves]:
    return [(tile.other_half(outer), outer) for tile, outer in chain.arm(end)]


def _snake(line: list[Halves], tip: Tip) -> list[Face]:
    faces, row_heading = [], EAST
    for index, halves in enumerate(line):
        row_is_full = tip.x >= ROW_LENGTH if row_heading == EAST else tip.x <= 2 * UNIT
        corner_has_double = any(first == second for first, second in line[max(index - 1, 0) : index + 2])
        if tip.heading == SOUTH:
            tip.turn(row_heading)
        elif row_is_full and not corner_has_double:
            tip.turn(SOUTH)
            row_heading = row_heading.back
        faces.append(tip.lay(halves))
    return faces
