from collections.abc import Mapping

from apps.games.errors import BadSetup
from apps.games.gur9 import moves
from apps.games.gur9.match import Match
from apps.games.gur9.position import SEATS
from apps.games.interface import Bot, Game, Json, Options


class Gur9(Game):
    name = "gur9"
    address = "gur-9"
    options = ()
    pack = ()
    can_be_agreed_drawn = True

    def seat_count(self, options: Options) -> int:
        return len(SEATS)

    def start(self, options: Options, midway: Json | None = None) -> Match:
        if midway is not None:
            raise BadSetup("a record of gur9 cannot have a start; it begins with the empty board")
        return Match()

    def load(self, stored: Json) -> Match:
        return Match.load(stored)

    def standard_name(self, text: str) -> str:
        return moves.standard_name(text)

    def extends_turn(self, move: str) -> bool:
        """Which stone to remove is a decision of its own, so it gets a whole turn on the clock."""
        return False

    def bots(self) -> Mapping[str, Bot]:
        # Imported on demand: a web process never runs a bot, so it need not load one.
        from apps.games.gur9.bots import BOTS

        return BOTS
