from dataclasses import replace

from apps.games.murlan.cards import PASS, in_order


def pieces(match):
    played = [card for event in match.hand.log if event.move != PASS for card in event.move.split()]
    return [*played, *(card for cards in match.hand.held for card in cards)]


def hidden(match, seat):
    hand, exchange = match.hand, match.hand.exchange
    swapped = (exchange.taken, exchange.given) if _swaps(exchange, seat) else ()
    others = [card for owner, cards in enumerate(hand.held) if owner != seat for card in cards]
    return [card for card in others if card not in swapped]


def with_secrets_changed(match, seat):
    hand, exchange = match.hand, match.hand.exchange
    if exchange and not _swaps(exchange, seat):
        exchange = exchange._replace(taken=exchange.taken and "AS", given=exchange.given and "4H")
    secret = hidden(match, seat)
    other = dict(zip(secret, reversed(secret), strict=True))
    held = tuple(in_order(other.get(card, card) for card in cards) for cards in hand.held)
    return replace(match, hand=replace(hand, held=held, exchange=exchange))


def _swaps(exchange, seat):
    return exchange is not None and seat in (exchange.first, exchange.last)
