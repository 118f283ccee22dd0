"""The bots that use the networks: medium goes by the actor's first impression, and hard checks it."""

from dataclasses import dataclass
from random import Random
from time import process_time

import numpy as np

from apps.games.domino.bots.tilesets import Floats
from apps.games.domino.moves import DRAW
from apps.games.georgian.bots.batch import Batch, Moves
from apps.games.georgian.bots.imagining import gather_clues, imagine, likely_worlds
from apps.games.georgian.bots.judgement import preferences
from apps.games.georgian.bots.lookahead import look_ahead
from apps.games.georgian.bots.network import load_networks
from apps.games.georgian.bots.reading import read
from apps.games.georgian.bots.worlds import sample_worlds
from apps.games.interface import Turn, Worth

CHANCE_PER_LIKED_POINT = 0.0008
"""Lets the actor's opinion steady the sampling, and choose once the match is as good as decided."""


class _Choice:
    """A turn with a tile to lay."""

    def __init__(self, turn: Turn, rng: Random) -> None:
        self.networks = load_networks()
        self.reading = read(turn)
        self.columns = self.reading.distinct_columns
        self.rng = np.random.default_rng(rng.getrandbits(64))
        self._mine, self._theirs = gather_clues(self.reading, self.networks.tells)

    def impressions(self) -> Floats:
        # The actor sees nothing hidden, so any one world will do.
        game = imagine(self.reading, self._mine, self._theirs, sample_worlds(self.reading, 1, self.rng))
        return preferences(self.networks.actor, game, Moves(np.zeros_like(self.columns), self.columns))

    def likely_games(self, count: int) -> Batch:
        worlds = likely_worlds(self.reading, self._theirs, count, self.rng)
        return imagine(self.reading, self._mine, self._theirs, worlds)


@dataclass(frozen=True)
class Intuition:
    blur: float
    """Points of noise on each impression: it often misses the best move, but not by much."""

    def __call__(self, turn: Turn, rng: Random) -> str:
        if len(turn.legal) == 1:
            return turn.legal[0]
        choice = _Choice(turn, rng)
        liking = choice.impressions() + choice.rng.normal(0, self.blur, len(choice.columns))
        return choice.reading.move_in(choice.columns[liking.argmax()])


@dataclass(frozen=True)
class Search:
    lines: int = 256
    """The budget of a choice: moves tried, times worlds."""
    turns: int = 5
    most_moves: int = 4
    within: float = 7
    """A move that the actor puts more points than this behind its favourite is not tried."""
    safety_seconds: float = 3
    """Of CPU. Past this the actor's favourite is played."""

    def __call__(self, turn: Turn, rng: Random) -> str:
        if len(turn.legal) == 1:
            return turn.legal[0]
        deadline = process_time() + self.safety_seconds
        choice = _Choice(turn, rng)
        liking = choice.impressions()
        tried = np.argsort(-liking, kind="stable")[: self.most_moves]
        tried = tried[liking[tried] >= liking.max() - self.within]
        columns = choice.columns[tried]
        if len(columns) == 1:
            return choice.reading.move_in(columns[0])
        games = choice.likely_games(self.lines // len(columns))
        try:
            prospects = look_ahead(choice.networks, games, columns, self.turns, deadline)
        except TimeoutError:
            return choice.reading.move_in(columns[0])
        view = turn.view
        needs = view["target"] - np.array(view["scores"])[[turn.seat, 1 - turn.seat]]
        chances = prospects.winning_chance(
            choice.networks.outlook, needs, riba_ends_match=view["riba_ends_match"]
        )
        values = chances.mean(axis=1) + CHANCE_PER_LIKED_POINT * liking[tried]
        return choice.reading.move_in(columns[values.argmax()])

    def weigh(self, turn: Turn, rng: Random, worlds: int = 256) -> dict[str, Worth]:
        """Every legal placement, in points, with no regard to the match's score."""
        if turn.legal == (DRAW,):
            return {}
        choice = _Choice(turn, rng)
        margins = look_ahead(
            choice.networks, choice.likely_games(worlds), choice.columns, self.turns
        ).margin()
        points = margins.mean(axis=1)
        errors = (margins - margins[points.argmax()]).std(axis=1) / np.sqrt(worlds)
        worths = dict(zip(choice.columns.tolist(), map(Worth, points.tolist(), errors.tolist()), strict=True))
        return {move: worths[column] for move, column in choice.reading.columns.items()}
