"""The 54 cards. A card is its name, such as `TS`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from apps.games.errors import IllegalMove, quoted

Cards = tuple[str, ...]

RANKS = "3456789TJQKA2"
SUITS = "SHDC"
JOKERS = ("BJ", "RJ")
PACK = (*(rank + suit for rank in RANKS for suit in SUITS), *JOKERS)

RANK = {card: len(RANKS) + JOKERS.index(card) if card in JOKERS else RANKS.index(card[0]) for card in PACK}
"""From 0 for a three to 14 for the red joker."""
TEN, ACE, TWO = map(RANKS.index, "TA2")

PASS = "pass"
GIVE = "give"

_PLACE = {card: place for place, card in enumerate(PACK)}


def in_order(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def without(cards: Cards, gone: Sequence[str]) -> Cards:
    return tuple(card for card in cards if card not in gone)


def standard_name(text: str) -> str:
    """Mends letter case, spacing, `10` for `T` and the cards' order. What is no move stays for the rules."""
    words = re.sub(r"\b10(?=[SHDC]\b)", "T", text.upper()).replace(",", " ").split()
    if words and all(word in RANK for word in words):
        return " ".join(in_order(words))
    if words and words[0].lower() in (PASS, GIVE):
        return " ".join([words[0].lower(), *words[1:]])
    return text.strip()


def read_cards(text: str) -> Cards:
    names = text.split()
    if not names:
        raise IllegalMove("a move is pass, give and a card, or the cards played, as in 3S 3H")
    for name, times in Counter(names).items():
        if name not in RANK:
            raise IllegalMove(f"{quoted(name)} is not a card; write rank and suit, as in TS, or BJ or RJ")
        if times > 1:
            raise IllegalMove(f"{name} is named twice")
    return in_order(names)
