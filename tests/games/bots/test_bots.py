import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from apps.games.arena import compare
from apps.games.georgian.bots import BOTS
from apps.games.georgian.bots.learned import Intuition, Search, contenders
from apps.games.interface import Turn

OPPOSING = "6-1 5-4 5-3 4-3 3-2 2-2 1-1"
FLAT_PICKS = "0 5 1 0 0 1 0 0 0 1 1 2 2 0 0 2 0 1 1 2 2 1 1 0 0 1 0 3 3 0 2 0 5 0 0"


def with_other_secrets(state, rng):
    """The same table, with the opponent's hand and the pile shuffled together."""
    hand = state.hand
    mine, theirs = hand.held[hand.turn], hand.held[1 - hand.turn]
    hidden = rng.sample(theirs + hand.pile, len(theirs + hand.pile))
    held = (mine, tuple(hidden[: len(theirs)]))
    swapped = replace(hand, held=held[:: -1 if hand.turn else 1], pile=tuple(hidden[len(theirs) :]))
    return replace(state, hand=swapped)


def choose(bot, state, seed=1):
    return bot(Turn.of(state), Random(seed))


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_moves_legally_under_every_rule(name, states):
    for state in [state for state in states if state.legal()][::61]:
        assert choose(BOTS[name], state) in state.legal()


@pytest.mark.parametrize("name", BOTS)
def test_a_choice_follows_from_the_view_and_the_seed_whatever_is_hidden(name, choices):
    rng = Random(1)
    pairs = [(state, with_other_secrets(state, rng)) for state in choices[::60]]
    assert sum(state != other for state, other in pairs) > 10
    for seed, (state, other) in enumerate(pairs):
        assert choose(BOTS[name], other, seed) == choose(BOTS[name], state, seed)


def test_greedy_takes_the_most_points_and_then_the_heaviest_tile(staged):
    mine = "6-6 6-5 6-4 6-3 1-0 2-1 5-1"
    assert choose(BOTS["greedy"], staged(mine, OPPOSING, "6-6, 6-1 left")) == "6-4 right"
    assert choose(BOTS["greedy"], staged(mine, OPPOSING)) == "6-6"


def test_easy_overlooks_small_scores_but_not_big_ones(staged):
    five = staged("6-6 6-5 6-4 6-3 1-0 2-1 5-1", OPPOSING, "6-6, 6-1 left")
    fifteen = staged("6-6 6-5 6-2 6-3 1-0 3-1 5-1", OPPOSING, "6-6, 6-1 left")
    assert 20 < [choose(BOTS["easy"], five, seed) for seed in range(40)].count("6-4 right") < 40
    assert {choose(BOTS["easy"], fifteen, seed) for seed in range(40)} == {"3-1 left"}


@pytest.mark.slow
def test_medium_outplays_easy():
    assert compare("georgian", "medium", "easy", matches=40, seed=1)["win_rate"] > 0.6


def test_flat_still_makes_the_choices_it_was_measured_with(choices):
    picks = [state.legal().index(choose(BOTS["flat"], state)) for state in choices[::25]]
    assert " ".join(map(str, picks)) == FLAT_PICKS


def test_out_of_time_hard_plays_the_actors_favourite(choices):
    sample = choices[::35]
    favourites = [choose(Intuition(blur=0), state) for state in sample]
    assert [choose(Search(safety_seconds=0), state) for state in sample] == favourites
    assert [choose(Search(), state) for state in sample] != favourites


def test_weighing_values_every_placement_in_points(staged):
    state = staged("6-6 6-5 6-2 6-3 1-0 3-1 5-1", OPPOSING, "6-6, 6-1 left")
    worths = Search().weigh(Turn.of(state), Random(1))
    assert tuple(worths) == state.legal()
    best, second, *_ = sorted(worths, key=worths.get, reverse=True)
    assert (best, worths[best].error) == ("3-1 left", 0)
    assert 0 < 2 * worths[second].error < worths[best].points - worths[second].points < 25


def test_a_draw_has_nothing_to_weigh(states):
    drawing = next(state for state in states if state.legal() == ("draw",))
    assert Search().weigh(Turn.of(drawing), Random(1)) == {}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_a_fresh_worker_runs_one_thread():
    script = "import os, apps.games.georgian.bots; print(len(os.listdir('/proc/self/task')))"
    plain = {name: value for name, value in os.environ.items() if not name.endswith("_THREADS")}
    assert subprocess.check_output([sys.executable, "-c", script], env=plain, text=True) == "1\n"


def test_only_moves_that_may_yet_pass_the_leader_get_another_round():
    luck = np.random.default_rng(1).normal(0, 0.1, (3, 100))
    luck -= luck.mean(axis=1, keepdims=True)
    hopeless, close, leader = 0.4 + luck[0], 0.495 + luck[1], 0.5 + luck[2]
    assert contenders(np.array([hopeless, close, leader])).tolist() == [2, 1]
    # The same luck in every world leaves no doubt, however small the gap.
    assert contenders(np.array([leader - 0.005, leader, leader])).tolist() == [1]
