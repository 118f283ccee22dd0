"""The rules of Gur 9."""

import json
from dataclasses import replace
from random import Random

import pytest

from apps.games.errors import BadDeal, BadSetup, IllegalMove
from apps.games.gur9.game import Gur9
from apps.games.gur9.points import LINES, NEIGHBOURS, POINTS, named, names
from tests.games.gur9_positions import (
    MIDDLE_GAME,
    THREE_AGAINST_FOUR,
    after_quiet_moves,
    drawn,
    opened,
    played,
    wandered,
)

GAME = Gur9()
THERE_AND_BACK = ("e5-d5", "d1-a1", "d5-e5", "a1-d1")
PLACED_WITHOUT_A_MILL = "a7 d7 g7 g4 g1 d1 a1 a4 d6 b6 f4 f6 d2 f2 b4 b2 c5 e3"
ALL_IN_MILLS = """
    O-----O-----.
    | X---.---. |
    | | .-.-O | |
    .-X-.   .-.-O
    | | O-.-. | |
    | X---X---X |
    .-----.-----.
"""
NEARLY_SHUT_IN = """
    X-----X-----X
    | .---O---. |
    | | .-.-. | |
    X-O-.   .-O-.
    | | .-.-. | |
    | .---.---. |
    O-----.-----O
"""


def sequences(match, depth):
    if depth == 1:
        return len(match.legal())
    return sum(sequences(match.play(move), depth - 1) for move in match.legal())


class TestTheBoard:
    def test_it_has_24_points_16_lines_and_32_steps(self):
        assert (len(POINTS), len(set(LINES))) == (24, 16)
        assert sum(neighbours.bit_count() for neighbours in NEIGHBOURS.values()) == 2 * 32

    @pytest.mark.parametrize(
        ("point", "neighbours"), [("a7", "a4 d7"), ("d6", "b6 d5 d7 f6"), ("c4", "b4 c3 c5")]
    )
    def test_no_step_is_diagonal_or_crosses_the_middle(self, point, neighbours):
        assert names(NEIGHBOURS[POINTS[point]]) == neighbours.split()

    @pytest.mark.parametrize(
        ("depth", "count"),
        [(1, 24), (2, 552), (3, 12_144), (4, 255_024), pytest.param(5, 5_100_480, marks=pytest.mark.slow)],
    )
    def test_the_published_counts_of_move_sequences(self, depth, count):
        assert sequences(GAME.start({}).deal(()), depth) == count


class TestTheStart:
    def test_a_match_awaits_one_empty_deal_and_then_seat_0(self):
        waiting = GAME.start({})
        assert (waiting.awaits_deal, waiting.legal(), waiting.view(0)["hand_number"]) == (True, (), 0)
        assert waiting.deal(()).to_move == 0
        with pytest.raises(IllegalMove, match="not begun"):
            waiting.play("a7")

    def test_nothing_else_is_dealt(self):
        with pytest.raises(BadDeal, match="nothing is dealt"):
            GAME.start({}).deal(["6-6"])
        with pytest.raises(BadDeal, match="only one hand"):
            opened().deal(())

    def test_a_record_cannot_begin_midway(self):
        with pytest.raises(BadSetup, match="empty board"):
            GAME.start({}, {"scores": [0, 0], "opener": 1})


class TestMoving:
    def test_stones_slide_once_all_eighteen_are_placed(self):
        match = opened(PLACED_WITHOUT_A_MILL)
        assert (match.to_move, match.view(0)["in_hand"]) == (0, [0, 0])
        assert sorted(match.legal()) == ["b4-c4", "c5-c4", "c5-d5", "d2-d3", "d6-d5", "f4-e4"]

    def test_only_the_player_with_three_stones_flies(self):
        assert len(drawn(THREE_AGAINST_FOUR).legal()) == 3 * 17
        assert len(drawn(THREE_AGAINST_FOUR, turn=1).legal()) == 9
        assert drawn(THREE_AGAINST_FOUR).view(None)["flying"] == [True, False]

    def test_three_on_the_board_do_not_fly_while_more_are_in_hand(self):
        view = opened("a7 b6 d1 f2 g4 c5").view(0)
        assert view["flying"] == [False, False]

    @pytest.mark.parametrize(
        ("match", "move", "reason"),
        [
            (opened("a7"), "a7", "already a stone on a7"),
            (opened("a7 b6"), "a7-d7", "until all are placed"),
            (opened("a7 b6"), "xb6", "only after closing a mill"),
            (opened(), "d4", "no point d4"),
            (opened(), "a7-h7", "no point h7"),
            (opened(), "pass", "'pass' is not a move"),
            (drawn(MIDDLE_GAME), "g1", "must be moved"),
            (drawn(MIDDLE_GAME), "d1-g1", "no stone on d1"),
            (drawn(MIDDLE_GAME), "a7-a7", "already a stone on a7"),
            (drawn(MIDDLE_GAME), "a7-a1", "a1 is not next to a7"),
            (drawn(MIDDLE_GAME, "g4-g7"), "e5-d5", "must be removed"),
            (drawn(MIDDLE_GAME, "g4-g7"), "xa7", "opponent has no stone on a7"),
            (drawn(MIDDLE_GAME, "g4-g7"), "xb4", "b4 is in a mill"),
        ],
    )
    def test_a_refusal_says_why(self, match, move, reason):
        with pytest.raises(IllegalMove, match=reason):
            match.play(move)

    @pytest.mark.parametrize(
        ("typed", "move"),
        [(" A7\n", "a7"), ("a7 \u2013 D7", "a7-d7"), ("X a7", "xa7"), ("Go on", "Go on")],
    )
    def test_a_move_is_read_however_it_was_typed(self, typed, move):
        assert GAME.standard_name(typed) == move


class TestMills:
    def test_the_same_player_removes_a_stone_that_is_not_in_a_mill(self):
        match = drawn(MIDDLE_GAME, "g4-g7")
        assert (match.to_move, match.legal()) == (0, ("xd1", "xf6"))
        assert match.view(0)["mills"] == [[["a7", "d7", "g7"]], [["b2", "b4", "b6"]]]
        after = match.play("xf6")
        assert (after.to_move, after.view(0)["stones"][1]) == (1, ["b2", "b4", "b6", "d1"])

    def test_any_stone_may_go_when_all_are_in_mills(self):
        assert drawn(ALL_IN_MILLS, "g4-g7").legal() == ("xb2", "xb4", "xb6", "xd2", "xf2")

    def test_two_mills_at_once_remove_one_stone(self):
        match = opened("d7 b6 g7 f6 a4 b2 a1 f2 a7")
        assert len(match.view(0)["mills"][0]) == 2
        assert match.play("xb6").to_move == 1

    def test_a_mill_may_be_opened_and_closed_again(self):
        match = drawn(MIDDLE_GAME, "g4-g7", "xf6", "d1-a1", "g7-g4", "a1-d1", "g4-g7")
        assert match.legal() == ("xd1",)

    def test_a_standing_mill_removes_nothing_more(self):
        assert drawn(MIDDLE_GAME, "d1-a1", turn=1).to_move == 0

    def test_a_stone_that_slides_along_a_line_does_not_count_twice_in_it(self):
        assert drawn(MIDDLE_GAME, "d7-g7").to_move == 1

    def test_a_removal_gets_a_turn_of_its_own_on_the_clock(self):
        assert not any(map(GAME.extends_turn, ("g4-g7", "xf6")))


class TestLosing:
    def test_with_two_stones(self):
        closed = drawn(THREE_AGAINST_FOUR, "c3-g7", "xd1", "f6-b4")
        assert not closed.over
        match = closed.play("xa7")
        assert (match.winners, match.to_move, match.legal(), match.scores) == ((1,), None, (), (0, 0))
        assert match.view(0)["result"] == {"end": "two_stones", "winner": 1}
        with pytest.raises(IllegalMove, match="already over"):
            match.play("d7-a7")

    def test_stones_in_hand_count(self):
        match = opened("a7 b6 d7 f2 g7 xb6")
        assert (match.over, match.view(0)["stones"][1]) == (False, ["f2"])

    def test_with_no_move(self):
        match = drawn(NEARLY_SHUT_IN, "f4-g4")
        assert (match.winners, match.hand_report()) == ((0,), {"end": "no_move", "winner": 0})

    def test_with_no_move_as_soon_as_the_last_stone_is_placed(self):
        match = drawn(NEARLY_SHUT_IN.translate(str.maketrans("OX", "XO")), turn=1, in_hand=(0, 1))
        assert match.play("g4").hand_report() == {"end": "no_move", "winner": 1}

    def test_being_shut_in_on_the_opponents_turn_is_no_loss(self):
        shut_in = drawn(NEARLY_SHUT_IN, "f4-g4").position
        assert not replace(opened(), position=shut_in._replace(turn=0)).over

    def test_three_stones_cannot_be_shut_in(self):
        match = drawn(NEARLY_SHUT_IN)
        own = named(["a4", "d6", "g4", "b2"])
        position = match.position._replace(stones=(own, named(["a7", "d7", "g7"])), turn=1)
        assert len(replace(match, position=position).legal()) == 3 * 17


class TestDraws:
    def test_a_position_draws_when_it_comes_a_third_time(self):
        twice = drawn(MIDDLE_GAME, *THERE_AND_BACK)
        assert (twice.over, twice.view(0)["occurrences"]) == (False, 2)
        brink = played(twice, *THERE_AND_BACK[:3])
        assert (brink.over, brink.view(1)["repeating"]) == (False, ["a1-d1"])
        match = brink.play("a1-d1")
        assert (match.over, match.winners, match.hand_report()["end"]) == (True, (), "repetition")

    def test_the_position_after_the_last_placement_is_the_first_occurrence(self):
        assert played(opened(PLACED_WITHOUT_A_MILL), *("c5-d5", "e3-e4", "d5-c5", "e4-e3") * 2).over

    def test_the_same_stones_with_the_other_player_to_move_are_another_position(self):
        triangle = ("c3-e3", "d1-a1", "e3-e5", "a1-d1", "e5-c3")
        match = drawn(THREE_AGAINST_FOUR, *triangle)
        assert match.position.stones == drawn(THREE_AGAINST_FOUR).position.stones
        assert match.view(0)["occurrences"] == 1

    def test_a_hundred_moves_from_the_last_placement_draw(self):
        brink = wandered(drawn(MIDDLE_GAME, "g1", turn=1, in_hand=(0, 1)), 99, Random(1))
        assert not brink.over
        match = wandered(brink, 1, Random(1))
        assert (match.over, match.winners, match.hand_report()["end"]) == (True, (), "no_removal")

    def test_a_hundredth_move_that_closes_a_mill_removes_and_the_count_starts_again(self):
        closed = after_quiet_moves(drawn(MIDDLE_GAME), 99).play("g4-g7")
        assert closed.legal() == ("xd1", "xf6")
        assert not wandered(closed.play("xf6"), 99, Random(1)).over

    def test_a_loss_on_the_hundredth_move_outranks_the_draw(self):
        brink = after_quiet_moves(drawn(NEARLY_SHUT_IN), 99)
        assert brink.play("f4-e4").hand_report()["end"] == "no_removal"
        assert brink.play("f4-g4").winners == (0,)


class TestWhatIsKept:
    def test_every_stone_is_in_hand_on_the_board_or_removed(self):
        rng = Random(9)
        for _ in range(5):
            match, removed = opened(), [0, 0]
            while not match.over:
                move = rng.choice(match.legal())
                removed[1 - match.to_move] += move.startswith("x")
                match = match.play(move)
                view = match.view(None)
                assert not set(view["stones"][0]) & set(view["stones"][1])
                assert [len(view["stones"][s]) + view["in_hand"][s] + removed[s] for s in (0, 1)] == [9, 9]

    def test_the_stored_state_stays_small_and_remembers_the_draws(self):
        brink = wandered(drawn(MIDDLE_GAME), 99, Random(2))
        stored = json.dumps(brink.dump())
        assert len(stored) < 1_300
        assert wandered(GAME.load(json.loads(stored)), 1, Random(2)).over

    def test_the_log_has_the_latest_four_moves(self):
        view = opened("a7 b6 d7 f2 g7 xb6").view(None)
        assert view["moves_played"] == 6
        assert [(entry["seat"], entry["move"]) for entry in view["log"]] == [
            (0, "d7"),
            (1, "f2"),
            (0, "g7"),
            (0, "xb6"),
        ]
