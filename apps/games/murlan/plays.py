"""Which cards make a play, and which play beats which."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product
from typing import Literal, NamedTuple

from apps.games.errors import IllegalMove
from apps.games.murlan.cards import ACE, JOKERS, RANK, RANKS, TWO, Cards

Kind = Literal["single", "pair", "triple", "bomb", "straight", "flush"]

SHORTEST_STRAIGHT = 5

SET_KINDS: tuple[Kind, ...] = ("single", "pair", "triple", "bomb")
_POWER = {"bomb": 1, "flush": 2}
_LADDER = (ACE, TWO, *range(ACE + 1))

RUNS: dict[frozenset[int], int] = {
    frozenset(_LADDER[start : start + length]): _LADDER[start + length - 1]
    for length in range(SHORTEST_STRAIGHT, len(RANKS) + 1)
    for start in range(len(_LADDER) - length + 1)
}
"""The ranks of every straight, and its top one. All thirteen come twice, and the later, ace-high, stands."""


class Play(NamedTuple):
    kind: Kind
    length: int
    top: int

    def beats(self, other: "Play") -> bool:
        if self.kind == other.kind:
            return self.length == other.length and self.top > other.top
        return _POWER.get(self.kind, 0) > _POWER.get(other.kind, 0)

    def __str__(self) -> str:
        if self.kind in SET_KINDS:
            return self.kind
        return f"{'one-suit ' if self.kind == 'flush' else ''}straight of {self.length}"


def read_play(cards: Cards, *, flush: bool) -> Play:
    """Raises IllegalMove if the cards make none."""
    ranks = frozenset(RANK[card] for card in cards)
    if len(ranks) == 1:
        return Play(SET_KINDS[len(cards) - 1], len(cards), min(ranks))
    if len(ranks) == len(cards) and ranks in RUNS:
        one_suit = flush and len({card[1] for card in cards}) == 1
        return Play("flush" if one_suit else "straight", len(cards), RUNS[ranks])
    raise IllegalMove(f"{' '.join(cards)} is no play: {_flaw(cards, ranks)}")


def _flaw(cards: Cards, ranks: frozenset[int]) -> str:
    if cards[-1] in JOKERS:
        return "a joker is played only alone"
    if len(cards) < SHORTEST_STRAIGHT:
        return f"fewer than {SHORTEST_STRAIGHT} cards must be of one rank"
    if len(ranks) < len(cards):
        return "a straight has one card of each rank"
    return "a straight's ranks follow one another, with the 2 only low and the ace at either end"


def every_play(held: Cards) -> Iterator[Cards]:
    """Sets from the lowest rank up, then straights from the shortest."""
    by_rank = defaultdict(list)
    for card in held:
        by_rank[RANK[card]].append(card)
    for cards in by_rank.values():
        for size in range(1, len(cards) + 1):
            yield from combinations(cards, size)
    for ranks in RUNS:
        if ranks <= by_rank.keys():
            yield from product(*(by_rank[rank] for rank in sorted(ranks)))
