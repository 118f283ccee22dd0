"""A turn with a tile to lay, in the bots' numbers."""

from random import Random

import numpy as np

from apps.games.domino.bots.tilesets import NUMBER, Floats, Ints
from apps.games.domino.moves import read_placement
from apps.games.draw101.bots.batch import Endings, Moves
from apps.games.draw101.bots.habits import features, play_out, weights_for
from apps.games.draw101.bots.worlds import Knowledge, chain_after, position_in
from apps.games.interface import Turn


class Choice:
    def __init__(self, turn: Turn, rng: Random) -> None:
        self.rng = np.random.default_rng(rng.getrandbits(64))
        self._knowledge = Knowledge.of(turn)
        self._weights = weights_for(len(turn.view["counts"]))
        alike: dict[tuple[int, int], list[str]] = {}
        for move in turn.legal:
            after = position_in(chain_after(self._knowledge.chain, move))
            alike.setdefault((NUMBER[read_placement(move)[0]], after), []).append(move)
        self.options = list(alike.values())
        """The legal moves, with mirror images together."""
        self._tiles, self._positions = np.array(list(alike)).T

    def liking(self) -> Floats:
        """Of each option, by habit. Habits see nothing hidden, so any one world will do."""
        moves = Moves(np.zeros_like(self._tiles), self._tiles, self._positions)
        liking: Floats = self._weights @ features(self._knowledge.imagine(1, self.rng), moves)
        return liking

    def endings(self, options: Ints, worlds: int) -> Endings:
        """A row for each of these options, played out in the same worlds."""
        each = options.repeat(worlds)
        moves = Moves(np.tile(np.arange(worlds), len(options)), self._tiles[each], self._positions[each])
        winner, award = play_out(self._knowledge.imagine(worlds, self.rng).branches(moves), self._weights)
        return Endings(winner.reshape(-1, worlds), award.reshape(-1, worlds))
