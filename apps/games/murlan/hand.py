"""One hand of Murlan, from the deal until one player is left with cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from apps.games.errors import IllegalMove
from apps.games.murlan.cards import GIVE, JOKERS, PASS, Cards, in_order, read_cards, without
from apps.games.murlan.exchange import Exchange, highest_card
from apps.games.murlan.plays import Play, every_play, read_play

SEATS = (0, 1, 2, 3)
PLACE_POINTS = (3, 2, 1, 0)
OPENING_CARD = "3S"


class Event(NamedTuple):
    seat: int
    move: str


def share_out(order: Sequence[str], hands_before: int) -> tuple[Cards, ...]:
    return tuple(in_order(order[(seat - hands_before) % len(SEATS) :: len(SEATS)]) for seat in SEATS)


@dataclass(frozen=True)
class Hand:
    held: tuple[Cards, ...]
    turn: int
    flush: bool
    exchange: Exchange | None = None
    """None in the first hand."""
    log: tuple[Event, ...] = ()
    """Plays and passes. The gift is in `exchange`, as only two may see it."""
    led_at: int = 0
    """Where in `log` the latest trick began."""
    order: tuple[int, ...] = ()
    """The seats as they went out, and at the end the one left with cards."""

    @classmethod
    def opening(cls, held: tuple[Cards, ...], *, flush: bool) -> Self:
        return cls(held, next(seat for seat in SEATS if OPENING_CARD in held[seat]), flush)

    @classmethod
    def following(cls, held: tuple[Cards, ...], first: int, last: int, *, flush: bool) -> Self:
        if set(JOKERS) <= set(held[last]):
            return cls(held, first, flush, Exchange(first, last, None))
        taken = highest_card(held[last])
        return cls(_handed(held, taken, last, first), first, flush, Exchange(first, last, taken))

    @property
    def finished(self) -> bool:
        return len(self.order) == len(SEATS)

    def points(self, seat: int) -> int:
        return PLACE_POINTS[self.order.index(seat)] if self.finished else 0

    @cached_property
    def to_beat(self) -> Event | None:
        """The last play, until all the others who hold cards have passed."""
        for passes, event in enumerate(reversed(self.log)):
            if event.move != PASS:
                others = sum(bool(self.held[seat]) for seat in SEATS if seat != event.seat)
                return event if passes < others else None
        return None

    def legal(self) -> tuple[str, ...]:
        if self.finished:
            return ()
        held = self.held[self.turn]
        if self.exchange and self.exchange.awaits_gift:
            return tuple(f"{GIVE} {card}" for card in self.exchange.gifts(held))
        if self.to_beat is None:
            leads = (cards for cards in every_play(held) if not self._opens_match or OPENING_CARD in cards)
            return tuple(map(" ".join, leads))
        standing = self._read(self.to_beat.move)
        answers = (cards for cards in every_play(held) if read_play(cards, flush=self.flush).beats(standing))
        return (PASS, *map(" ".join, answers))

    def play(self, move: str) -> Self:
        word, _, rest = move.partition(" ")
        if self.exchange and self.exchange.awaits_gift:
            if word != GIVE or len(rest.split()) != 1:
                raise IllegalMove(f"seat {self.turn} must first give one card back, as in {self.legal()[0]}")
            return self._give(self.exchange, *self._own(rest))
        if word == GIVE:
            raise IllegalMove("no card is to be given now")
        return self._pass() if move == PASS else self._lay(self._own(move))

    @property
    def _opens_match(self) -> bool:
        return self.exchange is None and not self.log

    def _read(self, move: str) -> Play:
        return read_play(tuple(move.split()), flush=self.flush)

    def _own(self, text: str) -> Cards:
        cards = read_cards(text)
        if lacking := without(cards, self.held[self.turn]):
            raise IllegalMove(f"seat {self.turn} is to move and does not hold {lacking[0]}")
        return cards

    def _give(self, exchange: Exchange, card: str) -> Self:
        if card == exchange.taken:
            raise IllegalMove(f"{card} was just received and cannot be given back")
        if card not in exchange.gifts(self.held[self.turn]):
            raise IllegalMove("the card given back must be from 3 to 10 or, failing any, of the lowest rank")
        held = _handed(self.held, card, exchange.first, exchange.last)
        return replace(self, held=held, turn=exchange.last, exchange=exchange._replace(given=card))

    def _pass(self) -> Self:
        if self.to_beat is None:
            raise IllegalMove(f"seat {self.turn} leads and may not pass")
        # The last to pass sits just before the one who played, so the turn comes round to them or, if
        # they are out, to the next seat with cards.
        turn = _next_with_cards(self.held, self.turn)
        return replace(self, turn=turn, log=(*self.log, Event(self.turn, PASS)))

    def _lay(self, cards: Cards) -> Self:
        self._check(cards)
        held = tuple(without(kept, cards) for kept in self.held)
        turn = _next_with_cards(held, self.turn)
        order = self.order if held[self.turn] else (*self.order, self.turn)
        if len(order) == len(SEATS) - 1:
            order = (*order, turn)
        log = (*self.log, Event(self.turn, " ".join(cards)))
        led_at = self.led_at if self.to_beat else len(self.log)
        return replace(self, held=held, turn=turn, log=log, led_at=led_at, order=order)

    def _check(self, cards: Cards) -> None:
        play = read_play(cards, flush=self.flush)
        if self._opens_match and OPENING_CARD not in cards:
            raise IllegalMove(f"the first play of a match must contain {OPENING_CARD}")
        if self.to_beat is None or play.beats(standing := self._read(self.to_beat.move)):
            return
        if (play.kind, play.length) == (standing.kind, standing.length):
            raise IllegalMove(f"{' '.join(cards)} is not higher than {self.to_beat.move}")
        raise IllegalMove(f"a {play} does not beat a {standing}")


def _next_with_cards(held: tuple[Cards, ...], seat: int) -> int:
    following = ((seat + step) % len(SEATS) for step in range(1, len(SEATS)))
    return next(other for other in following if held[other])


def _handed(held: tuple[Cards, ...], card: str, giver: int, taker: int) -> tuple[Cards, ...]:
    changed = {giver: without(held[giver], [card]), taker: in_order((*held[taker], card))}
    return tuple(changed.get(seat, held[seat]) for seat in SEATS)
