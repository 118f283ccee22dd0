"""What the domino games tell a table alike: the pack, the notation, and how a match starts."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any

from apps.games.domino import tiles
from apps.games.domino.match import DominoMatch
from apps.games.domino.moves import DRAW
from apps.games.domino.reasons import reason_for
from apps.games.domino.sight import Sight
from apps.games.errors import BadSetup
from apps.games.interface import Game, Json, Options, Turn

HIGHEST_STARTING_SCORE = 10_000
_IN_WORDS = {2: "two", 3: "three", 4: "four"}


class DominoGame(Game):
    pack = tuple(tiles.TILES)
    is_coached = True
    scores_in_play = False

    @abstractmethod
    def _new_match(self, options: Options) -> DominoMatch[Any]: ...

    def start(self, options: Options, midway: Json | None = None) -> DominoMatch[Any]:
        match = self._new_match(options)
        if midway is None:
            return match
        seats = self.seat_count(options)
        scores, opener = midway.get("scores"), midway.get("opener")
        if not (isinstance(scores, list) and len(scores) == seats and all(map(_is_score, scores))):
            raise BadSetup(
                f"start.scores must be {_IN_WORDS[seats]} whole numbers from 0 to {HIGHEST_STARTING_SCORE}"
            )
        if type(opener) is not int or opener not in range(seats):
            earlier = ", ".join(map(str, range(seats - 1)))
            raise BadSetup(f"start.opener must be seat {earlier} or {seats - 1}")
        return replace(match, banked=tuple(scores), first_opener=opener)

    def standard_name(self, text: str) -> str:
        return tiles.standard_name(text)

    def extends_turn(self, move: str) -> bool:
        return move == DRAW

    def reason(self, options: Options, turn: Turn, played: str, better: str) -> Json | None:
        return reason_for(self._sight(options, turn), played, better)

    def aids(self, options: Options, turn: Turn) -> Json:
        sight = self._sight(options, turn)
        return {
            "counter": sight.counter(),
            "points": sight.points(turn.legal) if self.scores_in_play else None,
        }

    def _sight(self, options: Options, turn: Turn) -> Sight:
        any_hand = self._new_match(options).deal(self.pack).hand
        assert any_hand is not None
        return Sight(any_hand, turn.seat, turn.view)


def _is_score(value: object) -> bool:
    return type(value) is int and 0 <= value <= HIGHEST_STARTING_SCORE
