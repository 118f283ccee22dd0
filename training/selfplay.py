"""Plays hands between two copies of the actor, and keeps what each network can learn from them."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from apps.games.domino.bots.tilesets import BITS, Flags, Floats, Ints, indicators, size_of
from apps.games.georgian.bots import features
from apps.games.georgian.bots.batch import Batch, Moves, Side
from apps.games.georgian.bots.clues import Clues, chances
from apps.games.georgian.bots.judgement import (
    MARGIN,
    OTHER_SIDE,
    POINTS_PER_UNIT,
    SPREAD,
    forecast,
    settlement,
)
from apps.games.georgian.bots.network import Networks
from apps.games.georgian.bots.positions import MOVE_TILE, Layout, position_of
from apps.games.georgian.hand import TILES_DEALT

ENCLOSED_SHARE = 0.15
EXPLORATION = 1.5
"""Points of noise on each preference, so that the critic also sees the moves that came close."""
TRACE = 0.35
"""The λ of TD(λ): how much of a later surprise is passed back one move."""


class Ranking(NamedTuple):
    """For the actor: every move of each real choice, and what the critic thinks follows it."""

    inputs: Floats
    worth: Floats
    opens_choice: Ints


class Showing(NamedTuple):
    """For the tells: moves, the watcher's belief without them, and the truth."""

    inputs: Floats
    belief: Floats
    held: Floats


class Forecasting(NamedTuple):
    """For the critic."""

    inputs: Floats
    targets: Floats


@dataclass
class Ply:
    """One turn of all the hands still going."""

    hands: Ints
    """Those in which a tile was laid; the other fields have a row for each."""
    going_on: Flags
    points: Ints
    inputs: Floats
    expected: Floats
    regret: Floats
    """What exploring is thought to have changed, against the actor's first choice."""


def deal(count: int, rng: np.random.Generator) -> Batch:
    packs = rng.permuted(np.tile(BITS, (count, 1)), axis=1)
    first, second, piles = np.hsplit(packs, [TILES_DEALT, 2 * TILES_DEALT])
    mover, waiter = (Side(hand.sum(axis=1, dtype=np.int32), Clues.at_deal(count)) for hand in (first, second))
    enclosed = rng.random(count) < ENCLOSED_SHARE
    position = np.where(enclosed, position_of(Layout("enclosed")), position_of(Layout("first")))
    return Batch(mover, waiter, position, piles, piles.sum(axis=1, dtype=np.int32), np.zeros(count, np.bool_))


def play(networks: Networks, count: int, rng: np.random.Generator) -> tuple[Ranking, Showing, Forecasting]:
    batch, hands = deal(count, rng), np.arange(count)
    endings = np.zeros((count, 3), dtype=np.float32)
    rankings, showings, plies = [], [], []
    while len(batch):
        batch.draw()
        moves = batch.moves()
        points, contested = batch.points(moves), moves.contested()
        seen = batch.as_mover_sees(moves.select(contested))
        liking = points.astype(np.float32)
        liking[contested] += POINTS_PER_UNIT * networks.actor(seen)[:, 0]
        first, chosen = moves.best(liking), moves.best(liking + rng.gumbel(0, EXPLORATION, len(liking)))
        expected = forecast(networks.critic, batch, moves)
        opens_choice = np.diff(moves.rows[contested], prepend=-1)
        rankings.append(Ranking(seen, expected[contested, MARGIN], opens_choice))
        regret = expected[first] - expected[chosen] + _gain(points[first] - points[chosen])
        laid = moves.select(chosen)
        going_on, inputs = ~batch.ends_hand(laid), batch.with_hands_open(laid)
        plies.append(Ply(hands[laid.rows], going_on, points[chosen], inputs, expected[chosen], regret))
        showings.append(_showing(batch, laid))
        batch.lay(laid, networks.tells)
        over = batch.over()
        openers, others = (batch.waiter, batch.mover) if len(plies) % 2 else (batch.mover, batch.waiter)
        endings[hands[over]] = settlement(openers.held[over], others.held[over])
        batch, hands = batch.select(np.flatnonzero(~over)), hands[~over]
    return (
        Ranking._make(map(np.concatenate, zip(*rankings, strict=True))),
        Showing._make(map(np.concatenate, zip(*showings, strict=True))),
        _look_back(plies, endings),
    )


def _gain(points: Ints) -> Ints:
    return np.outer(points, [1, 1, 0])


def _showing(batch: Batch, laid: Moves) -> Showing:
    laid = laid.select(~batch.drew[laid.rows] & (size_of(batch.mover.held[laid.rows]) > 1))
    position, held = batch.position[laid.rows], batch.held_after(laid)
    clues = batch.mover.clues.select(laid.rows)
    clues.note_choice(np.arange(len(held)), MOVE_TILE[position, laid.columns], np.zeros_like(clues.odds))
    belief = chances(clues.odds, held | batch.in_pile[laid.rows], size_of(held))
    return Showing(features.of_choice(position, laid.columns, size_of(held) + 1), belief, indicators(held))


def _look_back(plies: list[Ply], endings: Floats) -> Forecasting:
    """Works from each hand's end to its start. The running values are from the opener's side."""
    blended, actual = endings.copy(), endings[:, MARGIN].copy()
    inputs, targets = [], []
    for number, ply in reversed(list(enumerate(plies))):
        side = OTHER_SIDE ** (number % 2)
        target = blended[ply.hands] * side
        outcome = actual[ply.hands] * side[MARGIN]
        target[:, SPREAD] = abs(outcome - ply.expected[:, MARGIN])
        inputs.append(ply.inputs[ply.going_on])
        targets.append(target[ply.going_on])
        gain = _gain(ply.points) + ply.regret
        blended[ply.hands] = (gain + TRACE * target + (1 - TRACE) * ply.expected) * side
        actual[ply.hands] = (gain[:, MARGIN] + outcome) * side[MARGIN]
    return Forecasting(np.concatenate(inputs), np.concatenate(targets))
