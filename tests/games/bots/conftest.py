from random import Random

import pytest

from apps.games.catalogue import GAMES

GAME = GAMES["georgian"]


def random_matches(options, count):
    """Every state of some matches played at random."""
    rng = Random(str(options))
    for _ in range(count):
        state = GAME.start(GAME.read_options({"target": 75, **options}))
        while not state.over:
            if state.awaits_deal:
                state = state.deal(rng.sample(GAME.pack, len(GAME.pack)))
            else:
                state = state.play(rng.choice(state.legal()))
            yield state


@pytest.fixture(scope="session")
def states():
    """Under the default rules, and then under both house rules."""
    return [*random_matches({}, 12), *random_matches({"stavka": "enclosed", "riba_ends_match": False}, 12)]


@pytest.fixture(scope="session")
def choices(states):
    return [state for state in states if len(state.legal()) > 1]


@pytest.fixture
def staged():
    """A hand in mid-match, opened by seat 0. Tiles not named fill the pile, after those in `pile`."""

    def stage(first, second, moves="", pile="", scores=(0, 0), **options):
        order = f"{first} {second} {pile}".split()
        order += [tile for tile in GAME.pack if tile not in order]
        state = GAME.start(GAME.read_options(options), {"scores": list(scores), "opener": 0}).deal(order)
        for move in filter(None, moves.split(", ")):
            state = state.play(move)
        return state

    return stage
