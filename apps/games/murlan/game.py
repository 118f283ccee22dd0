from collections.abc import Mapping

from apps.games.errors import BadSetup
from apps.games.interface import Bot, Game, Json, Option, Options
from apps.games.murlan import cards
from apps.games.murlan.hand import SEATS
from apps.games.murlan.match import Match, sides_of


class Murlan(Game):
    name = "murlan"
    address = "murlan"
    options = (
        Option("teams", (False, True), default=False),
        Option("flush", (True, False), default=True, is_house_rule=True),
    )
    pack = cards.PACK
    heads_up: Options = {"teams": True}

    def seat_count(self, options: Options) -> int:
        return len(SEATS)

    def sides(self, options: Options) -> tuple[int, ...]:
        return sides_of(teams=bool(options["teams"]))

    def start(self, options: Options, midway: Json | None = None) -> Match:
        if midway is not None:
            raise BadSetup("a record of murlan cannot begin mid-match, so it takes no start")
        return Match(bool(options["teams"]), bool(options["flush"]))

    def load(self, stored: Json) -> Match:
        return Match.load(stored)

    def standard_name(self, text: str) -> str:
        return cards.standard_name(text)

    def extends_turn(self, move: str) -> bool:
        return False

    def bots(self) -> Mapping[str, Bot]:
        # Imported on demand: a web process never runs a bot, so it need not load one.
        from apps.games.murlan.bots import BOTS

        return BOTS
