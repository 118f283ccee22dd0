"""How hard a hand is to get rid of, in leads needed: low cards need one, and top cards win one back."""

from functools import lru_cache

from apps.games.murlan.bots.packed import FLUSH_SHIFT, FLUSHES, SETS, STRAIGHTS, straights_in
from apps.games.murlan.plays import SHORTEST_STRAIGHT, Play

# By rank, from the three up.
SINGLES = (1.5, 1.33, 1.19, 1.07, 0.92, 0.82, 0.7, 0.58, 0.45, 0.32, 0.04, -0.32, -0.81, -0.85, -1.11)
PAIRS = (1.26, 1.11, 0.98, 0.84, 0.68, 0.47, 0.25, 0.02, -0.23, -0.43, -0.65, -0.96, -1.48)
# For a three, and the change with each rank.
TRIPLE = (0.55, -0.07)
BOMB = (-1.7, -0.02)
STRAIGHT = (0.83, -0.14)
EACH_EXTRA_CARD = 0.07
FLUSH = -0.97

REMEMBERED_HANDS = 1 << 15


def _play_burden(play: Play) -> float:
    kind, length, top = play
    if kind == "flush":
        return FLUSH
    if kind == "straight":
        return max(0.0, STRAIGHT[0] + STRAIGHT[1] * top + EACH_EXTRA_CARD * (length - SHORTEST_STRAIGHT))
    if kind == "single":
        return SINGLES[top]
    if kind == "pair":
        return PAIRS[min(top, len(PAIRS) - 1)]
    base, slope = TRIPLE if kind == "triple" else BOMB
    return base + slope * top


def _set_burdens(rank: int) -> list[float]:
    """Of none to four cards of a rank, split as suits them best."""
    best = [0.0]
    for count in range(1, len(SETS[rank]) + 1):
        best.append(min(PLAY_BURDEN[play] + best[count - play.length] for play, _ in SETS[rank][:count]))
    return best


def _table(first_rank: int) -> dict[int, float]:
    """For every holding of five neighbouring ranks, so that three look-ups weigh a hand."""
    table = {0: 0.0}
    for step in range(5):
        burdens = list(enumerate(_set_burdens(first_rank + step)))
        table = {
            key + (count << 4 * step): sum_ + own for key, sum_ in table.items() for count, own in burdens
        }
    return table


PLAY_BURDEN = {play: _play_burden(play) for combos in (*SETS, STRAIGHTS, FLUSHES) for play, _ in combos}
_LOW, _MIDDLE, _HIGH = map(_table, (0, 5, 10))


@lru_cache(REMEMBERED_HANDS)
def burden(hand: int) -> float:
    """Of the best way to split a packed hand into plays."""
    best = _LOW[hand & 0xFFFFF] + _MIDDLE[hand >> 20 & 0xFFFFF] + _HIGH[hand >> 40 & 0xFFFFF]
    if hand >> FLUSH_SHIFT:
        best += FLUSH
    for play, bits in straights_in(hand):
        best = min(best, PLAY_BURDEN[play] + burden(hand - bits))
    return best
