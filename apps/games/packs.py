"""Checking that a deal is a game's whole pack."""

from collections import Counter
from collections.abc import Sequence

from apps.games.errors import BadDeal, quoted


def check_deal(order: Sequence[str], pack: Sequence[str], piece: str) -> None:
    """`piece` is the word for one of them: tile or card."""
    dealt = Counter(order)
    for name, times in dealt.items():
        if name not in pack:
            raise BadDeal(f"the deal holds {quoted(name)}, which is not a {piece}")
        if times > 1:
            raise BadDeal(f"the deal holds {name} more than once")
    if missing := [name for name in pack if name not in dealt]:
        raise BadDeal(f"the deal has {len(order)} of the {len(pack)} {piece}s: it lacks {', '.join(missing)}")
