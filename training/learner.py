"""Gradient descent for a `Network`."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from apps.games.domino.bots.tilesets import Floats
from apps.games.georgian.bots.network import Network

MOMENTUM, SMOOTHING = 0.9, 0.99
WEIGHT_DECAY = 0.03
STEPS_BETWEEN_AXES = 40


def new_network(widths: Sequence[int], rng: np.random.Generator) -> Network:
    layers: list[Floats] = []
    for inputs, outputs in pairwise(widths):
        weights = rng.normal(0, np.sqrt(2 / inputs), (inputs, outputs))
        layers.append(np.vstack([weights, np.zeros(outputs)]).astype(np.float32))
    layers[-1] *= 0.1
    return Network(layers)


def gradients(network: Network, activations: list[Floats], error: Floats) -> list[Floats]:
    """Of the mean loss for each layer, where `error` is each row's gradient at the outputs."""
    error = error / len(error)
    found: list[Floats] = []
    for layer, inputs in zip(network.layers[::-1], activations[-2::-1], strict=True):
        found.append(np.vstack([inputs.T @ error, np.ones(len(error), error.dtype) @ error]))
        if layer is not network.layers[0]:
            error = error @ layer[:-1].T
            error *= inputs > 0
    return found[::-1]


class Learner:
    """Changes a network in place, by SOAP: Adam along the principal axes of each layer's gradients."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._histories = [_History(layer) for layer in network.layers]

    def step(self, activations: list[Floats], error: Floats, rate: float) -> None:
        slopes = gradients(self.network, activations, error.astype(np.float32))
        for layer, slope, history in zip(self.network.layers, slopes, self._histories, strict=True):
            layer *= 1 - rate * WEIGHT_DECAY
            layer -= rate * history.direction(slope)


class _History:
    """Running averages of one layer's gradients."""

    def __init__(self, layer: Floats) -> None:
        self.steps = 0
        self.mean, self.square = np.zeros_like(layer), np.zeros_like(layer)
        self.covariances = [np.zeros((side, side), dtype=np.float32) for side in layer.shape]
        self.axes = [np.eye(side, dtype=np.float32) for side in layer.shape]

    def direction(self, slope: Floats) -> Floats:
        # Keeps the averages of an idle unit from decaying into denormal numbers, which are slow.
        slope = slope + 1e-12
        self._follow_axes(slope)
        self.steps += 1
        left, right = self.axes
        self.mean += (1 - MOMENTUM) * (slope - self.mean)
        self.square += (1 - SMOOTHING) * ((left.T @ slope @ right) ** 2 + 1e-16 - self.square)
        unbias: float = (1 - SMOOTHING**self.steps) ** 0.5 / (1 - MOMENTUM**self.steps)
        scaled = np.clip(unbias * (left.T @ self.mean @ right) / np.sqrt(self.square), -1, 1)
        direction: Floats = left @ scaled @ right.T
        return direction

    def _follow_axes(self, slope: Floats) -> None:
        if self.steps % 2 == 0:
            for covariance, rows in zip(self.covariances, (slope, slope.T), strict=True):
                covariance += (1 - SMOOTHING) * (rows @ rows.T - covariance)
        if self.steps % STEPS_BETWEEN_AXES == 0:
            self.axes = [np.linalg.eigh(covariance)[1] for covariance in self.covariances]
