from collections.abc import Mapping

from apps.games.domino.game import DominoGame
from apps.games.draw101.match import TARGET, Match
from apps.games.interface import Bot, Coach, Json, Option, Options


class Draw101(DominoGame):
    name = "draw101"
    address = "domino-101"
    options = (Option("seats", (4, 3, 2), default=4),)
    heads_up: Options = {"seats": 2}

    def seat_count(self, options: Options) -> int:
        return int(options["seats"])

    def _new_match(self, options: Options) -> Match:
        return Match(TARGET, banked=(0,) * self.seat_count(options))

    def load(self, stored: Json) -> Match:
        return Match.load(stored)

    def bots(self) -> Mapping[str, Bot]:
        # Imported on demand: a web process never runs a bot, so it need not load one.
        from apps.games.draw101.bots import BOTS

        return BOTS

    def coach(self) -> Coach:
        from apps.games.draw101.bots import Search

        return Search().weigh
