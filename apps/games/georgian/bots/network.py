"""Small fully connected networks, and the file that holds their weights."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from apps.games.domino.bots.tilesets import Floats

WEIGHTS = Path(__file__).with_name("weights.npz")


@dataclass(frozen=True)
class Network:
    layers: list[Floats]
    """A matrix each, whose last row is the bias. All but the last layer are rectified."""

    def __call__(self, inputs: Floats) -> Floats:
        return self.activations(inputs)[-1]

    def activations(self, inputs: Floats) -> list[Floats]:
        values = [inputs]
        for layer in self.layers:
            sums = values[-1] @ layer[:-1]
            sums += layer[-1]
            if layer is not self.layers[-1]:
                sums *= sums > 0
            values.append(sums)
        return values


class Networks(NamedTuple):
    actor: Network
    """Ranks moves from what the mover can see."""
    critic: Network
    """Sees both hands, and forecasts the rest of the hand between two actors."""
    tells: Network
    """How a move changes the odds that its maker holds each tile."""
    outlook: Network
    """Turns the score and the critic's forecast into the odds of winning the match."""

    def as_stored(self) -> "Networks":
        """Rounded as `save` rounds them."""
        return Networks._make(
            Network([layer.astype(np.float16).astype(np.float32) for layer in network.layers])
            for network in self
        )

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}.{depth}": layer.astype(np.float16)
            for name, network in self._asdict().items()
            for depth, layer in enumerate(network.layers)
        }
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)


@cache
def load_networks(path: Path = WEIGHTS) -> Networks:
    # Once glibc has freed a block this large it keeps smaller ones, instead of mapping each array afresh.
    np.empty(30_000_000, dtype=np.uint8)
    with np.load(path, allow_pickle=False) as stored:
        return Networks._make(
            Network([stored[key].astype(np.float32) for key in sorted(stored) if key.startswith(f"{name}.")])
            for name in Networks._fields
        )
