"""What must hold in every game, with every option, whatever is played."""

import json
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from apps.games.catalogue import GAMES
from apps.games.domino.tiles import names
from apps.games.errors import IllegalMove

MOST_MOVES = 5000


class GeorgianInspector:
    """Knows where a state keeps its tiles. Each game needs one."""

    def pieces(self, match):
        hand = match.hand
        return names([*hand.held[0], *hand.held[1], *hand.pile, *(hand.chain.tiles if hand.chain else ())])

    def hidden(self, match, seat):
        shown = (0, 1) if match.hand.ending else (seat,)
        unseen = [tiles for owner, tiles in enumerate(match.hand.held) if owner not in shown]
        return names([*match.hand.pile, *(tile for tiles in unseen for tile in tiles)])

    def with_secrets_changed(self, match, seat):
        return replace(match, hand=replace(match.hand, pile=match.hand.pile[::-1]))


INSPECTORS = {"georgian": GeorgianInspector()}

SETUPS = [
    pytest.param(game, options, id="-".join([game.name, *map(str, values)]))
    for game in GAMES.values()
    for values in product(*(option.values for option in game.options))
    for options in [dict(zip((option.name for option in game.options), values, strict=True))]
]


def random_match(game, options):
    rng = Random(json.dumps(options))
    state = game.start(options)
    for _ in range(MOST_MOVES):
        if state.over:
            return
        if state.awaits_deal:
            state = state.deal(rng.sample(game.pack, len(game.pack)))
        else:
            state = state.play(rng.choice(state.legal()))
        yield state
    pytest.fail("the match did not end")


@pytest.mark.parametrize(("game", "options"), SETUPS)
class TestRandomPlay:
    def test_a_match_ends_with_nothing_left_to_play(self, game, options):
        *_, last = random_match(game, options)
        assert (last.to_move, last.legal()) == (None, ())
        assert set(last.winners) <= set(range(game.seat_count(options)))

    def test_the_pack_is_conserved(self, game, options):
        for state in random_match(game, options):
            assert sorted(INSPECTORS[game.name].pieces(state)) == sorted(game.pack)

    def test_a_stored_state_reloads_equal(self, game, options):
        for state in random_match(game, options):
            assert game.load(json.loads(json.dumps(state.dump()))) == state

    def test_a_view_holds_nothing_hidden(self, game, options):
        inspector = INSPECTORS[game.name]
        for state in random_match(game, options):
            for seat in (None, *range(game.seat_count(options))):
                view = json.dumps(state.view(seat))
                assert [piece for piece in inspector.hidden(state, seat) if piece in view] == []
                assert inspector.with_secrets_changed(state, seat).view(seat) == state.view(seat)

    def test_exactly_the_legal_moves_are_accepted_and_change_nothing_in_place(self, game, options):
        states = list(random_match(game, options))
        every_move = {move for state in states for move in state.legal()}
        for state in states[::7]:
            before = state.dump()
            assert {move for move in every_move if accepts(state, move)} == set(state.legal())
            assert state.dump() == before


def accepts(state, move):
    try:
        state.play(move)
    except IllegalMove:
        return False
    return True
