"""Matches in progress must open in every later version. Add lines to stored/, and never change one."""

import json
from pathlib import Path
from random import Random

import pytest

from apps.games.catalogue import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_a_state_stored_earlier_opens_as_it_was_and_plays_to_the_end(name):
    game, rng = GAMES[name], Random(0)
    for line in Path(__file__).with_name("stored").joinpath(f"{name}.jsonl").read_text().splitlines():
        stored = json.loads(line)
        state = game.load(stored.pop("state"))
        assert {
            "to_move": state.to_move,
            "scores": list(state.scores),
            "legal": sorted(state.legal()),
        } == stored
        while not state.over:
            if state.awaits_deal:
                state = state.deal(rng.sample(game.pack, len(game.pack)))
            state = state.play(rng.choice(state.legal()))
