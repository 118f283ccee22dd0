"""Dealing the unseen cards in ways that agree with what a seat knows."""

from collections.abc import Iterator
from random import Random

from apps.games.interface import Json
from apps.games.murlan.cards import GIVE, JOKERS, PACK, RANK, TWO
from apps.games.murlan.hand import SEATS


def guesses(view: Json, seat: int, rng: Random) -> Iterator[list[list[str]]]:
    """Every seat's cards, without end."""
    moves = [event["move"] for event in view["log"]]
    played = {card for move in moves if not move.startswith(GIVE) for card in move.split()}
    known = [[card for card in cards if card not in played] for cards in _shown(view["exchange"])]
    known[seat] = view["hand"]
    placed = played.union(*known)
    unseen = [card for card in PACK if card not in placed]
    limited, ceiling = _ceiling(view["exchange"])
    lacking = view["counts"][limited] - len(known[limited])
    while True:
        rng.shuffle(unseen)
        hands = [list(cards) for cards in known]
        low = [card for card in unseen if RANK[card] <= ceiling][:lacking]
        hands[limited] += low
        rest = [card for card in unseen if card not in low]
        # Skipping cards has moved the high ones to the front.
        rng.shuffle(rest)
        for hand, count in zip(hands, view["counts"], strict=True):
            hand += [rest.pop() for _ in range(count - len(hand))]
        yield hands


def _shown(exchange: Json | None) -> list[list[str]]:
    """The cards that the exchange showed each seat to hold."""
    shown: list[list[str]] = [[] for _ in SEATS]
    if exchange and exchange["stage"] == "jokers":
        shown[exchange["last"]] = list(JOKERS)
    elif exchange and exchange["given"]:
        shown[exchange["first"]], shown[exchange["last"]] = [exchange["taken"]], [exchange["given"]]
    return shown


def _ceiling(exchange: Json | None) -> tuple[int, int]:
    """A seat, and the highest rank it can hold: last place gave up its best card, so it has no joker."""
    if exchange is None:
        return 0, RANK[PACK[-1]]
    return exchange["last"], min(TWO, RANK.get(exchange["taken"], TWO))
