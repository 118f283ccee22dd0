"""A match of Georgian domino: hands until someone leads at or past the target."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from apps.games.domino.chain import Chain
from apps.games.domino.moves import PASS
from apps.games.domino.tiles import TILES, named, names, read_pack
from apps.games.errors import BadDeal, IllegalMove
from apps.games.georgian.hand import SEATS, Event, Hand
from apps.games.georgian.view import public_view
from apps.games.interface import Json, State


@dataclass(frozen=True)
class Match(State):
    target: int
    stavka: str = "first"
    riba_ends_match: bool = True
    banked: tuple[int, ...] = (0, 0)
    """The scores before `hand`."""
    first_opener: int | None = None
    """Set only in a record that begins mid-match."""
    hand_number: int = 0
    hand: Hand | None = None

    @property
    def to_move(self) -> int | None:
        return None if self.hand is None or self.hand.ending else self.hand.turn

    @cached_property
    def scores(self) -> tuple[int, ...]:
        if self.hand is None:
            return self.banked
        scores = [self.banked[seat] + self.hand.points(seat) for seat in SEATS]
        if (ending := self.hand.ending) and ending.winner is not None:
            scores[ending.winner] += ending.award
        return tuple(scores)

    @property
    def winners(self) -> tuple[int, ...]:
        ending = self.hand.ending if self.hand else None
        if ending is None or (ending.kind == "blocked" and not self.riba_ends_match):
            return ()
        scores = self.scores
        top = max(scores)
        return (scores.index(top),) if top >= self.target and scores.count(top) == 1 else ()

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def legal(self) -> tuple[str, ...]:
        return self.hand.legal() if self.hand else ()

    def deal(self, order: Sequence[str]) -> Self:
        if not self.awaits_deal:
            raise BadDeal("the match is already over" if self.over else "the hand before it is unfinished")
        hand = Hand.dealt(read_pack(order), self._next_opener(), stavka_enclosed=self.stavka == "enclosed")
        return replace(self, banked=self.scores, hand_number=self.hand_number + 1, hand=hand)

    def _next_opener(self) -> int | None:
        if self.hand is None or self.hand.ending is None:
            return self.first_opener
        return self.hand.turn if self.hand.ending.winner is None else self.hand.ending.winner

    def play(self, move: str) -> Self:
        if self.hand is None:
            raise IllegalMove("no hand has been dealt")
        if self.hand.ending:
            raise IllegalMove("the hand is already over")
        return replace(self, hand=self.hand.play(move))

    def view(self, seat: int | None) -> Json:
        held = None if seat is None else names(self.hand.held[seat] if self.hand else ())
        return self._public_view | {"hand": held}

    @cached_property
    def _public_view(self) -> Json:
        return {
            "target": self.target,
            "stavka": self.stavka,
            "riba_ends_match": self.riba_ends_match,
            "scores": list(self.scores),
            "hand_number": self.hand_number,
            **public_view(self.hand),
        }

    def hand_report(self) -> Json:
        log, ending = (self.hand.log, self.hand.ending) if self.hand else ((), None)
        return {
            "points": [event.points for event in log if event.move != PASS],
            "end": ending.kind if ending else None,
            "winner": ending.winner if ending else None,
            "award": ending.award if ending else 0,
        }

    def dump(self) -> Json:
        return {
            "target": self.target,
            "stavka": self.stavka,
            "riba_ends_match": self.riba_ends_match,
            "banked": list(self.banked),
            "first_opener": self.first_opener,
            "hand_number": self.hand_number,
            "hand": _dump_hand(self.hand) if self.hand else None,
        }

    @classmethod
    def load(cls, stored: Json) -> Self:
        hand = stored["hand"] and _load_hand(stored["hand"], stavka_enclosed=stored["stavka"] == "enclosed")
        fields: Json = stored | {"banked": tuple(stored["banked"]), "hand": hand}
        return cls(**fields)


def _dump_hand(hand: Hand) -> Json:
    return {
        "held": [names(tiles) for tiles in hand.held],
        "pile": names(hand.pile),
        "turn": hand.turn,
        "forced": None if hand.forced is None else str(hand.forced),
        "chain": hand.chain.to_json() if hand.chain else None,
        "log": [list(event) for event in hand.log],
    }


def _load_hand(stored: Json, *, stavka_enclosed: bool) -> Hand:
    return Hand(
        held=tuple(map(named, stored["held"])),
        pile=named(stored["pile"]),
        turn=stored["turn"],
        forced=TILES.get(stored["forced"]),
        stavka_enclosed=stavka_enclosed,
        chain=Chain.from_json(stored["chain"]) if stored["chain"] else None,
        log=tuple(Event(*event) for event in stored["log"]),
    )
