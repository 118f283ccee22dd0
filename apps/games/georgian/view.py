"""What everyone sees of a hand of Georgian domino. docs/games/georgian.md lists the fields."""

from apps.games.domino.view import hand_view
from apps.games.georgian.hand import Hand
from apps.games.georgian.scoring import counted_halves, sum_of_ends
from apps.games.interface import Json


def scored_view(hand: Hand) -> Json:
    """The plain draw game's view, with the stavka, the locked tiles and the points added."""
    view, chain = hand_view(hand), hand.chain
    for entry, event in zip(view["log"], hand.log, strict=True):
        entry["points"] = event.points
    if view["result"]:
        view["result"]["points"] = [hand.points(seat) for seat in hand.seats]
    if chain:
        view["chain"] |= chain.branches_to_json()
    counted = {end: list(halves) for end, halves in counted_halves(chain).items()} if chain else {}
    return view | {"locked": hand.locked, "counted": counted, "sum": sum_of_ends(chain) if chain else 0}
