import sys

import numpy as np
import pytest

from apps.games.georgian.bots.network import WEIGHTS, Network, load_networks
from training import __main__ as command
from training import course, outlook, selfplay
from training.learner import Learner, gradients, new_network


def shapes(networks):
    return [[layer.shape for layer in network.layers] for network in networks]


def test_gradients_match_finite_differences():
    rng = np.random.default_rng(1)
    network = Network([layer.astype(np.float64) for layer in new_network([3, 5, 2], rng).layers])
    inputs = rng.normal(size=(4, 3))
    activations = network.activations(inputs)
    for layer, slope in zip(network.layers, gradients(network, activations, activations[-1]), strict=True):
        for index in np.ndindex(layer.shape):
            before = (network(inputs) ** 2).sum() / 8
            layer[index] += 1e-7
            assert ((network(inputs) ** 2).sum() / 8 - before) / 1e-7 == pytest.approx(slope[index], abs=1e-5)
            layer[index] -= 1e-7


def test_the_learner_fits_a_curve():
    rng = np.random.default_rng(1)
    learner = Learner(new_network([2, 16, 1], rng))
    inputs = rng.normal(size=(200, 2)).astype(np.float32)
    wanted = abs(inputs[:, :1]) - inputs[:, 1:]
    for _ in range(300):
        activations = learner.network.activations(inputs)
        learner.step(activations, activations[-1] - wanted, 0.01)
    assert abs(learner.network(inputs) - wanted).mean() < 0.1


def test_the_shipped_critic_forecasts_self_play():
    networks = load_networks()
    *_, (inputs, targets) = selfplay.play(networks, 100, np.random.default_rng(1))
    missed = 20 * networks.critic(inputs)[:, 0] - targets[:, 0]
    assert missed.std() < targets[:, 0].std() / 2


def test_match_chances_follow_from_how_hands_end():
    # Half the time the opener scores a step and opens again; otherwise the other player does.
    hands = outlook.Sequels(None, np.array([1, 0]), np.array([0, 1]), np.array([True, False]))
    table = outlook.opener_chances(hands)
    assert (table[1, 1], table[1, 2], table[3, 1]) == (0.5, 0.75, 0.125)


@pytest.mark.slow
def test_a_seed_gives_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(course, "HANDS_A_ROUND", 16)
    monkeypatch.setattr(outlook, "FURTHEST_NEED", 5)
    monkeypatch.setattr(command, "OUTLOOK_HANDS_A_ROUND", 5)

    def train(seed, name):
        out = tmp_path / name
        monkeypatch.setattr(sys, "argv", ["training", "--rounds", "2", "--seed", seed, "--out", str(out)])
        command.main()
        return np.concatenate([layer.ravel() for network in load_networks(out) for layer in network.layers])

    first = train("1", "first")
    assert np.array_equal(first, train("1", "again"))
    assert not np.array_equal(first, train("2", "other"))


def test_the_shipped_weights_are_small_and_of_the_shape_that_training_makes():
    assert WEIGHTS.stat().st_size < 2_000_000
    assert shapes(load_networks()) == shapes(course.untrained(np.random.default_rng(1)))
