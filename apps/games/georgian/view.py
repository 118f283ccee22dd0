"""What everyone sees of a hand. docs/protocol.md lists the fields."""

from apps.games.domino.tiles import PACK, names, total_pips
from apps.games.georgian.hand import LOCKED_TILES, SEATS, Hand
from apps.games.georgian.scoring import counted_halves, sum_of_ends
from apps.games.interface import Json

_UNDEALT = Hand(held=((), ()), pile=PACK, turn=0)


def public_view(hand: Hand | None) -> Json:
    hand = hand or _UNDEALT
    chain = hand.chain
    return {
        "counts": [len(tiles) for tiles in hand.held],
        "pile": len(hand.pile),
        "locked": LOCKED_TILES,
        "chain": chain.to_json() if chain else None,
        "ends": dict(chain.ends) if chain else {},
        "counted": {end: list(halves) for end, halves in counted_halves(chain).items()} if chain else {},
        "sum": sum_of_ends(chain) if chain else 0,
        "log": [{"seat": seat, "move": move, "points": points} for seat, move, points in hand.log],
        "result": _result(hand),
    }


def _result(hand: Hand) -> Json | None:
    if hand.ending is None:
        return None
    return {
        "end": hand.ending.kind,
        "winner": hand.ending.winner,
        "award": hand.ending.award,
        "hands": [names(tiles) for tiles in hand.held],
        "pips": [total_pips(tiles) for tiles in hand.held],
        "points": [hand.points(seat) for seat in SEATS],
    }
