"""The bots that make no plan."""

from collections import Counter
from random import Random

from apps.games.interface import Turn
from apps.games.murlan.bots.planner import is_giving, standing_seat
from apps.games.murlan.cards import PASS, RANK
from apps.games.murlan.plays import read_play

SEES_A_STRAIGHT = 0.6
MINDS_ITS_SETS = 0.7


def greedy(turn: Turn, rng: Random) -> str:
    """Leads as many cards as it can with its lowest, and always answers, as cheaply as it can."""
    if is_giving(turn):
        return turn.legal[0]
    return _cheapest(turn, [move for move in turn.legal if move != PASS])


def easy(turn: Turn, rng: Random) -> str:
    """Like `greedy`, but it lets its partner's play stand, mostly keeps sets whole and misses straights."""
    if is_giving(turn):
        return turn.legal[0]
    view = turn.view
    plays = [move for move in turn.legal if move != PASS]
    if last := [move for move in plays if len(move.split()) == len(view["hand"])]:
        return last[0]
    if view["teams"] and standing_seat(view) == turn.seat ^ 2:
        return PASS
    held = Counter(RANK[card] for card in view["hand"])
    whole = [move for move in plays if len(move.split()) == held[RANK[move[:2]]] and _is_set(move)]
    keeps_to_sets = rng.random() < (MINDS_ITS_SETS if view["to_beat"] else 1 - SEES_A_STRAIGHT)
    return _cheapest(turn, whole if whole and keeps_to_sets else plays)


def _is_set(move: str) -> bool:
    return RANK[move[:2]] == RANK[move[-2:]]


def _cheapest(turn: Turn, plays: list[str]) -> str:
    def price(move: str) -> tuple[bool, int, int]:
        play = read_play(tuple(move.split()), flush=turn.view["flush"])
        return play.kind in ("bomb", "flush"), RANK[move[:2]], -play.length

    return min(plays, key=price, default=PASS)
