"""The bots of Gur 9."""

import json
from dataclasses import replace
from random import Random

import pytest

from apps.games.gur9.bots import BOTS
from apps.games.gur9.bots.judgement import DELAY, WIN, judge
from apps.games.gur9.bots.search import UNBOUNDED, Search, steps
from apps.games.gur9.moves import MOVES
from apps.games.interface import Turn
from tests.games.gur9_positions import MIDDLE_GAME, THREE_AGAINST_FOUR, drawn, opened

# The real one, with a budget that suits an everyday test.
HARD = replace(BOTS["hard"], nodes=1_500)
LEVELS = {"easy": BOTS["easy"], "medium": BOTS["medium"], "hard": HARD}
FAR_BEHIND = """
    O-----.-----X
    | X---.---X |
    | | X-.-O | |
    .-.-.   X-.-.
    | | O-.-X | |
    | O---.---X |
    .-----X-----.
"""


def choice(bot, match, seed=0):
    return bot(Turn.of(match), Random(seed))


def random_game(seed):
    rng, match = Random(seed), opened()
    while not match.over:
        yield match
        match = match.play(choice(BOTS["easy"], match, rng.random()))


def as_mover(position):
    return position.stones[position.turn], position.stones[1 - position.turn], sum(position.in_hand)


def whole_turns(position):
    for move in position.legal():
        after = position.play(MOVES[move])
        yield from whole_turns(after) if after.removing else [after]


def minimax(position, depth, ahead=0):
    if position.stones_left(position.turn) < 3 or not position.legal():
        return ahead * DELAY - WIN
    if depth == 0:
        return judge(*as_mover(position), ahead)
    return max(-minimax(after, depth - 1, ahead + 1) for after in whole_turns(position))


@pytest.mark.parametrize("name", LEVELS)
def test_a_choice_is_legal_and_depends_on_the_view_and_the_seed_alone(name):
    bot = LEVELS[name]
    turns = [Turn.of(match) for match in random_game(1)][::5]
    chosen = [bot(turn, Random(7)) for turn in turns]
    assert all(move in turn.legal for move, turn in zip(chosen, turns, strict=True))
    copies = [replace(turn, view=json.loads(json.dumps(turn.view))) for turn in turns]
    assert [bot(turn, Random(7)) for turn in reversed(copies)] == chosen[::-1]


@pytest.mark.parametrize("name", LEVELS)
def test_games_vary_with_the_seed(name):
    assert len({choice(LEVELS[name], opened(), seed) for seed in range(8)}) > 2


def test_the_search_sees_the_same_turns_as_the_rules():
    positions = [match.position for seed in range(4) for match in random_game(seed)]
    assert any(position.flies(position.turn) for position in positions)
    for position in (position for position in positions if not position.removing):
        own, other, to_place = as_mover(position)
        searched = [(other ^ removed, own ^ change) for change, removed in steps(own, other, to_place)]
        assert sorted(searched) == sorted(as_mover(after)[:2] for after in whole_turns(position))


def test_pruning_and_the_table_keep_the_worth_that_minimax_finds(monkeypatch):
    monkeypatch.setattr("apps.games.gur9.bots.search.TRIED_IN_FULL", 1_000)
    for match in list(random_game(2))[::4]:
        if not match.position.removing:
            search = Search(10**6, match.to_move, [])
            for depth in (1, 2, 3) if len(match.legal()) <= 10 else (1, 2):
                worth = search.worth(*as_mover(match.position), 0, 0, depth, -UNBOUNDED, UNBOUNDED)
                assert worth == minimax(match.position, depth)


def test_the_search_keeps_to_its_budget(monkeypatch):
    visits = []
    worth = Search.worth
    monkeypatch.setattr(Search, "worth", lambda *node: visits.append(node) or worth(*node))
    choice(HARD, opened("d6 b4"))
    assert HARD.nodes <= len(visits) < HARD.nodes + 100


@pytest.mark.parametrize("bot", [*LEVELS.values(), BOTS["greedy"]])
def test_a_win_at_once_is_taken(bot):
    match = drawn(THREE_AGAINST_FOUR, "c3-g7", "xd1")
    assert choice(bot, match) in {"f6-b4", "b2-d6"}


@pytest.mark.parametrize("bot", [LEVELS["medium"], HARD, BOTS["greedy"]])
def test_the_stone_removed_is_the_only_one_that_saves_the_game(bot):
    closed = drawn(THREE_AGAINST_FOUR, "c3-g7")
    assert {choice(bot, closed, seed) for seed in range(4)} == {"xb6"}


def test_easy_closes_every_mill_but_blocks_only_some():
    assert {choice(BOTS["easy"], drawn(MIDDLE_GAME), seed) for seed in range(20)} == {"g4-g7"}
    blocks = sum(choice(BOTS["easy"], opened("a7 b2 d7"), seed) == "g7" for seed in range(100))
    assert 45 < blocks < 80


def test_hard_takes_a_draw_by_repetition_when_far_behind():
    there_and_back = ("d1-g1", "a7-a4", "g1-d1", "a4-a7")
    brink = drawn(FAR_BEHIND, *(there_and_back * 2)[:-1], turn=1)
    assert brink.play(choice(HARD, brink)).hand_report()["end"] == "repetition"


def test_hard_does_not_repeat_when_far_ahead():
    there_and_back = ("a7-a4", "g7-g4", "a4-a7", "g4-g7")
    brink = drawn(FAR_BEHIND, *(there_and_back * 2)[:-1])
    assert brink.view(1)["repeating"] == ["g4-g7"]
    assert all(choice(HARD, brink, seed) != "g4-g7" for seed in range(4))


def test_on_the_hundredth_move_the_search_knows_that_only_a_mill_plays_on():
    def worth(quiet):
        position = drawn(FAR_BEHIND).position
        return Search(10**6, 0, []).worth(*as_mover(position), quiet, 0, 2, -UNBOUNDED, UNBOUNDED)

    assert worth(quiet=0) < -300 < -50 < worth(quiet=99) < 0
