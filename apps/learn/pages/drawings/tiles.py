"""A domino's face, drawn as static/js/domino/tile.js draws it. A tile is `UNIT` wide."""

from dataclasses import dataclass

UNIT = 100

# Cells of a three-by-three grid, row by row, for a tile standing upright.
_PIP_CELLS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_PIP_OFFSETS = (24, 50, 76)


@dataclass(frozen=True)
class Box:
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height


@dataclass(frozen=True)
class Face:
    box: Box
    halves: tuple[int, int]
    """The left or the upper one first."""

    @property
    def name(self) -> str:
        return f"{max(self.halves)}-{min(self.halves)}"

    @property
    def upright(self) -> bool:
        return self.box.height > self.box.width

    @property
    def pips(self) -> str:
        """A pip is a line of almost no length with round caps, so all of them are one path."""
        spots = [
            (_PIP_OFFSETS[cell % 3], _PIP_OFFSETS[cell // 3] + UNIT * half)
            for half, count in enumerate(self.halves)
            for cell in _PIP_CELLS[count]
        ]
        return "".join(
            f"M{across} {along}h.01" if self.upright else f"M{along} {UNIT - across}h.01"
            for across, along in spots
        )


def standing(halves: tuple[int, int]) -> Face:
    return Face(Box(0, 0, UNIT, 2 * UNIT), halves)
