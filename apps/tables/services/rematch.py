"""Offering a rematch. It happens once every human has offered."""

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from apps.core.refusals import Refusal
from apps.tables.models import Reason, Seat, Status, Table
from apps.tables.services.changes import lock, own_seat, store
from apps.tables.services.opening import Setup, empty_table
from apps.tables.services.seating import add_seat, held_table, make_room, seats_changed

REMATCH = "rematch"


@transaction.atomic
def offer_rematch(table_id: int, user_id: int | None) -> None:
    table = lock(table_id)
    seat = _seat_after_match(table, user_id)
    if table.rematch_id or REMATCH in seat.offers:
        return
    if table.clock and seat.user_id:
        make_room(seat.user_id)
    _set_offers(seat, [REMATCH])
    if all(REMATCH in human.offers for human in table.humans):
        table.rematch = _seat_again(table)
    store(table)


@transaction.atomic
def decline_rematch(table_id: int, user_id: int | None) -> None:
    table = lock(table_id)
    _seat_after_match(table, user_id)
    if table.rematch_id or not any(human.offers for human in table.humans):
        return
    for human in table.humans:
        _set_offers(human, [])
    store(table)


def _seat_after_match(table: Table, user_id: int | None) -> Seat:
    seat = own_seat(table, user_id)
    if table.status != Status.OVER or table.reason == Reason.CALLED_OFF:
        raise Refusal("illegal", _("A rematch can only follow a finished match."))
    return seat


def _set_offers(seat: Seat, offers: list[str]) -> None:
    seat.offers = offers
    seat.save(update_fields=["offers"])


def _seat_again(table: Table) -> Table:
    if table.clock and any(held_table(human.user_id) for human in table.humans):
        raise Refusal("busy", _("Your opponent has gone to another table."))
    setup = Setup(table.game, table.options, table.access, table.password_hash, table.clock_name)
    rematch = empty_table(table.host_id, setup)
    # Everyone moves round by one, as some games favour the first seat.
    for seat in table.seats:
        add_seat(rematch, (seat.number + 1) % table.seat_count, user=seat.user, bot=seat.bot)
    seats_changed(rematch)
    store(rematch)
    return rematch
