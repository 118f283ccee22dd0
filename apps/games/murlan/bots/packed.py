"""Hands as whole numbers, for speed: four bits count each rank, and suits are dropped.

A one-suit straight is set aside whole, as its number in the bits above the ranks. Taking a play out of a
hand is then a subtraction.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from apps.games.murlan.cards import JOKERS, PACK, RANK, SUITS
from apps.games.murlan.plays import RUNS, SET_KINDS, Play

RANK_COUNT = RANK[PACK[-1]] + 1
FLUSH_SHIFT = 4 * RANK_COUNT
_EACH_RANK = sum(1 << 4 * rank for rank in range(RANK_COUNT))


class Combo(NamedTuple):
    play: Play
    bits: int


def _bits(ranks: Iterable[int]) -> int:
    return sum(1 << 4 * rank for rank in ranks)


SETS = [
    [Combo(Play(kind, size, rank), size << 4 * rank) for size, kind in enumerate(SET_KINDS, 1)]
    for rank in range(RANK_COUNT)
]
STRAIGHTS = [Combo(Play("straight", len(ranks), top), _bits(ranks)) for ranks, top in RUNS.items()]
FLUSHES = [
    Combo(straight.play._replace(kind="flush"), number << FLUSH_SHIFT)
    for number, straight in enumerate(STRAIGHTS, 1)
]
WHOLE_PLAYS = {combo.bits for combos in (*SETS, STRAIGHTS, FLUSHES) for combo in combos}

_CARD_BITS = {card: 1 << 4 * RANK[card] for card in PACK}
_SUIT = {card: len(SUITS) if card in JOKERS else SUITS.index(card[1]) for card in PACK}


def pack(cards: Iterable[str], *, flush: bool) -> int:
    suits = [0] * (len(SUITS) + 1)
    for card in cards:
        suits[_SUIT[card]] += _CARD_BITS[card]
    hand = sum(suits)
    for suit in suits if flush else ():
        if runs := straights_in(suit):
            return hand - runs[-1].bits + FLUSHES[STRAIGHTS.index(runs[-1])].bits
    return hand


def straights_in(hand: int) -> tuple[Combo, ...]:
    return _straights_among((hand | hand >> 1 | hand >> 2) & _EACH_RANK)


@cache
def _straights_among(ranks: int) -> tuple[Combo, ...]:
    return tuple(straight for straight in STRAIGHTS if straight.bits & ranks == straight.bits)


def flush_in(hand: int) -> Combo | None:
    return FLUSHES[(hand >> FLUSH_SHIFT) - 1] if hand >> FLUSH_SHIFT else None


def leads(hand: int) -> list[Combo]:
    """Leaves out part of a set, which is seldom worth leading."""
    found = list(straights_in(hand))
    for rank, sets in enumerate(SETS):
        if count := hand >> 4 * rank & 15:
            found.append(sets[count - 1])
    if flush := flush_in(hand):
        found.append(flush)
    return found


def answers(hand: int, standing: Play) -> list[Combo]:
    kind, length, top = standing
    if kind == "straight":
        found = [run for run in straights_in(hand) if run.play.length == length and run.play.top > top]
    elif length < len(SET_KINDS):
        higher = range(top + 1, RANK_COUNT)
        found = [SETS[rank][length - 1] for rank in higher if hand >> 4 * rank & 15 >= length]
    else:
        found = []
    if hand >> 2 & _EACH_RANK:
        bombs = (sets[-1] for rank, sets in enumerate(SETS) if hand >> 4 * rank & 4)
        found += [bomb for bomb in bombs if bomb.play.beats(standing)]
    if (flush := flush_in(hand)) and flush.play.beats(standing):
        found.append(flush)
    return found
