"""A match of Murlan: hands until one player or team alone reaches the target."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from apps.games.errors import BadDeal, IllegalMove
from apps.games.interface import Json, State
from apps.games.murlan.cards import PACK
from apps.games.murlan.exchange import Exchange
from apps.games.murlan.hand import SEATS, Event, Hand, share_out
from apps.games.murlan.view import private_view, public_view
from apps.games.packs import check_deal

FIRST_TARGET = 21
TARGET_STEP = 10
LAST_TARGET = 51


def sides_of(*, teams: bool) -> tuple[int, ...]:
    return (0, 1, 0, 1) if teams else SEATS


@dataclass(frozen=True)
class Match(State):
    teams: bool
    flush: bool
    target: int = FIRST_TARGET
    """The one that `hand` is played to."""
    banked: tuple[int, ...] = (0, 0, 0, 0)
    """The scores before `hand`."""
    hand_number: int = 0
    hand: Hand | None = None

    @property
    def to_move(self) -> int | None:
        return None if self.hand is None or self.hand.finished else self.hand.turn

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.banked[seat] + (self.hand.points(seat) if self.hand else 0) for seat in SEATS)

    @cached_property
    def _side_scores(self) -> dict[int, int]:
        sides = sides_of(teams=self.teams)
        return {side: sum(self.scores[seat] for seat in SEATS if sides[seat] == side) for side in sides}

    @property
    def next_target(self) -> int:
        reached = sum(score >= self.target for score in self._side_scores.values())
        return min(self.target + TARGET_STEP, LAST_TARGET) if reached > 1 else self.target

    @cached_property
    def winners(self) -> tuple[int, ...]:
        top = max(self._side_scores.values())
        leaders = [side for side, score in self._side_scores.items() if score == top]
        if top < self.next_target or len(leaders) > 1:
            return ()
        return tuple(seat for seat, side in enumerate(sides_of(teams=self.teams)) if side in leaders)

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def legal(self) -> tuple[str, ...]:
        return self.hand.legal() if self.hand else ()

    def deal(self, order: Sequence[str]) -> Self:
        if not self.awaits_deal:
            raise BadDeal("the match is already over" if self.over else "the hand before it is unfinished")
        check_deal(order, PACK, "card")
        held = share_out(order, self.hand_number)
        if self.hand is None:
            hand = Hand.opening(held, flush=self.flush)
        else:
            hand = Hand.following(held, self.hand.order[0], self.hand.order[-1], flush=self.flush)
        return replace(
            self, target=self.next_target, banked=self.scores, hand_number=self.hand_number + 1, hand=hand
        )

    def play(self, move: str) -> Self:
        if self.hand is None:
            raise IllegalMove("no hand has been dealt")
        if self.hand.finished:
            raise IllegalMove("the hand is already over")
        return replace(self, hand=self.hand.play(move))

    def view(self, seat: int | None) -> Json:
        public = self._public_view
        return public if seat is None else public | private_view(self.hand, seat, public)

    @cached_property
    def _public_view(self) -> Json:
        return {
            "teams": self.teams,
            "flush": self.flush,
            "target": self.target,
            "next_target": self.next_target,
            "scores": list(self.scores),
            "hand_number": self.hand_number,
            **public_view(self.hand),
        }

    def face_down(self) -> Json:
        return {"hands": [list(self.hand.held[seat] if self.hand else ()) for seat in SEATS], "pile": []}

    def hand_report(self) -> Json:
        return {"order": list(self.hand.order if self.hand else ())}

    def dump(self) -> Json:
        return {
            "teams": self.teams,
            "flush": self.flush,
            "target": self.target,
            "banked": list(self.banked),
            "hand_number": self.hand_number,
            "latest_hand": _dump_hand(self.hand) if self.hand else None,
        }

    @classmethod
    def load(cls, stored: Json) -> Self:
        return cls(
            teams=stored["teams"],
            flush=stored["flush"],
            target=stored["target"],
            banked=tuple(stored["banked"]),
            hand_number=stored["hand_number"],
            hand=stored["latest_hand"] and _load_hand(stored["latest_hand"], flush=stored["flush"]),
        )


def _dump_hand(hand: Hand) -> Json:
    return {
        "held": [list(cards) for cards in hand.held],
        "turn": hand.turn,
        "exchange": hand.exchange._asdict() if hand.exchange else None,
        "log": [list(event) for event in hand.log],
        "led_at": hand.led_at,
        "order": list(hand.order),
    }


def _load_hand(stored: Json, *, flush: bool) -> Hand:
    return Hand(
        held=tuple(map(tuple, stored["held"])),
        turn=stored["turn"],
        flush=flush,
        exchange=Exchange(**stored["exchange"]) if stored["exchange"] else None,
        log=tuple(Event(*event) for event in stored["log"]),
        led_at=stored["led_at"],
        order=tuple(stored["order"]),
    )
