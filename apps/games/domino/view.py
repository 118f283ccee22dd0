"""What everyone sees of a hand in any domino game. docs/games/draw101.md lists the fields."""

from apps.games.domino.hand import DominoHand
from apps.games.domino.tiles import names
from apps.games.interface import Json


def hand_view(hand: DominoHand) -> Json:
    chain = hand.chain
    return {
        "counts": [len(tiles) for tiles in hand.held],
        "pile": len(hand.pile),
        "chain": chain.line_to_json() if chain else None,
        "ends": dict(chain.ends) if chain else {},
        "log": [{"seat": seat, "move": move} for seat, move, _ in hand.log],
        "result": _result(hand),
    }


def _result(hand: DominoHand) -> Json | None:
    if hand.ending is None:
        return None
    return {
        "end": hand.ending.kind,
        "winner": hand.ending.winner,
        "award": hand.ending.award,
        "hands": [names(tiles) for tiles in hand.held],
        "pips": hand.pips,
    }
