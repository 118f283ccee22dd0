"""The bots play on tables and arrays of their own. These must agree with the engine."""

from random import Random

import numpy as np
import pytest

from apps.games.domino.bots.tilesets import mask_of
from apps.games.domino.moves import DRAW
from apps.games.georgian.bots import flat
from apps.games.georgian.bots.awards import award
from apps.games.georgian.bots.batch import Moves
from apps.games.georgian.bots.imagining import gather_clues, imagine
from apps.games.georgian.bots.judgement import OPENING_WORTH
from apps.games.georgian.bots.lookahead import look_ahead
from apps.games.georgian.bots.network import load_networks
from apps.games.georgian.bots.positions import FITTING, MOVE_POINTS, MOVE_TILE, MOVE_TO, moves_of
from apps.games.georgian.bots.reading import read
from apps.games.georgian.bots.worlds import Worlds
from apps.games.interface import Turn


def true_world(state):
    hand = state.hand
    pile = [mask_of([tile]) for tile in reversed(hand.pile)]
    return Worlds(np.array([mask_of(hand.held[1 - hand.turn])], np.int32), np.array([pile], np.int32))


def true_batch(state):
    reading = read(Turn.of(state))
    return imagine(reading, *gather_clues(reading, load_networks().tells), true_world(state))


def greediest(state):
    """Of equally greedy placements, playouts take the one that leads to the highest-numbered position."""
    if state.legal() == (DRAW,):
        return DRAW
    reading = read(Turn.of(state))
    tables = [table[reading.position] for table in (MOVE_POINTS, MOVE_TILE, MOVE_TO)]
    return max(state.legal(), key=lambda move: [table[reading.columns[move]] for table in tables])


def lead(state, seat):
    return state.scores[seat] - state.scores[1 - seat]


def test_the_tables_offer_and_score_the_engines_moves(choices):
    for state in choices:
        reading = read(Turn.of(state))
        _, offered = moves_of(np.array([reading.position]), np.array([reading.held]))
        assert offered.tolist() == reading.distinct_columns.tolist()
        for move, column in reading.columns.items():
            hand = state.hand.play(move)
            assert MOVE_POINTS[reading.position, column] == hand.log[len(state.hand.log)].points
            fitting = FITTING[MOVE_TO[reading.position, column]]
            off_table = [*hand.held[0], *hand.held[1], *hand.pile]
            assert fitting & mask_of(off_table) == mask_of(filter(hand.chain.ends_for, off_table))


def test_the_award_is_the_engines(states):
    ended = [state.hand for state in states if state.hand.ending]
    assert {hand.ending.kind for hand in ended} == {"out", "blocked"}
    first, second = (np.array([mask_of(hand.held[seat]) for hand in ended]) for seat in (0, 1))
    expected = [hand.ending.award * (1 if hand.ending.winner == 0 else -1) for hand in ended]
    assert award(first, second).tolist() == expected


@pytest.mark.parametrize(
    ("mine", "theirs", "paid"),
    [([], [(0, 0)], 10), ([(0, 0)], [], -10), ([(0, 0)], [(2, 1)], 5), ([(3, 0)], [(2, 1)], 0)],
)
def test_the_award_in_rare_endings(mine, theirs, paid):
    assert award(np.array([mask_of(mine)]), np.array([mask_of(theirs)])) == [paid]


def test_a_playout_is_the_hand_that_the_engine_would_play(choices):
    for state in choices[::9]:
        seat, move, reading = state.to_move, state.legal()[-1], read(Turn.of(state))
        end = state.play(move)
        while end.to_move is not None:
            end = end.play(greediest(end))
        opener = end.hand.turn if end.hand.ending.winner is None else end.hand.ending.winner
        expected = lead(end, seat) - lead(state, seat) + (6 if opener == seat else -6)
        assert flat.play_out(reading, np.array([reading.columns[move]]), true_world(state)) == expected


def test_a_batch_keeps_step_with_the_engine_and_with_clues_read_from_the_view(choices):
    tells, rng = load_networks().tells, Random(1)
    openings = [state for state in choices if state.hand.chain is None]
    for state in openings[::4]:
        batch = true_batch(state)
        while state.to_move is not None:
            assert not batch.over()
            seat = state.to_move
            while state.to_move == seat and state.legal() == (DRAW,):
                state = state.play(DRAW)
            if state.to_move is None or batch.mover.held & mask_of(state.hand.held[state.to_move]) == 0:
                batch.draw()
                batch.lay(batch.moves(), tells)
                continue
            batch.draw()
            expected = true_batch(state)
            assert (batch.mover.held, batch.in_pile) == (expected.mover.held, expected.in_pile)
            np.testing.assert_allclose(batch.belief(), expected.belief(), atol=1e-4)
            move = rng.choice(state.legal())
            batch.lay(Moves(np.array([0]), np.array([read(Turn.of(state)).columns[move]])), tells)
            state = state.play(move)
        assert batch.over()


def test_looking_ahead_counts_a_finished_hand_exactly(choices):
    checked = 0
    for state in choices:
        for move in state.legal():
            end = state.play(move)
            if end.to_move is not None or end.hand.ending.winner is None:
                continue
            column = read(Turn.of(state)).columns[move]
            prospects = look_ahead(load_networks(), true_batch(state), np.array([column]), turns=2)
            seat = state.to_move
            opening = OPENING_WORTH if end.hand.ending.winner == seat else -OPENING_WORTH
            assert (prospects.margin() == lead(end, seat) - lead(state, seat) + opening).all()
            checked += 1
    assert checked > 10
