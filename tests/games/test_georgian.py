import pytest

from apps.games.catalogue import GAMES
from apps.games.domino.tiles import TILES, named
from apps.games.errors import BadDeal, IllegalMove
from apps.games.georgian.hand import Hand
from apps.games.georgian.match import Match

GEORGIAN = GAMES["georgian"]


def pack(first, second=""):
    known = f"{first} {second}".split()
    return known + [tile for tile in TILES if tile not in known]


def position(first, second, moves, pile="", scores=(0, 0), **options):
    """Seat 0 opens with any tile. The hands may be short, and the pile is only what is given."""
    hand = Hand(
        (named(first.split()), named(second.split())),
        named(pile.split()),
        turn=0,
        stavka_enclosed=options.get("stavka") == "enclosed",
    )
    match = Match(**{"target": 75} | options, banked=scores, hand_number=2, hand=hand)
    for move in filter(None, moves.split(", ")):
        match = match.play(move)
    return match


def points(match):
    return match.hand_report()["points"]


def ending(match):
    report = match.hand_report()
    return report["end"], report["winner"], report["award"]


@pytest.mark.parametrize(
    ("first", "second", "seat", "tile"),
    [
        ("6-5 6-4 6-3 6-2 6-1 6-0 1-1", "2-2 5-4 5-3 5-2 5-1 5-0 4-3", 1, "2-2"),
        ("0-0 1-0 2-0 3-0 4-0 2-1 3-1", "6-5 6-4 6-3 6-2 6-1 6-0 5-4", 0, "0-0"),
        ("6-3 1-0 2-0 3-0 4-0 2-1 3-1", "6-4 5-0 6-0 4-1 5-1 3-2 4-2", 1, "6-4"),
        ("5-4 1-0 2-0 3-0 4-0 2-1 3-1", "6-3 5-0 6-0 4-1 5-1 3-2 4-2", 1, "6-3"),
    ],
)
def test_the_first_hand_opens_with_the_top_double_or_heaviest_tile(first, second, seat, tile):
    match = Match(75).deal(pack(first, second))
    assert (match.to_move, match.legal()) == (seat, (tile,))
    other = next(held for held in match.view(seat)["hand"] if held != tile)
    with pytest.raises(IllegalMove, match=f"must open with {tile}"):
        match.play(other)


def test_seat_0_is_dealt_first_and_the_pile_is_drawn_in_order():
    order = pack("6-6 6-5 6-4 6-3 6-2 6-1 5-5", "0-0 1-0 2-0 3-0 1-1 2-1 2-2 4-4 6-0")
    match = Match(75).deal(order).play("6-6").play("draw")
    assert match.view(0)["hand"] == order[1:7]
    assert match.view(1)["hand"] == order[7:15]
    assert match.legal() == ("draw",)
    assert set(match.play("draw").legal()) == {"6-0 left", "6-0 right"}


def test_the_opening_tile_lies_with_its_higher_half_to_the_left():
    assert position("5-2 0-0", "5-1 1-1", "5-2").view(None)["ends"] == {"left": 5, "right": 2}


@pytest.mark.parametrize(("tile", "scored"), [("5-5", 10), ("6-4", 0), ("4-1", 0), ("5-0", 0), ("0-0", 0)])
def test_only_double_five_scores_as_an_opening(tile, scored):
    assert points(position(f"{tile} 1-1", "6-5 4-0", tile)) == [scored]


def test_the_ends_are_counted_as_the_stavka_fills():
    first, second = "4-4 4-3 4-1 6-6 0-0", "4-2 5-4 1-1 6-5 2-0"
    moves = ["4-4", "4-2 left", "4-3 right", "5-4 up", "4-1 down", "1-1 down"]
    views = [position(first, second, ", ".join(moves[:laid])).view(None) for laid in range(1, 7)]
    assert [view["sum"] for view in views] == [8, 10, 5, 10, 11, 12]
    assert views[1]["counted"] == {"left": [2], "right": [4, 4]}
    assert views[5]["counted"] == {"left": [2], "right": [3], "up": [5], "down": [1, 1]}
    assert [event["points"] for event in views[5]["log"][:6]] == [0, 10, 5, 10, 0, 0]


def test_up_and_down_wait_for_both_sides_of_the_stavka():
    match = position("4-4 4-3 0-0", "4-2 5-4 1-1", "4-4, 4-2 left")
    assert match.legal() == ("4-3 right",)
    with pytest.raises(IllegalMove, match="both sides"):
        match.play("4-3 up")
    assert set(match.play("4-3 right").legal()) == {"5-4 up", "5-4 down"}


def test_a_later_stavka_has_the_chain_for_one_side():
    match = position("6-3 3-1 0-0", "3-3 5-3 2-2", "6-3, 3-3 right, 3-1 right")
    assert match.view(None)["ends"] == {"left": 6, "right": 1, "up": 3, "down": 3}


TWO_DOUBLES = ("6-3 6-6 6-1 0-0", "3-3 6-2 2-2 5-5", "6-3, 3-3 right, 6-6 left, 6-2 left")


def test_only_the_first_double_branches():
    view = position(*TWO_DOUBLES).view(None)
    assert (view["chain"]["spinner"], view["ends"]) == ("3-3", {"left": 2, "right": 3})


def test_by_the_house_rule_the_first_enclosed_double_branches():
    view = position(*TWO_DOUBLES, stavka="enclosed").view(None)
    assert (view["chain"]["spinner"], view["ends"]["up"]) == ("6-6", 6)


def test_by_the_house_rule_an_opening_double_is_still_the_stavka():
    match = position("6-6 3-3 0-0", "6-3 3-1 1-1", "6-6, 6-3 left, 3-3 left, 3-1 left", stavka="enclosed")
    assert match.view(None)["chain"]["spinner"] == "6-6"
    assert "up" not in match.view(None)["ends"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("6-1 right", "6-1 does not fit the right end, which is 3"),
        ("5-5 left", "does not hold 5-5"),
        ("6-1", "needs an end"),
        ("draw", "may not draw while it can lay"),
        ("pass", "passing is automatic"),
        ("7-1 left", "is not a move"),
        ("6-1 middle", "is not a move"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        position("6-3 0-0", "6-1 2-2", "6-3", pile="5-5 4-4 1-1").play(move)


def test_the_last_two_tiles_are_never_drawn_and_the_pass_is_automatic():
    match = position("6-6 6-1 0-0", "2-2 1-1", "6-6, draw", pile="3-3 6-5 6-4")
    assert match.view(None)["log"][-1] == {"seat": 1, "move": "pass", "points": 0}
    assert (match.to_move, match.view(None)["pile"], points(match)) == (0, 2, [0, 0])
    assert match.play("6-1 left").legal() == ("1-1 left",)


@pytest.mark.parametrize(
    ("left", "award"), [("6-5 2-0", 15), ("6-5 4-0", 15), ("1-0", 5), ("0-0", 10), ("0-0 1-0", 5)]
)
def test_going_out_pays_the_other_hand_raised_to_five(left, award):
    assert ending(position("3-3", left, "3-3")) == ("out", 0, award)


def test_the_last_tile_scores_too_and_going_out_outranks_a_block():
    match = position("5-5", "2-1", "5-5")
    assert (ending(match), match.scores) == (("out", 0, 5), (15, 0))


def test_a_dead_chain_is_a_riba_at_once():
    match = position("6-6 1-0", "5-4 2-1", "6-6", pile="3-3 4-4 2-2 1-1")
    assert (ending(match), match.view(None)["pile"]) == (("blocked", 0, 15), 4)


def test_a_bare_side_of_the_stavka_keeps_the_chain_alive():
    match = position("6-6 6-1 0-0", "6-2 3-3", "6-6, 6-2 left, 6-1 right", pile="4-4 6-5 5-5 4-3")
    assert match.legal() == ("draw",)


def test_players_draw_on_when_only_the_locked_tiles_would_fit():
    match = position("6-6 1-0", "2-1", "6-6", pile="3-3 4-4 6-5 6-4")
    assert match.play("draw").legal() == ("draw",)
    assert ending(match.play("draw").play("draw")) == ("blocked", 0, 20)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [("4-2", "4-3", (0, 10)), ("0-0", "1-0", (0, 5)), ("1-0", "0-0", (1, 5)), ("4-1", "3-2", (None, 0))],
)
def test_a_riba_goes_to_the_lighter_hand_before_any_rounding(first, second, expected):
    assert ending(position(f"6-6 {first}", second, "6-6")) == ("blocked", *expected)


def test_the_winner_opens_the_next_hand_with_any_tile():
    match = position("6-6 5-4", "1-0", "6-6").deal(pack(""))
    assert (match.to_move, len(match.legal())) == (1, 7)


def test_after_a_drawn_hand_its_last_tile_opens_and_points_stand():
    match = position("5-5 4-3", "2-1", "5-5, draw", pile="4-0 6-5 5-4")
    assert (ending(match), match.scores) == (("blocked", None, 0), (10, 0))
    assert match.deal(pack("")).to_move == 0


def test_the_target_is_not_checked_during_a_hand():
    match = position("5-5 1-1", "5-1 2-2", "5-5", scores=(70, 0))
    assert (match.scores, match.over) == ((80, 0), False)


@pytest.mark.parametrize(
    ("scores", "winners"), [((70, 0), (0,)), ((65, 0), ()), ((70, 75), ()), ((70, 80), (1,))]
)
def test_the_highest_score_wins_once_it_has_reached_the_target(scores, winners):
    match = position("3-3", "1-0", "3-3", scores=scores)
    assert (match.winners, match.awaits_deal) == (winners, not winners)


@pytest.mark.parametrize("ends_match", [True, False])
def test_a_house_rule_plays_on_after_a_riba(ends_match):
    assert position("6-6 1-0", "5-4", "6-6", scores=(70, 0), riba_ends_match=ends_match).over is ends_match


def test_a_deal_must_be_the_whole_pack_at_the_right_time():
    with pytest.raises(BadDeal, match="lacks 6-6"):
        Match(75).deal(pack("")[:-1])
    with pytest.raises(BadDeal, match="0-0 more than once"):
        Match(75).deal(["0-0", *pack("")])
    with pytest.raises(BadDeal, match="unfinished"):
        Match(75).deal(pack("")).deal(pack(""))


@pytest.mark.parametrize("typed", ["4-6 left", " 6-4   LEFT ", "6 - 4 Left", "6–4\tleft"])
def test_a_move_is_read_however_it_was_typed(typed):
    assert GEORGIAN.standard_name(typed) == "6-4 left"
