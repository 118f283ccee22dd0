"""The hard bot plays for the match, which is not always to play for points."""

import numpy as np
import pytest

from apps.games.georgian.bots.lookahead import Prospects
from apps.games.georgian.bots.network import load_networks


def chance(needs, forecast, *, gained=(0, 0), end=None, riba_ends_match=True):
    prospects = Prospects(
        np.array([[gained]]),
        np.array([[forecast]], np.float32),
        np.array([[bool(end)]]),
        np.array([[end == "riba"]]),
    )
    return prospects.winning_chance(
        load_networks().outlook, np.array(needs), riba_ends_match=riba_ends_match
    ).item()


def test_an_even_start_is_an_even_chance():
    assert chance((175, 175), (0, 60, 20)) == pytest.approx(0.5, abs=0.03)


def test_a_point_matters_more_near_the_target():
    def swing(need):
        return chance((need, need), (10, 40, 15)) - chance((need, need), (-10, 40, 15))

    assert swing(20) > 1.5 * swing(175) > 0


def test_going_out_loses_if_the_opponent_is_further_past_the_target():
    assert chance((10, -15), (28, 20, 0), end="out") == 0
    assert chance((10, -15), (28, 20, 0), gained=(10, 0), end="out") == 1


def test_a_riba_decides_nothing_under_the_house_rule():
    assert chance((10, 15), (28, 20, 0), end="riba") == 1
    assert 0.5 < chance((10, 15), (28, 20, 0), end="riba", riba_ends_match=False) < 0.95
