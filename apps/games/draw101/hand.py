"""One hand of Domino 101: the plain draw game, paid in pips."""

from dataclasses import dataclass

from apps.games.domino.hand import DominoHand

TILES_DEALT = {2: 7, 3: 5, 4: 5}
"""To each seat, by the number of seats."""


@dataclass(frozen=True)
class Hand(DominoHand):
    def _award_for_going_out(self, winner: int) -> int:
        return sum(self.pips)

    def _award_for_block(self, winner: int) -> int:
        own = self.pips[winner]
        others = sum(self.pips) - own
        return others - own
