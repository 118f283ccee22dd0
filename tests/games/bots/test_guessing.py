"""What the bots infer about the tiles that they cannot see."""

import numpy as np
import pytest

from apps.games.catalogue import GAMES
from apps.games.domino.bots.tilesets import NUMBER, mask_of, members, size_of
from apps.games.domino.tiles import PACK, TILES
from apps.games.georgian.bots.clues import chances
from apps.games.georgian.bots.imagining import gather_clues, likely_worlds
from apps.games.georgian.bots.network import load_networks
from apps.games.georgian.bots.reading import read
from apps.games.georgian.bots.worlds import sample_worlds, their_room
from apps.games.interface import Turn

NO_SIXES = "5-4 5-3 4-3 3-2 2-2 1-1 0-0"


def belief(reading):
    _, clues = gather_clues(reading, load_networks().tells)
    return chances(clues.odds, np.array([reading.unseen]), np.array([reading.their_count]))[0]


def test_the_real_hand_is_never_ruled_out(choices):
    for state in choices:
        room = their_room(read(Turn.of(state)))
        rooms = sorted(room[NUMBER[tile]] for tile in state.hand.held[1 - state.to_move])
        assert all(its_room > newer for newer, its_room in enumerate(rooms))


def test_a_world_shares_out_exactly_the_unseen_tiles(choices):
    for state in choices[::7]:
        reading = read(Turn.of(state))
        theirs, piles = sample_worlds(reading, 20, np.random.default_rng(1))
        assert (size_of(theirs) == len(state.hand.held[1 - state.to_move])).all()
        assert piles.shape == (20, len(state.hand.pile))
        assert (theirs | np.bitwise_or.reduce(piles, axis=1) == reading.unseen).all()


def test_a_player_who_drew_for_a_six_holds_none(staged):
    state = staged("6-6 6-5 6-4 5-5 4-4 3-3 1-0", NO_SIXES, "6-6, draw, draw, 6-1 left", pile="2-0 6-1")
    reading, rng = read(Turn.of(state)), np.random.default_rng(1)
    sixes = mask_of(tile for tile in PACK if 6 in tile)
    _, clues = gather_clues(reading, load_networks().tells)
    for worlds in (sample_worlds(reading, 300, rng), likely_worlds(reading, clues, 300, rng)):
        assert np.bitwise_or.reduce(worlds.theirs) == reading.unseen & ~sixes


def test_worlds_are_uniform_when_nothing_is_known(staged):
    reading = read(Turn.of(staged("6-6 6-5 6-4 5-5 4-4 3-3 1-0", NO_SIXES)))
    theirs, piles = sample_worlds(reading, 6000, np.random.default_rng(1))
    unseen = members(np.array([reading.unseen]))[0]
    assert members(theirs).mean(axis=0) == pytest.approx(unseen * 7 / 21, abs=0.025)
    assert members(piles[:, -1]).mean(axis=0) == pytest.approx(unseen / 21, abs=0.015)


def test_a_tile_that_would_have_scored_is_thought_less_likely(staged):
    state = staged("6-6 6-5 5-5 4-4 3-3 1-0 2-0", "6-1 5-4 5-3 4-3 3-2 2-2 1-1", "6-6, 6-1 left")
    held = belief(read(Turn.of(state)))
    assert held[NUMBER[TILES["6-3"]]] < held[NUMBER[TILES["6-2"]]] / 2


def test_a_forced_opening_shows_that_no_higher_double_was_dealt():
    game = GAMES["georgian"]
    order = ["6-5", "6-4", "3-1", "2-0", "1-0", "5-2", "4-0", "3-3", "6-1", "5-4", "5-3", "4-3", "3-2", "2-2"]
    order += [tile for tile in game.pack if tile not in order]
    held = belief(read(Turn.of(game.start(game.read_options({})).deal(order).play("3-3"))))
    assert held[NUMBER[TILES["4-4"]]] < 0.01 < held[NUMBER[TILES["2-2"]]]


def test_likely_worlds_follow_the_belief(staged):
    state = staged("6-6 6-5 5-5 4-4 3-3 1-0 2-0", "6-1 5-4 5-3 4-3 3-2 2-2 1-1", "6-6, 6-1 left")
    reading = read(Turn.of(state))
    _, clues = gather_clues(reading, load_networks().tells)
    worlds = likely_worlds(reading, clues, 2000, np.random.default_rng(1))
    assert members(worlds.theirs).mean(axis=0) == pytest.approx(belief(reading), abs=0.04)
