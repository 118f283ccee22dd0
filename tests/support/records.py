"""Records of any game, played at random from fair deals."""

import json
from itertools import product
from random import Random

from apps.games import fair_deal
from apps.games.catalogue import GAMES

SEATING_OPTIONS = ("seats", "teams")


def seatings():
    """(game, options) for every number of seats and way of pairing them."""
    for game in GAMES.values():
        chosen = [option for option in game.options if option.name in SEATING_OPTIONS]
        for values in product(*(option.values for option in chosen)):
            yield game.name, {option.name: value for option, value in zip(chosen, values, strict=True)}


def random_record(name, options=None, seed=0, most_hands=None):
    game, rng = GAMES[name], Random(seed)
    options = game.read_options(options or {})
    state, hands = game.start(options), []
    while not state.over and len(hands) != most_hands:
        cuts = [rng.randbytes(16).hex() for _ in range(game.seat_count(options))]
        proof = {"secret": rng.randbytes(32).hex(), "cuts": cuts}
        deal, moves = fair_deal.shuffled(game.pack, **proof), []
        state = state.deal(deal)
        while state.to_move is not None:
            moves.append(rng.choice(state.legal()))
            state = state.play(moves[-1])
        hands.append({"moves": moves} | ({"deal": deal, "proof": proof} if deal else {}))
    return {"format": 1, "game": name, "options": dict(options), "hands": hands}


def saved(record):
    return json.dumps(record).encode()
