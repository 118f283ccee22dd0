"""The tiles on the table: a line, and two more arms from its spinner if it has one."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from apps.games.domino.tiles import NAMES, TILES, Tile
from apps.games.errors import IllegalMove
from apps.games.interface import Json

ENDS = ("left", "right", "up", "down")


class Laid(NamedTuple):
    tile: Tile
    outer: int
    """The half that points away from the start of its arm."""


Arm = tuple[Laid, ...]


@dataclass(frozen=True)
class Chain:
    """`left` and `right` run outward from the opening tile, `up` and `down` from the spinner."""

    opening: Tile
    left: Arm = ()
    right: Arm = ()
    up: Arm = ()
    down: Arm = ()
    spinner: Tile | None = None

    def arm(self, end: str) -> Arm:
        return (self.left, self.right, self.up, self.down)[ENDS.index(end)]

    @cached_property
    def line(self) -> tuple[Tile, ...]:
        """From left to right."""
        return (
            *(laid.tile for laid in reversed(self.left)),
            self.opening,
            *(laid.tile for laid in self.right),
        )

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (*self.line, *(laid.tile for laid in self.up + self.down))

    @cached_property
    def ends(self) -> dict[str, int]:
        """The number that each open end asks for."""
        bare = {"left": self.opening.high, "right": self.opening.low}
        if self.spinner is not None and self.spinner in self.line[1:-1]:
            bare |= {"up": self.spinner.high, "down": self.spinner.high}
        return {end: arm[-1].outer if (arm := self.arm(end)) else pips for end, pips in bare.items()}

    def ends_for(self, tile: Tile) -> list[str]:
        return [end for end, pips in self.ends.items() if pips in tile]

    def lay(self, tile: Tile, end: str) -> Self:
        if end not in self.ends:
            raise IllegalMove(f"the {end} end is not open")
        if self.ends[end] not in tile:
            raise IllegalMove(f"{tile} does not fit the {end} end, which is {self.ends[end]}")
        return self._with_arm(end, (*self.arm(end), Laid(tile, tile.other_half(self.ends[end]))))

    def _with_arm(self, end: str, arm: Arm) -> Self:
        left, right, up, down = (arm if name == end else self.arm(name) for name in ENDS)
        return replace(self, left=left, right=right, up=up, down=down)

    def to_json(self) -> Json:
        return self.line_to_json() | self.branches_to_json()

    def line_to_json(self) -> Json:
        return {"opening": NAMES[self.opening], "left": _written(self.left), "right": _written(self.right)}

    def branches_to_json(self) -> Json:
        spinner = None if self.spinner is None else NAMES[self.spinner]
        return {"spinner": spinner, "up": _written(self.up), "down": _written(self.down)}

    @classmethod
    def from_json(cls, fields: Json) -> Self:
        """From a stored state or a view, which has only the line in a game with no spinner."""
        left, right, up, down = (
            tuple(Laid(TILES[laid["tile"]], laid["outer"]) for laid in fields.get(end, ())) for end in ENDS
        )
        spinner = fields.get("spinner")
        return cls(TILES[fields["opening"]], left, right, up, down, TILES[spinner] if spinner else None)


def _written(arm: Arm) -> list[Json]:
    return [{"tile": NAMES[tile], "outer": outer} for tile, outer in arm]
