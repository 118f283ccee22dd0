"""Points for a tile laid, and for the end of a hand."""

from collections.abc import Sequence

from apps.games.domino.chain import Chain
from apps.games.domino.tiles import Tile, total_pips

SCORING_OPENING = Tile(5, 5)
DOUBLE_BLANK = Tile(0, 0)
LONE_DOUBLE_BLANK_WORTH = 10


def counted_halves(chain: Chain) -> dict[str, tuple[int, ...]]:
    """What each end adds to the sum: its outer half, or both halves of a double."""
    if len(chain.line) == 1:
        return {"left": (chain.opening.high,), "right": (chain.opening.low,)}
    tips = {"left": chain.line[0], "right": chain.line[-1]}
    tips |= {end: arm[-1].tile for end in ("up", "down") if (arm := chain.arm(end))}
    return {end: tuple(tile) if tile.is_double else (chain.ends[end],) for end, tile in tips.items()}


def sum_of_ends(chain: Chain) -> int:
    return sum(map(sum, counted_halves(chain).values()))


def points_for(chain: Chain) -> int:
    """What the tile that made this chain scores."""
    if len(chain.line) == 1 and chain.opening != SCORING_OPENING:
        return 0
    total = sum_of_ends(chain)
    return 0 if total % 5 else total


def raised_to_five(pips: int) -> int:
    return -(-pips // 5) * 5


def worth_when_out(other_hand: Sequence[Tile]) -> int:
    if tuple(other_hand) == (DOUBLE_BLANK,):
        return LONE_DOUBLE_BLANK_WORTH
    return raised_to_five(total_pips(other_hand))
