"""How moves are written: `a7` places a stone, `a7-d7` slides or flies one, and `xa7` removes one."""

import re
from typing import NamedTuple

from apps.games.errors import IllegalMove, quoted
from apps.games.gur9.points import NAMES, POINTS

_DASHES = str.maketrans("\u2010\u2011\u2013\u2014\u2212", "-----")
_SHAPE = re.compile(r"x[a-z]\d|[a-z]\d(-[a-z]\d)?")


class Move(NamedTuple):
    """A placement has no origin, and a removal no target."""

    origin: int = 0
    target: int = 0


MOVES = (
    {name: Move(target=point) for name, point in POINTS.items()}
    | {f"x{name}": Move(origin=point) for name, point in POINTS.items()}
    | {f"{NAMES[origin]}-{NAMES[target]}": Move(origin, target) for origin in NAMES for target in NAMES}
)
WRITTEN: dict[tuple[int, int], str] = {move: text for text, move in MOVES.items()}


def standard_name(text: str) -> str:
    """Text that is no move keeps its spelling, for the message that refuses it."""
    tidied = "".join(text.lower().translate(_DASHES).split())
    return tidied if _SHAPE.fullmatch(tidied) else text.strip()


def read_move(text: str) -> Move:
    if text in MOVES:
        return MOVES[text]
    if _SHAPE.fullmatch(text):
        stray = next(name for name in re.findall(r"[a-z]\d", text) if name not in POINTS)
        raise IllegalMove(f"the board has no point {stray}")
    raise IllegalMove(f"{quoted(text)} is not a move; moves are written like a7, a7-d7 or xa7")
