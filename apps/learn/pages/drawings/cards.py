"""A playing card's face."""

from typing import NamedTuple

from django.utils.translation import gettext

JOKER = "joker"
_RED = ("H", "D")
_LOW_IN_A_STRAIGHT = ("A", "2")


class Card(NamedTuple):
    rank: str
    suit: str
    is_red: bool
    spoken: str


def read_cards(move: str) -> list[Card]:
    """As they lie on the table, where a straight that runs through the 2 begins with it or with its ace."""
    names = move.split()
    ranks = {name[0] for name in names}
    if {"2", "3"} <= ranks:
        names.sort(key=lambda name: name[0] not in _LOW_IN_A_STRAIGHT)
    return [_card(name) for name in names]


def _card(name: str) -> Card:
    jokers = {"BJ": gettext("Black joker"), "RJ": gettext("Red joker")}
    if name in jokers:
        return Card("", JOKER, name == "RJ", jokers[name])
    rank, suit = name[0].replace("T", "10"), name[1]
    suits = {
        # Translators: Here, in all four suits, the rank is a number or the bare letter J, Q, K or A.
        "S": gettext("%(rank)s of spades"),
        "H": gettext("%(rank)s of hearts"),
        "D": gettext("%(rank)s of diamonds"),
        "C": gettext("%(rank)s of clubs"),
    }
    return Card(rank, suit, suit in _RED, suits[suit] % {"rank": rank})
