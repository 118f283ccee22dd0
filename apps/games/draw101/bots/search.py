"""The hard bot and the coach: each move is played out in deals that fit what was seen."""

from dataclasses import dataclass
from random import Random

import numpy as np

from apps.games.domino.moves import DRAW
from apps.games.draw101.bots.choice import Choice
from apps.games.draw101.bots.outlook import margins, winning_chances
from apps.games.interface import Turn, Worth


@dataclass(frozen=True)
class Search:
    playouts: int = 1200
    """The budget of a choice: moves tried, times worlds."""
    most_moves: int = 5

    def __call__(self, turn: Turn, rng: Random) -> str:
        if len(turn.legal) == 1:
            return turn.legal[0]
        choice = Choice(turn, rng)
        if len(choice.options) == 1:
            return rng.choice(turn.legal)
        tried = np.argsort(-choice.liking(), kind="stable")[: self.most_moves]
        endings = choice.endings(tried, self.playouts // len(tried))
        chances = winning_chances(endings, turn.seat, turn.view["scores"]).mean(axis=1)
        return rng.choice(choice.options[int(tried[chances.argmax()])])

    def weigh(self, turn: Turn, rng: Random, worlds: int = 1000) -> dict[str, Worth]:
        """Every legal placement, in points, with no regard to the match's score."""
        if turn.legal == (DRAW,):
            return {}
        choice = Choice(turn, rng)
        endings = choice.endings(np.arange(len(choice.options)), worlds)
        outcomes = margins(endings, turn.seat, len(turn.view["scores"]))
        points = outcomes.mean(axis=1)
        errors = (outcomes - outcomes[points.argmax()]).std(axis=1) / np.sqrt(worlds)
        worths = map(Worth, points.tolist(), errors.tolist())
        return {move: worth for moves, worth in zip(choice.options, worths, strict=True) for move in moves}
