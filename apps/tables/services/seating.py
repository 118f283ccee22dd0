"""Sitting down and standing up. Taking the last seat begins the match."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.accounts import presence
from apps.accounts.models import User
from apps.core.refusals import Refusal
from apps.tables.models import Due, Reason, Seat, Status, Table
from apps.tables.services.changes import lock, own_seat, store, tell_players
from apps.tables.services.dealing import forget_cuts, offer_deal
from apps.tables.services.finishing import finish, forfeit
from apps.tables.services.listing import update_listing

TABLE_WAITS = timedelta(hours=24)
TABLE_FULL = "table_full"


def held_table(user_id: int | None) -> Table | None:
    """Where the player sits against people. A constraint allows only one such table."""
    if user_id is None:
        return None
    return Table.objects.filter(seat__user_id=user_id, seat__live=True, seat__against_people=True).first()


@transaction.atomic
def sit(table_id: int, user: User, number: int | None = None) -> None:
    table = make_room(user.pk, going_to=table_id)[table_id]
    if table.seat_of(user.pk):
        return
    free = sorted(set(range(table.seat_count)) - {seat.number for seat in table.seats})
    if table.status != Status.WAITING or not free:
        raise Refusal(TABLE_FULL, _("Someone else took the last seat."))
    if number is not None and number not in free:
        raise Refusal("seat_taken", _("That seat is not free."))
    add_seat(table, free[0] if number is None else number, user=user)
    seats_changed(table)
    store(table)


def make_room(user_id: int, going_to: int | None = None) -> dict[int, Table]:
    """Gives up the player's seat at any other table that has not dealt. Returns the tables it locked."""
    # The player's row is the lock on where they sit. Tables are locked in order, so that two friends
    # who take each other's tables at once cannot deadlock.
    User.objects.select_for_update().get(pk=user_id)
    held = held_table(user_id)
    tables = {pk: lock(pk) for pk in sorted(filter(None, {held.pk if held else None, going_to}))}
    left = tables[held.pk] if held and held.pk != going_to else None
    if left and left.status != Status.OVER and (seat := left.seat_of(user_id)):
        if left.started_at:
            raise Refusal("busy", _("You are in a match at another table. Finish it first."))
        _stand_up(left, seat)
        store(left)
    return tables


def add_seat(table: Table, number: int, *, user: User | None = None, bot: str = "") -> None:
    online = user is not None and presence.is_at(user.pk, table.code)
    seat = Seat(
        table=table, number=number, user=user, bot=bot, online=online, against_people=bool(table.clock)
    )
    table.seats = sorted([*table.seats, seat], key=lambda seat: seat.number)
    seat.save()


def seats_changed(table: Table) -> None:
    if len(table.seats) == table.seat_count:
        offer_deal(table)
    else:
        table.status, table.secret = Status.WAITING, ""
        table.set_due(Due.EXPIRY, table.created_at + TABLE_WAITS - timezone.now())
        forget_cuts(table)
    update_listing(table)
    tell_players(table.seats)


@transaction.atomic
def leave(table_id: int, user_id: int | None) -> None:
    table = lock(table_id)
    seat = table.seat_of(user_id)
    if seat is None or table.status == Status.OVER:
        return
    if table.started_at:
        raise Refusal("illegal", _("The match has begun. To leave it, resign."))
    _stand_up(table, seat)
    store(table)


@transaction.atomic
def resign(table_id: int, user_id: int | None) -> None:
    table = lock(table_id)
    seat = own_seat(table, user_id)
    if table.status == Status.OVER:
        raise Refusal("stale", _("The table has moved on."))
    if table.started_at:
        forfeit(table, seat.number, Reason.RESIGNED)
    else:
        _stand_up(table, seat)
    store(table)


def _stand_up(table: Table, seat: Seat) -> None:
    if seat.user_id == table.host_id:
        finish(table, Reason.CALLED_OFF)
        return
    tell_players([seat])
    table.seats.remove(seat)
    seat.delete()
    seats_changed(table)
