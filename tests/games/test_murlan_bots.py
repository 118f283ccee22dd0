from dataclasses import replace
from itertools import chain, islice
from random import Random

import pytest

from apps.games.interface import Turn
from apps.games.murlan.bots import BOTS
from apps.games.murlan.bots.guessing import guesses
from apps.games.murlan.bots.packed import answers, pack
from apps.games.murlan.bots.playout import play_out
from apps.games.murlan.cards import JOKERS, PACK, PASS, RANK
from apps.games.murlan.match import Match
from apps.games.murlan.plays import read_play
from tests.games.inspectors.murlan import with_secrets_changed
from tests.support.murlan import dealt, ended, position

LEVELS = pytest.mark.parametrize("level", ["easy", "medium", "hard"])
PLANNERS = pytest.mark.parametrize("level", ["medium", "hard"])
OTHERS = "3H 4H 5H 8H 9H JH", "3D 4D 5D 8D 9D JD", "4C 5C 8C 9C JC KC"


def choice(level, match, seed=0):
    return BOTS[level](Turn.of(match), Random(seed))


def turns(seed, teams=True):
    """Every turn of a second hand, played by the medium bot."""
    match = ended(2, 0, 3, 1, teams=teams).deal(Random(seed).sample(PACK, len(PACK)))
    while not match.awaits_deal:
        yield match
        match = match.play(choice("medium", match))


def play_of(move, flush=True):
    return read_play(tuple(move.split()), flush=flush)


@pytest.mark.parametrize("teams", [True, False])
@pytest.mark.parametrize("level", BOTS)
def test_a_choice_is_legal_and_follows_from_view_and_seed_alone(level, teams):
    for match in islice(turns(1, teams), 0, None, 5):
        move = choice(level, match)
        assert move in match.legal()
        assert choice(level, with_secrets_changed(match, match.to_move)) == move


@LEVELS
def test_a_bot_opens_a_match_legally(level):
    match = Match(teams=False, flush=True).deal(Random(3).sample(PACK, len(PACK)))
    assert choice(level, match) in match.legal()


@LEVELS
def test_a_partners_good_play_is_left_to_stand(level):
    match = position("KS 6S 7S", OTHERS[0], "AS 2S RJ 6C 6D 6H 3S", OTHERS[2], moves="KS, pass", teams=True)
    assert {choice(level, match, seed) for seed in range(3)} == {PASS}


@LEVELS
def test_a_bot_goes_out_when_it_can_even_over_its_partner(level):
    assert choice(level, position("KS 6S", OTHERS[0], "AS", OTHERS[2], moves="KS, pass", teams=True)) == "AS"


@PLANNERS
def test_a_sure_winner_is_led_before_the_last_card(level):
    assert choice(level, position("6S RJ", *OTHERS)) == "RJ"


@PLANNERS
def test_a_rival_with_one_card_is_not_fed_a_low_single(level):
    assert choice(level, position("3S 7S 7H TS TH", "6C", *OTHERS[1:])) in ("7S 7H", "TS TH")


@PLANNERS
def test_the_gift_spares_a_straight(level):
    match = dealt(ended(0, 1, 2, 3), "3S 4H 5S 6S 7D 9C JS JH JD KS KH AS BJ", "", "", "RJ")
    assert choice(level, match) == "give 9C"


def test_guessed_deals_agree_with_all_that_the_seat_knows():
    for match in islice(turns(2), 1, None, 3):
        seat, hand = match.to_move, match.hand
        for guess in islice(guesses(match.view(seat), seat, Random(0)), 5):
            assert list(map(len, guess)) == list(map(len, hand.held))
            assert sorted(chain(*guess)) == sorted(chain(*hand.held))
            assert tuple(guess[seat]) == hand.held[seat]
            assert not set(JOKERS) & set(guess[hand.exchange.last])
            if seat == hand.exchange.first:
                others = set(guess[hand.exchange.last]) - {hand.exchange.given}
                assert all(RANK[card] <= RANK[hand.exchange.taken] for card in others)


def test_packed_hands_find_the_same_answers_as_the_rules():
    checked = 0
    for match in (match for seed in range(6) for match in turns(seed) if match.hand.to_beat):
        hand = replace(match.hand, flush=False)
        allowed = {play_of(move, flush=False) for move in hand.legal()[1:]}
        found = answers(pack(hand.held[hand.turn], flush=False), play_of(hand.to_beat.move, flush=False))
        assert {combo.play for combo in found} == allowed
        checked += 1
    assert checked > 100


def test_a_playout_follows_the_turns_of_the_rules():
    """Seat 0 has just gone out with an ace. Nobody can answer, so seat 1 leads its last card."""
    hands = [pack(cards.split(), flush=True) for cards in ("", "5S", "4S 3H", "6S")]
    assert play_out(hands, [0, 1, 2, 1], 0, play_of("AS"), 0, teams=False) == [0, 2, 0, 1]
