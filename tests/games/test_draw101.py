import pytest

from apps.games.domino.tiles import TILES, named
from apps.games.draw101.game import Draw101
from apps.games.draw101.hand import Hand
from apps.games.draw101.match import TARGET, Match
from apps.games.errors import BadSetup, IllegalMove

GAME = Draw101()


def pack(top=""):
    return top.split() + [tile for tile in TILES if tile not in top.split()]


def position(hands, moves, pile="", scores=None):
    """Hands are separated by `|`, and seat 0 opens with any tile. The pile is only what is given."""
    held = tuple(named(tiles.split()) for tiles in hands.split("|"))
    hand = Hand(held, named(pile.split()), turn=0)
    match = Match(TARGET, banked=scores or (0,) * len(held), hand_number=2, hand=hand)
    for move in filter(None, moves.split(", ")):
        match = match.play(move)
    return match


def ending(match):
    report = match.hand_report()
    return report["end"], report["winner"], report["award"]


def log(match):
    return [(entry["seat"], entry["move"]) for entry in match.view(None)["log"]]


def test_four_play_unless_the_option_says_otherwise():
    assert GAME.read_options({}) == {"seats": 4}
    with pytest.raises(BadSetup, match="it takes 4, 3, 2"):
        GAME.read_options({"seats": 5})


@pytest.mark.parametrize(("seats", "each", "pile"), [(2, 7, 14), (3, 5, 13), (4, 5, 8)])
def test_each_seat_gets_all_its_tiles_in_turn(seats, each, pile):
    match = GAME.start({"seats": seats}).deal(pack())
    assert [tile for seat in range(seats) for tile in match.view(seat)["hand"]] == pack()[: seats * each]
    assert (match.view(None)["counts"], match.view(None)["pile"]) == ([each] * seats, pile)


@pytest.mark.parametrize(
    ("third_hand", "tile"), [("0-0 6-1 6-2 6-0 5-3", "0-0"), ("6-3 6-1 6-2 6-0 5-3", "6-3")]
)
def test_the_first_hand_opens_with_the_top_double_or_heaviest_tile(third_hand, tile):
    match = GAME.start({"seats": 3}).deal(pack(f"5-4 1-0 2-0 3-0 4-0 2-1 3-1 4-1 5-1 3-2 {third_hand}"))
    assert (match.to_move, match.legal()) == (2, (tile,))


def test_no_double_branches_and_nothing_scores_in_play():
    match = position("5-5 5-2 1-1 | 5-0 2-2 | 5-4 3-3 | 5-3 4-1", "5-5, 5-0 left, 5-4 right")
    view = match.view(None)
    assert (view["ends"], view["chain"].keys()) == ({"left": 0, "right": 4}, {"opening", "left", "right"})
    assert view["log"][-1] == {"seat": 2, "move": "5-4 right"}
    assert (match.scores, match.hand_report()["points"]) == ((0, 0, 0, 0), [0, 0, 0])
    with pytest.raises(IllegalMove, match="no up end"):
        match.play("5-3 up")


def test_a_player_draws_until_a_tile_fits_and_must_then_lay_it():
    match = position("6-6 0-0 | 1-1 | 2-2", "6-6, draw", pile="3-3 6-1 4-4")
    assert (match.to_move, match.legal()) == (1, ("draw",))
    assert set(match.play("draw").legal()) == {"6-1 left", "6-1 right"}
    with pytest.raises(IllegalMove, match="may not draw"):
        match.play("draw").play("draw")


def test_passes_go_round_until_someone_can_lay_and_a_passer_plays_again():
    match = position("6-6 6-1 0-0 | 1-1 5-5 | 2-2 | 3-3", "6-6, draw", pile="4-4")
    assert log(match) == [(0, "6-6"), (1, "draw"), (1, "pass"), (2, "pass"), (3, "pass")]
    assert match.hand_report()["points"] == [0, 0]
    assert (match.to_move, match.play("6-1 left").legal()) == (0, ("1-1 left",))


def test_the_whole_pile_is_drawn_even_onto_a_dead_chain():
    match = position("6-6 1-0 | 2-1 | 3-1", "6-6, draw", pile="3-3 4-4")
    assert (match.to_move, match.legal()) == (1, ("draw",))
    assert ending(match.play("draw")) == ("blocked", 0, 17 + 4 - 1)


@pytest.mark.parametrize(("others", "award"), [("6-5 2-0", 13), ("6-5 | 4-0 1-1 | 2-0", 19), ("0-0", 0)])
def test_going_out_scores_all_the_other_pips_unrounded(others, award):
    assert ending(position(f"3-3 | {others}", "3-3")) == ("out", 0, award)


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        ("4-2 | 4-3", (0, 1)),
        ("5-4 | 2-1 | 5-5 | 4-4", (1, 9 + 10 + 8 - 3)),
        ("5-4 | 5-3 1-0 | 0-0", (2, 18)),
        ("4-1 | 5-5 | 3-2", (None, 0)),
    ],
)
def test_a_block_pays_the_lightest_hand_the_others_less_its_own(hands, expected):
    assert ending(position(f"6-6 {hands}", "6-6")) == ("blocked", *expected)


def test_the_winner_opens_the_next_hand_with_any_tile():
    match = position("6-6 5-4 | 5-5 | 1-0", "6-6").deal(pack())
    assert (match.to_move, len(match.legal()), match.scores) == (2, 5, (0, 0, 18))


def test_after_a_drawn_hand_whoever_laid_its_last_tile_opens():
    match = position("6-6 4-1 | 6-0 5-4 | 2-1", "6-6, 6-0 left, draw", pile="1-1")
    assert ending(match) == ("blocked", None, 0)
    assert match.deal(pack()).to_move == 1


@pytest.mark.parametrize(
    ("scores", "winners"),
    [((97, 0, 0), ()), ((98, 100, 0), (0,)), ((98, 0, 101), ()), ((98, 0, 102), (2,))],
)
def test_the_highest_score_wins_once_it_has_reached_101(scores, winners):
    match = position("3-3 | 1-0 | 2-0", "3-3", scores=scores)
    assert (match.winners, match.awaits_deal) == (winners, not winners)


def test_all_hands_are_shown_only_once_the_hand_has_ended():
    assert position("3-3 | 1-0 | 2-0", "").view(0)["result"] is None
    result = position("3-3 | 1-0 | 2-0", "3-3").view(None)["result"]
    assert (result["hands"], result["pips"]) == ([[], ["1-0"], ["2-0"]], [0, 1, 2])


def test_a_record_may_begin_mid_match():
    match = GAME.start({"seats": 3}, {"scores": [40, 55, 7], "opener": 2}).deal(pack())
    assert (match.scores, match.to_move, len(match.legal())) == ((40, 55, 7), 2, 5)


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        ({"scores": [0, 0], "opener": 0}, "three whole numbers"),
        ({"scores": [0] * 3, "opener": 3}, "0, 1 or 2"),
    ],
)
def test_a_start_must_suit_the_number_of_seats(start, reason):
    with pytest.raises(BadSetup, match=reason):
        GAME.start({"seats": 3}, start)
