"""What a seat, or a spectator, sees of a hand. docs/games/murlan.md lists the fields."""

from apps.games.interface import Json
from apps.games.murlan.cards import GIVE
from apps.games.murlan.exchange import Exchange
from apps.games.murlan.hand import SEATS, Hand

_UNDEALT = Hand(held=((),) * len(SEATS), turn=0, flush=False)


def public_view(hand: Hand | None) -> Json:
    hand = hand or _UNDEALT
    exchange = _exchange(hand.exchange) if hand.exchange else None
    moves = [{"seat": mover, "move": move} for mover, move in hand.log]
    return {
        "hand": None,
        "counts": [len(cards) for cards in hand.held],
        "exchange": exchange,
        "to_beat": hand.to_beat._asdict() if hand.to_beat else None,
        "trick": moves[hand.led_at :],
        "log": _gift(hand.exchange) + moves,
        "order": list(hand.order),
        "result": _result(hand),
    }


def private_view(hand: Hand | None, seat: int, public: Json) -> Json:
    """The fields in which this seat sees more: its cards and, if it swaps, those exchanged."""
    hand = hand or _UNDEALT
    private: Json = {"hand": list(hand.held[seat])}
    if (exchange := hand.exchange) and seat in (exchange.first, exchange.last):
        private["exchange"] = public["exchange"] | {"taken": exchange.taken, "given": exchange.given}
        if exchange.given:
            gift, *moves = public["log"]
            private["log"] = [gift | {"move": f"{GIVE} {exchange.given}"}, *moves]
    return private


def _exchange(exchange: Exchange) -> Json:
    return {
        "first": exchange.first,
        "last": exchange.last,
        "stage": "jokers" if exchange.taken is None else "giving" if exchange.awaits_gift else "done",
        "taken": None,
        "given": None,
    }


def _gift(exchange: Exchange | None) -> list[Json]:
    return [{"seat": exchange.first, "move": GIVE}] if exchange and exchange.given else []


def _result(hand: Hand) -> Json | None:
    """The last hand's cards stay face down: one of them may have come in the exchange."""
    if not hand.finished:
        return None
    return {"points": [hand.points(seat) for seat in SEATS]}
