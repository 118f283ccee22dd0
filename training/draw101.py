"""Fits the numbers of Domino 101's bots in self-play, and prints them for habits.py and outlook.py."""

from itertools import product

import numpy as np

from apps.games.domino.bots.tilesets import ALL_TILES, BITS, Floats
from apps.games.draw101.bots.batch import NOBODY, Batch, Endings
from apps.games.draw101.bots.habits import WEIGHTS, favourites, features, play_out
from apps.games.draw101.bots.outlook import margins
from apps.games.draw101.bots.positions import BARE_TABLE
from apps.games.draw101.hand import TILES_DEALT
from apps.games.draw101.match import TARGET

SEED = 1
HANDS_BY_ROUND = (5_000, 5_000, 10_000, 40_000)
MATCHES = 10_000


def dealt(seats: int, count: int, rng: np.random.Generator) -> Batch:
    """Seat 0 opens with any tile."""
    hands, piles = np.hsplit(rng.permuted(np.tile(BITS, (count, 1)), axis=1), [seats * TILES_DEALT[seats]])
    held = np.ascontiguousarray(hands.reshape(count, seats, -1).sum(axis=2, dtype=np.int32).T)
    return Batch.of(0, held, np.full(seats, ALL_TILES, dtype=np.int32), BARE_TABLE, piles)


def improved(weights: Floats, batch: Batch) -> Floats:
    """Least squares on how rival moves differ when played out in the same deal, whose luck thus cancels."""
    gram, moment = np.zeros((len(weights), len(weights))), np.zeros(len(weights))
    while len(batch):
        moves = batch.moves()
        moves = moves.only(np.flatnonzero(np.bincount(moves.rows)[moves.rows] > 1))
        outcomes = margins(play_out(batch.branches(moves), weights), batch.mover, batch.seats)
        rivals = np.bincount(moves.rows)[moves.rows]
        traits = np.array(
            [row - np.bincount(moves.rows, row)[moves.rows] / rivals for row in features(batch, moves)]
        )
        gram += traits @ traits.T
        moment += traits @ outcomes
        batch = batch.after(favourites(batch, weights))
        batch = batch.only(np.flatnonzero(~batch.ended())).after_drawing()
    return np.linalg.solve(gram, moment).astype(np.float32)


def opening_worth(endings: Endings, seats: int) -> float:
    """The opener's mean award less another seat's, and so on for the openings that it goes on to win."""
    edge = np.select([endings.winner == 0, endings.winner == NOBODY], [1, 0], -1 / (seats - 1))
    return float((edge * endings.award).mean() / (1 - edge.mean()))


def race(endings: Endings, seats: int, rng: np.random.Generator) -> tuple[int, float]:
    """The likeliest `slack` and `power`, over matches strung together from these hands."""
    needs, opener = np.full((MATCHES, seats), TARGET), np.zeros(MATCHES, dtype=int)
    seen = []
    while len(rows := np.flatnonzero(needs.min(axis=1) > 0)):
        seen.append((rows, needs[rows]))
        hands = rng.choice(np.flatnonzero(endings.winner != NOBODY), len(rows))
        opener[rows] = (opener[rows] + endings.winner[hands]) % seats
        needs[rows, opener[rows]] -= endings.award[hands]
    matches, stood = map(np.concatenate, zip(*seen, strict=True))
    winners = needs.argmin(axis=1)[matches]

    def likelihood(fit: tuple[int, float]) -> float:
        odds = (stood + fit[0]) ** -fit[1]
        return float(np.log(odds[np.arange(len(odds)), winners] / odds.sum(axis=1)).sum())

    return max(product(range(20, 201, 20), (halves / 2 for halves in range(2, 16))), key=likelihood)


def main() -> None:
    rng = np.random.default_rng(SEED)
    columns = []
    for seats in TILES_DEALT:
        weights = np.eye(len(WEIGHTS), dtype=np.float32)[0]
        for hands in HANDS_BY_ROUND:
            weights = improved(weights, dealt(seats, hands, rng))
        columns.append(weights)
        endings = play_out(dealt(seats, HANDS_BY_ROUND[-1], rng), weights)
        print(f"{seats} seats: opening {opening_worth(endings, seats):.1f}, race {race(endings, seats, rng)}")
    for name, row in zip(WEIGHTS, np.array(columns).T, strict=True):
        label = f'"{name}":'
        print(f"    {label:30}({', '.join(f'{weight:6.2f}' for weight in row)}),")


if __name__ == "__main__":
    main()
