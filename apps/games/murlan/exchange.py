"""The exchange between the last hand's first and last place."""

from typing import NamedTuple

from apps.games.murlan.cards import RANK, TEN, Cards, without


class Exchange(NamedTuple):
    first: int
    last: int
    taken: str | None
    """Last place's highest card. None if they were dealt both jokers, so that nothing is exchanged."""
    given: str | None = None

    @property
    def awaits_gift(self) -> bool:
        return self.taken is not None and self.given is None

    def gifts(self, held: Cards) -> Cards:
        """What first place may give back out of these cards."""
        own = without(held, [self.taken or ""])
        highest = max(TEN, RANK[own[0]])
        return tuple(card for card in own if RANK[card] <= highest)


def highest_card(held: Cards) -> str:
    """Of equal ranks, the first in suit order."""
    return max(held, key=RANK.__getitem__)
