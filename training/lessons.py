"""One pass of each network over a round of self-play. Each returns its mean loss."""

import numpy as np

from apps.games.domino.bots.tilesets import Ints
from apps.games.georgian.bots.judgement import MARGIN, POINTS_PER_UNIT
from training.learner import Learner
from training.selfplay import Forecasting, Ranking, Showing

STEP_ROWS = 768
FORECAST_WEIGHTS = np.array([1, 0.1, 0.05], dtype=np.float32)


def teach_critic(learner: Learner, lesson: Forecasting, rate: float, rng: np.random.Generator) -> float:
    losses = []
    for rows in _steps(len(lesson.inputs), rng):
        activations = learner.network.activations(lesson.inputs[rows])
        error = activations[-1] - lesson.targets[rows] / POINTS_PER_UNIT
        learner.step(activations, error * FORECAST_WEIGHTS, rate)
        losses.append(np.mean(error[:, MARGIN] ** 2))
    return POINTS_PER_UNIT * float(np.sqrt(np.mean(losses)))


def teach_actor(learner: Learner, lesson: Ranking, rate: float, rng: np.random.Generator) -> float:
    """Fits only the differences between rival moves, in which the luck of the deal cancels."""
    starts = np.flatnonzero(lesson.opens_choice)
    sizes = np.diff(starts, append=len(lesson.inputs))
    losses = []
    for choices in _steps(len(starts), rng):
        choice = np.repeat(np.arange(len(choices)), sizes[choices])
        rows = (starts[choices] - np.cumsum(sizes[choices]) + sizes[choices])[choice] + np.arange(len(choice))
        activations = learner.network.activations(lesson.inputs[rows])
        error = activations[-1][:, 0] - lesson.worth[rows] / POINTS_PER_UNIT
        error -= (np.bincount(choice, error) / sizes[choices])[choice]
        learner.step(activations, error[:, None], rate)
        losses.append(np.mean(error**2))
    return POINTS_PER_UNIT * float(np.sqrt(np.mean(losses)))


def teach_tells(learner: Learner, lesson: Showing, rate: float, rng: np.random.Generator) -> float:
    losses = []
    for rows in _steps(len(lesson.inputs), rng):
        activations = learner.network.activations(lesson.inputs[rows])
        before = lesson.belief[rows]
        raised = before * np.exp(activations[-1])
        error = raised / (raised + 1.0001 - before) - lesson.held[rows]
        learner.step(activations, error, rate)
        losses.append(np.mean(error**2))
    return float(np.sqrt(np.mean(losses)))


def _steps(count: int, rng: np.random.Generator) -> list[Ints]:
    return np.array_split(rng.permutation(count), max(1, count // STEP_ROWS))
