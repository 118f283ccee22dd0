import json

import pytest

from apps.games.errors import BadDeal, BadSetup, IllegalMove
from apps.games.murlan.cards import PACK, in_order
from apps.games.murlan.game import Murlan
from apps.games.murlan.match import Match
from apps.games.murlan.plays import read_play
from tests.support.murlan import dealt, ended, position

GAME = Murlan()
THIRTEEN = "3S 4H 5S 6S 7S 8S 9S TS JS QS KS AS 2S"


def play_of(text, flush=True):
    return read_play(in_order(text.split()), flush=flush)


def refusal(match, move):
    with pytest.raises(IllegalMove) as raised:
        match.play(move)
    return str(raised.value)


class TestNotation:
    @pytest.mark.parametrize(
        ("typed", "name"),
        [
            ("2c as  5d 4h 3s", "3S 4H 5D AS 2C"),
            ("10h, 10S", "TS TH"),
            (" rj\n", "RJ"),
            ("PASS ", "pass"),
            ("Give  10d", "give TD"),
            ("3S 11H", "3S 11H"),
        ],
    )
    def test_ordinary_variations_are_mended(self, typed, name):
        assert GAME.standard_name(typed) == name

    @pytest.mark.parametrize(
        ("move", "reason"),
        [("", "a move is pass"), ("3X", "not a card"), ("4S 4S", "named twice"), ("9S", "does not hold 9S")],
    )
    def test_a_bad_move_says_what_is_wrong(self, move, reason):
        assert reason in refusal(position("4S 5S", "6S", "7S", "8S"), move)


class TestPlays:
    @pytest.mark.parametrize(
        ("cards", "reason"),
        [
            ("BJ RJ", "joker"),
            ("JS QH KS AS BJ", "joker"),
            ("3S 4H 5S 6S", "fewer than 5"),
            ("3S 3H 3D 4S 4H", "one card of each rank"),
            ("3S 4H 5S 6S 8S", "follow one another"),
            ("JS QH KS AS 2S", "2 only low"),
            ("KS AH 2S 3S 4S", "2 only low"),
        ],
    )
    def test_what_is_no_play(self, cards, reason):
        with pytest.raises(IllegalMove, match=reason):
            play_of(cards)

    @pytest.mark.parametrize(
        "rising",
        [
            ["3C", "TS", "AS", "2S", "BJ", "RJ", "3S 3H 3D 3C", "2S 2H 2D 2C", "AS 2S 3S 4S 5S"],
            ["3S 3H", "AS AH", "2S 2H", "4S 4H 4D 4C"],
            ["KS KH KD", "2S 2H 2D", "3H 4H 5H 6H 7H 8H"],
            ["AS 2H 3S 4S 5S", "2H 3S 4S 5S 6S", "TS JH QS KS AS", "3S 3H 3D 3C"],
            ["9S TS JH QS KS AS", "3D 4D 5D 6D 7D", "4C 5C 6C 7C 8C"],
            ["AS 2H 3S 4S 5S 6S 7S 8S 9S TS JS QS", "2H 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"],
        ],
    )
    def test_each_play_beats_just_those_before_it(self, rising):
        plays = list(map(play_of, rising))
        for high, one in enumerate(plays):
            assert [one.beats(other) for other in plays] == [low < high for low in range(len(plays))]

    @pytest.mark.parametrize(
        ("one", "other"),
        [
            ("7S", "7H"),
            ("RJ", "3S 3H"),
            ("4S 4H 4D", "3S 3H"),
            ("5S 6H 7S 8S 9S TS", "3S 4H 5D 6S 7S"),
            ("5S 6S 7S 8S 9S TS", "3H 4H 5H 6H 7H"),
        ],
    )
    def test_neither_beats_the_other(self, one, other):
        assert not play_of(one).beats(play_of(other))
        assert not play_of(other).beats(play_of(one))

    def test_without_the_house_rule_a_flush_is_a_plain_straight(self):
        hands = "3H 4H 5H 6H 7H AS", "4S 5D 6S 7S 8S 9S 9H 9D 9C", "JS", "QS"
        answers = ("4S 5D 6S 7S 8S", "5D 6S 7S 8S 9S", "9S 9H 9D 9C")
        assert position(*hands, moves="3H 4H 5H 6H 7H").legal() == ("pass",)
        assert set(answers) < set(position(*hands, moves="3H 4H 5H 6H 7H", flush=False).legal())

    def test_thirteen_cards_are_ace_high_and_offered_once(self):
        assert play_of(THIRTEEN) == ("straight", 13, play_of("AS").top)
        other = "3H 4S 5H 6H 7H 8H 9H TH JH QH KH AH 2H"
        match = position(f"{THIRTEEN} BJ", other, "3D", "3C")
        assert match.legal().count(THIRTEEN) == 1
        assert "not higher" in refusal(match.play(THIRTEEN), other)


class TestTricks:
    def test_the_hand_richest_in_straights_has_a_workable_list_of_moves(self):
        legal = position("6S 7S 7H 8S 8H 9S 9H TS TH JS JH QS QH KS", "3S", "4S", "5S").legal()
        assert len(legal) == len(set(legal)) == 436

    def test_the_deal_starts_one_seat_further_each_hand(self):
        first = Match(teams=False, flush=True).deal(PACK)
        assert first.hand.held[0] == PACK[0::4]
        assert first.view(None)["counts"] == [14, 14, 13, 13]
        second = ended(0, 1, 3, 2).deal(PACK[::-1])
        assert second.hand.held[3] == in_order(PACK[::-1][2::4])

    @pytest.mark.parametrize(
        ("order", "reason"),
        [(PACK[1:], "lacks 3S"), ((*PACK, "3S"), "more than once"), (("6-6",), "not a card")],
    )
    def test_a_deal_is_the_whole_pack(self, order, reason):
        with pytest.raises(BadDeal, match=reason):
            Match(teams=False, flush=True).deal(order)

    def test_the_three_of_spades_opens_the_match(self):
        match = dealt(Match(teams=False, flush=True), "", "", "3S 3H")
        assert match.to_move == 2
        assert all("3S" in move for move in match.legal())
        assert "must contain 3S" in refusal(match, "3H")

    def test_the_leader_may_not_pass(self):
        assert "may not pass" in refusal(position("4S 5S", "6S", "7S", "8S"), "pass")

    def test_a_player_with_no_answer_still_passes_for_themselves(self):
        match = position("AS 5S", "6S", "7S", "8S", moves="AS")
        assert (match.to_move, match.legal()) == (1, ("pass",))

    def test_one_who_passed_may_play_again_in_the_trick(self):
        match = position("4S 5S", "9S 3H", "7S 3D", "8S 3C", moves="4S, pass, 7S, pass, pass")
        assert match.legal() == ("pass", "9S")

    def test_the_last_to_play_leads_once_the_others_have_passed(self):
        match = position("4S 5S", "9S 3H", "7S 3D", "8S 3C", moves="4S, 9S, pass, pass, pass")
        assert (match.to_move, match.legal(), match.view(1)["to_beat"]) == (1, ("3H",), None)
        assert len(match.view(1)["trick"]) == 5
        assert match.play("3H").view(1)["trick"] == [{"seat": 1, "move": "3H"}]

    def test_after_a_player_goes_out_all_may_answer_and_then_the_next_seat_leads(self):
        match = position("AS", "9S 3H", "7S 3D", "8S 3C", moves="AS, pass, pass", teams=True)
        assert (match.to_move, match.legal()) == (3, ("pass",))
        assert (match.play("pass").to_move, match.play("pass").legal()) == (1, ("3H", "9S"))

    def test_places_score_when_one_player_is_left(self):
        match = position("4S", "3H 3D", "5S", "6S", moves="4S, pass, 5S", teams=True)
        assert (match.hand_report(), match.scores) == ({"order": [0, 2]}, (0, 0, 0, 0))
        match = match.play("6S")
        assert (match.hand_report(), match.scores) == ({"order": [0, 2, 3, 1]}, (3, 0, 2, 1))
        assert match.view(None)["result"] == {"points": [3, 0, 2, 1]}
        assert "already over" in refusal(match, "3H")


class TestExchange:
    def test_last_place_gives_its_highest_card_by_suit_order_and_then_leads(self):
        match = dealt(ended(0, 1, 2, 3), "5D BJ RJ", "2S AS AH", "", "2D 2H")
        assert "2H" in match.view(0)["hand"]
        assert "must first give" in refusal(match, "5D")
        match = match.play("give 5D")
        assert (match.to_move, "5D" in match.view(3)["hand"]) == (3, True)
        assert "no card is to be given" in refusal(match, "give 5D")

    def test_the_card_in_return_is_from_three_to_ten_but_not_the_one_received(self):
        low = "3S 3H 3D 3C 4S 4H 4D 4C 5S 5H 5D 5C 9S"
        match = dealt(ended(0, 1, 2, 3), "6S TS JS JH JD JC QS QH QD QC KS KH KD", "", "", low)
        assert match.legal() == ("give 6S", "give TS")
        assert "just received" in refusal(match, "give 9S")
        assert "from 3 to 10" in refusal(match, "give JS")

    @pytest.mark.parametrize("highest", ["9S", "JS", "QS", "RJ"])
    def test_with_no_low_card_one_of_the_lowest_rank_goes_back(self, highest):
        low = f"3S 3H 3D 3C 4S 4H 4D 4C 5S 5H 5D 5C {highest}"
        match = dealt(ended(0, 1, 2, 3), "QH QD KS KH KD KC AS AH AD AC 2S 2H 2D", "", "", low)
        assert match.legal() == ("give QH", "give QD")
        assert "lowest rank" in refusal(match, "give KS")

    def test_partners_exchange_too(self):
        match = dealt(ended(0, 1, 3, 2, teams=True), "5D BJ", "", "RJ").play("give 5D")
        assert (match.to_move, "RJ" in match.view(0)["hand"]) == (2, True)

    def test_both_jokers_cancel_it_and_first_place_leads(self):
        match = dealt(ended(1, 0, 2, 3), "", "", "", "BJ RJ")
        assert (match.to_move, match.view(None)["exchange"]["stage"]) == (1, "jokers")
        assert match.view(3)["hand"][-2:] == ["BJ", "RJ"]
        assert not any(move.startswith("give") for move in match.legal())

    def test_only_the_two_who_swap_see_the_cards_even_at_the_end(self):
        match = dealt(ended(0, 1, 2, 3), "5D BJ", "", "", "RJ").play("give 5D")
        assert "RJ" not in json.dumps(match.view(1))
        assert "5D" not in json.dumps(match.view(None))
        while not match.awaits_deal:
            match = match.play(match.legal()[-1])
        seen = {seat: match.view(seat) for seat in (None, 0, 1, 2, 3)}
        for seat, view in seen.items():
            swapped = (view["exchange"]["taken"], view["exchange"]["given"], view["log"][0]["move"])
            assert swapped == (("RJ", "5D", "give 5D") if seat in (0, 3) else (None, None, "give"))


class TestTarget:
    @pytest.mark.parametrize(
        ("target", "banked", "winners", "next_target"),
        [
            (21, (17, 0, 0, 20), (), 21),
            (21, (18, 18, 0, 0), (0,), 21),
            (21, (20, 19, 0, 0), (), 31),
            (31, (25, 25, 25, 0), (), 31),
            (31, (20, 29, 25, 0), (1,), 31),
            (31, (30, 29, 30, 0), (), 41),
            (41, (38, 39, 0, 0), (), 51),
            (51, (48, 50, 0, 0), (1,), 51),
            (51, (49, 50, 0, 0), (), 51),
            (51, (0, 0, 52, 52), (2,), 51),
            (51, (0, 0, 51, 52), (), 51),
        ],
    )
    def test_it_rises_while_two_reach_it_together(self, target, banked, winners, next_target):
        match = ended(0, 1, 2, 3, banked=banked, target=target)
        assert (match.winners, match.next_target) == (winners, next_target)
        if not winners:
            assert match.deal(PACK).view(None)["target"] == next_target

    def test_a_level_top_at_the_last_target_does_not_end_the_next_hand_early(self):
        match = ended(0, 1, 2, 3, banked=(49, 50, 0, 0), target=51).deal(PACK)
        assert (match.over, match.target) == (False, 51)

    def test_partners_add_up_and_win_together(self):
        assert ended(0, 1, 2, 3, teams=True, banked=(9, 9, 8, 9)).winners == (0, 2)
        assert ended(0, 1, 2, 3, teams=True, banked=(9, 9, 8, 10)).next_target == 31

    def test_a_record_cannot_begin_mid_match(self):
        with pytest.raises(BadSetup, match="mid-match"):
            GAME.start(GAME.read_options({}), {"scores": [1, 2, 3, 0]})
