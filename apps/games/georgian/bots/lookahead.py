"""Tries moves in imagined games: the actor plays on for both sides, and the critic judges where it gets."""

from math import inf
from time import process_time
from typing import NamedTuple

import numpy as np

from apps.games.domino.bots.tilesets import Flags, Floats, Ints
from apps.games.georgian.bots import features
from apps.games.georgian.bots.batch import Batch, Moves
from apps.games.georgian.bots.judgement import MARGIN, OTHER_SIDE, TOTAL, forecast, preferences, settlement
from apps.games.georgian.bots.network import Network, Networks


class Prospects(NamedTuple):
    """How things stand in each line of play, from my side."""

    gained: Ints
    """My points and theirs since the move being tried, that move included and the award not."""
    forecasts: Floats
    ended: Flags
    blocked: Flags

    def margin(self) -> Floats:
        margin: Floats = self.gained[..., 0] - self.gained[..., 1] + self.forecasts[..., MARGIN]
        return margin

    def winning_chance(self, outlook: Network, needs: Ints, *, riba_ends_match: bool) -> Floats:
        """`needs` is what I and they lacked of the target before the move."""
        needs = (needs - self.gained).reshape(-1, 2)
        forecasts, ended = self.forecasts.reshape(-1, 3), self.ended.ravel()
        paid = forecasts[:, TOTAL, None] * (forecasts[:, MARGIN, None] * [1, -1] > 0)
        lacking = needs - paid
        nearest = lacking.min(axis=1)
        replayed = self.blocked.ravel() & (not riba_ends_match)
        needs = needs + (replayed * np.maximum(0, 5 - nearest))[:, None]
        log_odds = outlook(features.of_match(needs[:, 0], needs[:, 1], forecasts))[:, 0]
        decided = ended & ~replayed & (nearest <= 0) & (lacking[:, 0] != lacking[:, 1])
        chance = np.where(decided, lacking[:, 0] < lacking[:, 1], (1 + np.tanh(log_odds / 2)) / 2)
        return chance.reshape(self.ended.shape)


def look_ahead(
    networks: Networks, games: Batch, columns: Ints, turns: int, deadline: float = inf
) -> Prospects:
    """Plays each move in each game, then `turns` more. The result has a row for each move.

    Raises TimeoutError once this process has used `deadline` seconds of CPU.
    """
    lines = np.arange(len(columns) * len(games))
    batch = games.select(lines % len(games))
    moves = Moves(lines, np.repeat(columns, len(games)))
    gained, forecasts = np.zeros((len(lines), 2), dtype=np.int32), np.zeros((len(lines), 3), dtype=np.float32)
    ended, blocked = np.zeros((2, len(lines)), dtype=np.bool_)
    for turn in range(turns + 1):
        if process_time() >= deadline:
            raise TimeoutError
        if turn:
            batch.draw()
            moves = batch.moves()
            moves = moves.select(moves.best(preferences(networks.actor, batch, moves)))
        side = OTHER_SIDE ** (turn % 2)
        gained[lines[moves.rows], turn % 2] += batch.points(moves)
        # A line whose last turn is a pass keeps the forecast from the turn before.
        if turn >= turns - 1:
            forecasts[lines[moves.rows]] = side * forecast(networks.critic, batch, moves)
        batch.lay(moves, networks.tells)
        over = batch.over()
        movers, others = batch.waiter.held[over], batch.mover.held[over]
        forecasts[lines[over]] = side * settlement(movers, others)
        ended[lines[over]], blocked[lines[over]] = True, movers != 0
        batch, lines = batch.select(np.flatnonzero(~over)), lines[~over]
        if not len(batch):
            break
    fields = (gained, forecasts, ended, blocked)
    return Prospects._make(field.reshape(len(columns), len(games), *field.shape[1:]) for field in fields)
