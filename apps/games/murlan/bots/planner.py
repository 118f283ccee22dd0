"""The planner, which keeps its hand in as few good plays as it can and looks no further."""

from random import Random
from typing import NamedTuple

from apps.games.interface import Json, Turn
from apps.games.murlan.bots.burden import burden
from apps.games.murlan.bots.judgement import answer_merit, lead_merit, outlook_of
from apps.games.murlan.bots.packed import pack
from apps.games.murlan.cards import GIVE, PASS, RANK, without
from apps.games.murlan.plays import Play, read_play

BLUR = 0.5
PARTNERS_GAIN = 0.08
"""For each rank of a card that is given to a partner."""


class Choice(NamedTuple):
    merit: float
    move: str
    play: Play | None
    """None for a pass."""
    rest: int
    """The packed hand after the move."""


def planner(turn: Turn, rng: Random) -> str:
    return best_gift(turn) if is_giving(turn) else choices(turn)[0].move


def medium(turn: Turn, rng: Random) -> str:
    """The planner, misjudging each choice a little."""
    if is_giving(turn):
        return best_gift(turn)
    return max(choices(turn), key=lambda choice: choice.merit + rng.gauss(0, BLUR)).move


def is_giving(turn: Turn) -> bool:
    return turn.legal[0].startswith(GIVE)


def best_gift(turn: Turn) -> str:
    view = turn.view
    to_partner = view["teams"] and view["exchange"]["last"] == turn.seat ^ 2

    def loss(move: str) -> float:
        card = move.split()[1]
        kept = burden(pack(without(view["hand"], [card]), flush=view["flush"]))
        return kept - PARTNERS_GAIN * RANK[card] if to_partner else kept

    return min(turn.legal, key=loss)


def standing_seat(view: Json) -> int | None:
    return int(view["to_beat"]["seat"]) if view["to_beat"] else None


def choices(turn: Turn) -> list[Choice]:
    """The legal plays and the pass, best first. Of those that differ only by suit, one is kept."""
    view, flush = turn.view, turn.view["flush"]
    hand = pack(view["hand"], flush=flush)
    outlook = outlook_of(turn.seat, view["counts"], standing_seat(view), teams=view["teams"])
    found: dict[Play | None, Choice] = {}
    for move in turn.legal:
        if move == PASS:
            found[None] = Choice(0, move, None, hand)
            continue
        cards = tuple(move.split())
        play, rest = read_play(cards, flush=flush), pack(without(view["hand"], cards), flush=flush)
        merit = (
            answer_merit(play, hand, rest, outlook) if view["to_beat"] else lead_merit(play, rest, outlook)
        )
        if play not in found or merit > found[play].merit:
            found[play] = Choice(merit, move, play, rest)
    return sorted(found.values(), key=lambda choice: -choice.merit)
