"""Positions of Murlan, written as text."""

from apps.games.murlan.cards import PACK, in_order
from apps.games.murlan.exchange import Exchange
from apps.games.murlan.hand import SEATS, Hand
from apps.games.murlan.match import Match


def position(*held: str, moves: str = "", teams: bool = False, flush: bool = True) -> Match:
    """Late in a second hand, with only these cards left and seat 0 to lead."""
    cards = tuple(in_order(text.split()) for text in held)
    exchange = Exchange(first=1, last=3, taken="2C", given="3C")
    return played(Match(teams, flush, hand_number=2, hand=Hand(cards, 0, flush, exchange)), moves)


def played(match: Match, moves: str) -> Match:
    """`moves` are parted by commas."""
    for move in filter(None, moves.split(",")):
        match = match.play(move.strip())
    return match


def ended(*order: int, teams: bool = False, banked: tuple[int, ...] = (0,) * 4, target: int = 21) -> Match:
    """A first hand that the seats finished in this order."""
    held = tuple(("4C", "9D", "JS") if seat == order[-1] else () for seat in SEATS)
    hand = Hand(held, order[-1], flush=True, order=order)
    return Match(teams, flush=True, target=target, banked=banked, hand_number=1, hand=hand)


def dealt(match: Match, *wanted: str) -> Match:
    """The next hand. Each seat gets the cards wanted for it, and then others from the lowest up."""
    shares = [text.split() for text in wanted] + [[] for _ in SEATS[len(wanted) :]]
    others = [card for card in PACK if not any(card in share for share in shares)]
    seats = [(match.hand_number + index) % len(SEATS) for index in range(len(PACK))]
    return match.deal([(shares[seat] or others).pop(0) for seat in seats])
