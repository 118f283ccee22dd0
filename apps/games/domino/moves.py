"""How a domino move is written: `draw`, `6-6` to open, or `6-3 left`."""

from apps.games.domino.chain import ENDS
from apps.games.domino.tiles import TILES, Tile
from apps.games.errors import IllegalMove, quoted

DRAW = "draw"
PASS = "pass"
"""Appears in a hand's log, but is never a move."""


def read_placement(move: str) -> tuple[Tile, str | None]:
    if move == PASS:
        raise IllegalMove("passing is automatic, and is not a move")
    name, _, end = move.partition(" ")
    if name not in TILES or (end and end not in ENDS):
        raise IllegalMove(f"{quoted(move)} is not a move: write draw, or a tile and an end such as 6-4 left")
    return TILES[name], end or None
