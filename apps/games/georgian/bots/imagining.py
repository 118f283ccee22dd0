"""From one seat's view to a batch of whole games that it might be in."""

from itertools import groupby

import numpy as np

from apps.games.domino.bots.tilesets import ALL_TILES, BY_WEIGHT, Floats, Ints, indicators
from apps.games.domino.moves import DRAW, PASS
from apps.games.domino.tiles import forced_opening
from apps.games.georgian.bots import features
from apps.games.georgian.bots.batch import Batch, Side
from apps.games.georgian.bots.clues import Clues, chances
from apps.games.georgian.bots.network import Network
from apps.games.georgian.bots.positions import FITTING, MOVE_BIT, MOVE_TILE
from apps.games.georgian.bots.reading import Reading
from apps.games.georgian.bots.worlds import Worlds, sample_worlds
from apps.games.georgian.hand import TILES_DEALT

CANDIDATES_A_WORLD = 8
RAKING_PASSES = 4
NEARLY_RULED_OUT = 1e-3
"""Not zero: a record that begins mid-match looks like a first hand, yet may open with any tile."""
_ONLY = np.zeros(1, dtype=np.int32)


def gather_clues(reading: Reading, tells: Network) -> tuple[Clues, Clues]:
    """About my hand and about theirs, as a `Batch` that had played this hand would hold them."""
    clues = {mine: Clues.at_deal(1) for mine in (True, False)}
    counts = dict.fromkeys(clues, TILES_DEALT)
    off_table = ALL_TILES
    for number, (mine, events) in enumerate(groupby(reading.steps, key=lambda step: step.mine)):
        steps = list(events)
        position, column = steps[-1].position, steps[-1].column
        count, draws = np.array([counts[mine]]), sum(step.move == DRAW for step in steps)
        if steps[0].column is None:
            kept = draws - (steps[-1].move != PASS)
            clues[mine].note_lack(_ONLY, off_table & ~FITTING[[position]], count, np.array([kept]))
        elif number == 0 and reading.first_hand:
            for hand in clues.values():
                hand.odds[0, _outranking(int(MOVE_TILE[position, column]))] = NEARLY_RULED_OUT
            clues[mine].note_choice(_ONLY, MOVE_TILE[[position], column], np.zeros_like(clues[mine].odds))
        else:
            shown = tells(features.of_choice(np.array([position]), np.array([column]), count))
            clues[mine].note_choice(_ONLY, MOVE_TILE[[position], column], shown)
        counts[mine] += draws
        if column is not None:
            counts[mine] -= 1
            off_table ^= int(MOVE_BIT[position, column])
    return clues[True], clues[False]


def _outranking(opening: int) -> list[bool]:
    return [forced_opening([tile, BY_WEIGHT[opening]]) == tile for tile in BY_WEIGHT]


def likely_worlds(reading: Reading, clues: Clues, count: int, rng: np.random.Generator) -> Worlds:
    """Possible worlds, chosen so that the opponent holds each tile as often as the clues suggest."""
    possible = sample_worlds(reading, count * CANDIDATES_A_WORLD, rng)
    belief = chances(clues.odds, np.array([reading.unseen]), np.array([reading.their_count]))[0]
    hands, kinds, repeats = np.unique(possible.theirs, return_inverse=True, return_counts=True)
    weights = _rake(indicators(hands), repeats, belief)[kinds]
    # Evenly spaced picks, through worlds sorted by hand, vary less than independent ones.
    order = np.argsort(kinds, kind="stable")
    reach = np.cumsum(weights[order])
    picks = order[np.searchsorted(reach, (np.arange(count) + rng.random()) / count * reach[-1])]
    picks = rng.permutation(picks)
    return Worlds(possible.theirs[picks], rng.permuted(possible.piles[picks], axis=1))


def _rake(hands: Floats, repeats: Ints, wanted: Floats) -> Floats:
    weights: Floats = np.ones(len(hands))
    for _ in range(RAKING_PASSES):
        found = (weights * repeats) @ hands / (weights @ repeats)
        weights *= np.exp(hands @ (0.7 * (_log_odds(wanted) - _log_odds(found))))
        weights /= weights.max()
    return weights


def _log_odds(chance: Floats) -> Floats:
    return np.log((chance + 1e-3) / (1 + 1e-3 - chance))


def imagine(reading: Reading, mine: Clues, theirs: Clues, worlds: Worlds) -> Batch:
    """A game for each world, with me about to lay."""
    each = np.zeros_like(worlds.theirs)
    return Batch(
        mover=Side(each + reading.held, mine.select(each)),
        waiter=Side(worlds.theirs.copy(), theirs.select(each)),
        position=each + reading.position,
        piles=worlds.piles,
        in_pile=reading.unseen ^ worlds.theirs,
        drew=np.full(len(each), bool(reading.steps) and reading.steps[-1].move == DRAW),
    )
