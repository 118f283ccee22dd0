"""A match of Domino 101."""

from dataclasses import dataclass
from typing import Self

from apps.games.domino.match import DominoMatch
from apps.games.domino.tiles import PACK, Tile
from apps.games.domino.view import hand_view
from apps.games.draw101.hand import TILES_DEALT, Hand
from apps.games.interface import Json

TARGET = 101


@dataclass(frozen=True)
class Match(DominoMatch[Hand]):
    def _dealt(self, pack: tuple[Tile, ...], opener: int | None) -> Hand:
        seats = len(self.banked)
        return Hand.from_pack(pack, seats, TILES_DEALT[seats], opener)

    def _table_view(self) -> Json:
        return hand_view(self.hand or Hand(held=((),) * len(self.banked), pile=PACK, turn=0))

    @classmethod
    def load(cls, stored: Json) -> Self:
        return cls.restored(stored, stored["latest_hand"] and Hand.load(stored["latest_hand"]))
