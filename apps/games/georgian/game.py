from collections.abc import Mapping
from dataclasses import replace

from apps.games.domino import tiles
from apps.games.domino.moves import DRAW
from apps.games.errors import BadSetup
from apps.games.georgian.hand import SEATS
from apps.games.georgian.match import Match
from apps.games.interface import Bot, Game, Json, Option, Options

HIGHEST_STARTING_SCORE = 10_000


class Georgian(Game):
    name = "georgian"
    options = (
        Option("target", (75, 175, 255, 355), default=175),
        Option("stavka", ("first", "enclosed"), default="first", is_house_rule=True),
        Option("riba_ends_match", (True, False), default=True, is_house_rule=True),
    )
    pack = tuple(tiles.TILES)

    def seat_count(self, options: Options) -> int:
        return len(SEATS)

    def start(self, options: Options, midway: Json | None = None) -> Match:
        match = Match(int(options["target"]), str(options["stavka"]), bool(options["riba_ends_match"]))
        if midway is None:
            return match
        scores, opener = midway.get("scores"), midway.get("opener")
        if not (isinstance(scores, list) and len(scores) == len(SEATS) and all(map(_is_score, scores))):
            raise BadSetup(f"start.scores must be two whole numbers from 0 to {HIGHEST_STARTING_SCORE}")
        if type(opener) is not int or opener not in SEATS:
            raise BadSetup("start.opener must be seat 0 or 1")
        return replace(match, banked=tuple(scores), first_opener=opener)

    def load(self, stored: Json) -> Match:
        return Match.load(stored)

    def standard_name(self, text: str) -> str:
        return tiles.standard_name(text)

    def extends_turn(self, move: str) -> bool:
        return move == DRAW

    def bots(self) -> Mapping[str, Bot]:
        # Imported on demand: a web process never runs a bot, so it need not load one.
        from apps.games.georgian.bots import BOTS

        return BOTS


def _is_score(value: object) -> bool:
    return type(value) is int and 0 <= value <= HIGHEST_STARTING_SCORE
