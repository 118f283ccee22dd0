from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from apps.games.domino.bots.tilesets import ALL_TILES, BITS, NUMBER, mask_of, size_of
from apps.games.domino.moves import DRAW, PASS, read_placement
from apps.games.domino.tiles import named
from apps.games.draw101.bots import BOTS, Search
from apps.games.draw101.bots.batch import NOBODY, Batch, Endings, endings_of
from apps.games.draw101.bots.habits import features
from apps.games.draw101.bots.outlook import OPENING_WORTH, winning_chances
from apps.games.draw101.bots.worlds import Knowledge, position_in
from apps.games.draw101.game import Draw101
from apps.games.interface import Turn

GAME = Draw101()
ANY_TABLE = pytest.mark.parametrize("seats", [2, 3, 4])


@cache
def random_hands(seats):
    """Each is every state of one hand, from the deal to its end."""
    rng, hands = Random(seats), []
    for _ in range(12):
        states = [GAME.start({"seats": seats}).deal(rng.sample(GAME.pack, 28))]
        while states[-1].legal():
            states.append(states[-1].play(rng.choice(states[-1].legal())))
        hands.append(states)
    return hands


def choices(seats):
    return [state for states in random_hands(seats) for state in states if len(state.legal()) > 1]


def batch_of(hand):
    held = np.array([[mask_of(tiles)] for tiles in hand.held], dtype=np.int32)
    piles = BITS[[NUMBER[tile] for tile in hand.pile]][None]
    return Batch.of(hand.turn, held, np.full(len(held), ALL_TILES), position_in(hand.chain), piles)


def with_hidden_tiles_shuffled(state, rng):
    hand = state.hand
    hidden = [*hand.pile, *(tile for seat in hand.seats if seat != hand.turn for tile in hand.held[seat])]
    rng.shuffle(hidden)
    held = tuple(
        tiles if seat == hand.turn else tuple(hidden.pop() for _ in tiles)
        for seat, tiles in enumerate(hand.held)
    )
    return replace(state, hand=replace(hand, held=held, pile=tuple(hidden)))


@ANY_TABLE
@pytest.mark.parametrize("name", BOTS)
def test_a_choice_is_legal_and_depends_on_view_and_seed_alone(name, seats):
    for seed, state in enumerate(choices(seats)[::60]):
        move = BOTS[name](Turn.of(state), Random(seed))
        assert move in state.legal()
        assert BOTS[name](Turn.of(with_hidden_tiles_shuffled(state, Random(0))), Random(seed)) == move


@ANY_TABLE
def test_an_imagined_player_judges_without_seeing_the_other_hands(seats):
    for state in choices(seats)[::10]:
        real, other = batch_of(state.hand), batch_of(with_hidden_tiles_shuffled(state, Random(0)).hand)
        assert (features(real, real.moves()) == features(other, other.moves())).all()


@ANY_TABLE
def test_the_simulation_draws_lays_and_pays_as_the_rules_do(seats):
    for states in random_hands(seats):
        for state in states[1:-1]:
            batch = batch_of(state.hand)
            assert not batch.ended()[0]
            hand = state.hand
            while hand.legal() == (DRAW,):
                hand = hand.play(DRAW)
            batch = batch.after_drawing()
            assert batch.held[:, 0].tolist() == list(map(mask_of, hand.held))
            legal = hand.legal() if hand.turn == batch.mover else ()
            expected = {
                (NUMBER[read_placement(move)[0]], position_in(hand.play(move).chain)) for move in legal
            }
            assert sorted(zip(*batch.moves()[1:], strict=True)) == sorted(expected)
        last, ending = batch_of(states[-1].hand), states[-1].hand.ending
        winner, award = endings_of(last.held)
        assert last.ended()[0]
        assert (winner[0], award[0]) == (NOBODY if ending.winner is None else ending.winner, ending.award)


@ANY_TABLE
def test_draws_and_passes_never_rule_out_the_real_hands(seats):
    for state in choices(seats):
        for tiles, places in zip(state.hand.held, Knowledge.of(Turn.of(state)).places, strict=True):
            # Places widen with age, so the tiles fit them if the n-th oldest place admits n of the tiles.
            assert len(places) == len(tiles)
            assert all((place & mask_of(tiles)).bit_count() > age for age, place in enumerate(places))


@ANY_TABLE
def test_imagined_deals_share_out_the_unseen_tiles_and_respect_passes(seats):
    passes = 0
    for state in choices(seats)[::3]:
        batch = Knowledge.of(Turn.of(state)).imagine(8, np.random.default_rng(0))
        hand = state.hand
        assert size_of(batch.held).T.tolist() == [[len(tiles) for tiles in hand.held]] * 8
        assert (batch.held[hand.turn] == mask_of(hand.held[hand.turn])).all()
        assert (batch.held.sum(axis=0) + batch.pile == ALL_TILES ^ mask_of(hand.chain.tiles)).all()
        if hand.log[-1].move == PASS:
            passes += 1
            fitting = mask_of(tile for tile in NUMBER if hand.chain.ends_for(tile))
            assert not (batch.held[hand.log[-1].seat] & fitting).any()
    assert passes


def test_every_deal_that_fits_is_imagined_about_equally_often():
    a, b, c, d = (mask_of(named([name])) for name in ("6-6", "5-5", "4-4", "3-3"))
    places = [[ALL_TILES], [a | b], [b | c], [a | c | d]]
    knowledge = Knowledge(seat=0, held=1, unseen=a | b | c | d, chain=None, places=places)
    seen = Counter(map(tuple, knowledge.imagine(4000, np.random.default_rng(0)).held[1:].T.tolist()))
    assert set(seen) == {(a, b, c), (a, b, d), (a, c, d), (b, c, a), (b, c, d)}
    assert all(700 < count < 900 for count in seen.values())


def test_reaching_the_target_is_certain_and_a_bigger_award_is_better():
    endings = Endings(winner=np.array([0, 1, 1, 1, NOBODY, 2]), award=np.array([11, 51, 30, 10, 0, 5]))
    lost, won, much, little, drawn, third = winning_chances(endings, 1, [90, 50, 0])
    assert 0 == lost < third < drawn < little < much < won == 1


def ending_in_sight():
    """Two seats and no pile, so nothing is hidden; the mover's tile fits either end and is its last."""
    return next(
        state
        for states in random_hands(2)
        for state in states
        if not state.hand.pile and len(state.hand.held[state.hand.turn]) == 1 and state.legal()
    )


def test_the_coach_is_exact_when_nothing_is_hidden():
    state = ending_in_sight()
    award = state.play(state.legal()[0]).hand.ending.award
    for worth in GAME.coach()(Turn.of(state), Random(0)).values():
        assert worth == pytest.approx((award + OPENING_WORTH[2], 0))


@ANY_TABLE
def test_the_coach_weighs_every_placement_and_no_draw(seats):
    state = max(choices(seats), key=lambda state: len(state.legal()))
    assert set(Search().weigh(Turn.of(state), Random(0), worlds=20)) == set(state.legal())
    drawing = next(state for states in random_hands(seats) for state in states if state.legal() == (DRAW,))
    assert GAME.coach()(Turn.of(drawing), Random(0)) == {}


@pytest.mark.parametrize("seats", [2, 4])
def test_the_coachs_error_is_the_spread_of_its_own_answers(seats):
    turn = next(
        turn
        for turn in map(Turn.of, choices(seats))
        if len({move.split()[0] for move in turn.legal}) == len(turn.legal) == 2
    )
    answers = [Search().weigh(turn, Random(seed), worlds=100).values() for seed in range(25)]
    gaps = [first.points - second.points for first, second in answers]
    errors = [max(first.error, second.error) for first, second in answers]
    assert np.mean(errors) == pytest.approx(np.std(gaps), rel=0.35)
