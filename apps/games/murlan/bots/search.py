"""The hard bot: it tries the planner's best few choices in many guessed deals, and plays each out."""

import time
from itertools import islice
from random import Random

from apps.games.interface import Turn
from apps.games.murlan.bots.guessing import guesses
from apps.games.murlan.bots.judgement import GOING_OUT, NEVER
from apps.games.murlan.bots.packed import pack
from apps.games.murlan.bots.planner import Choice, best_gift, choices, is_giving
from apps.games.murlan.bots.playout import play_out
from apps.games.murlan.plays import read_play

MOST_CHOICES = 5
MOST_DEALS = 60
MOST_CARDS_SEARCHED = 38
"""While more are held, so few playouts would tell the choices apart by luck alone."""
CARD_BUDGET = 4000
"""Of one choice: the cards still held, summed over its playouts."""
LONGEST_SECONDS = 2.0

# In points summed over the deals. The planner's opinion steadies a small sample.
HEAD_START_PER_MERIT = 4.0
LONGEST_HEAD_START = 7.0
HOPELESS_GAP = 10.0


def search(turn: Turn, rng: Random) -> str:
    if is_giving(turn):
        return best_gift(turn)
    tried = [choice for choice in choices(turn)[:MOST_CHOICES] if choice.merit > NEVER]
    best = tried[0]
    cards_held = sum(turn.view["counts"])
    if best.merit == GOING_OUT or cards_held > MOST_CARDS_SEARCHED:
        return best.move
    totals = {
        choice: -min(LONGEST_HEAD_START, HEAD_START_PER_MERIT * (best.merit - choice.merit))
        for choice in tried
    }
    playouts_left = CARD_BUDGET // cards_held
    deadline = time.monotonic() + LONGEST_SECONDS
    for guess in islice(guesses(turn.view, turn.seat, rng), MOST_DEALS):
        if len(totals) == 1 or playouts_left <= 0 or time.monotonic() > deadline:
            break
        hands = [pack(cards, flush=turn.view["flush"]) for cards in guess]
        playouts_left -= len(totals)
        totals = {choice: total + _points_after(choice, turn, hands) for choice, total in totals.items()}
        floor = max(totals.values()) - HOPELESS_GAP
        totals = {choice: total for choice, total in totals.items() if total > floor}
    return max(totals, key=totals.__getitem__).move


def _points_after(choice: Choice, turn: Turn, guessed: list[int]) -> int:
    view, seat = turn.view, turn.seat
    hands, counts = list(guessed), list(view["counts"])
    hands[seat] = choice.rest
    if choice.play:
        standing, stands = choice.play, seat
        counts[seat] -= standing.length
    else:
        standing = read_play(tuple(view["to_beat"]["move"].split()), flush=view["flush"])
        stands = view["to_beat"]["seat"]
    points = play_out(hands, counts, seat, standing, stands, teams=view["teams"])
    return points[seat] + (points[seat ^ 2] if view["teams"] else 0)
