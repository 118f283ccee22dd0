"""Ending a match, by whatever road."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from apps.tables.models import Reason, Status, Table
from apps.tables.services.changes import tell_players
from apps.tables.services.dealing import reveal_hand
from apps.tables.services.listing import update_listing


def finish(table: Table, reason: Reason, winners: Iterable[int] = ()) -> None:
    if table.status == Status.PLAYING:
        reveal_hand(table)
    table.status, table.reason, table.winners = Status.OVER, reason, list(winners)
    table.ended_at = timezone.now()
    table.secret, table.due, table.due_at, table.time_added = "", "", None, timedelta()
    table.seat_set.update(live=False)
    for seat in table.seats:
        seat.live = False
    update_listing(table)
    tell_players(table.seats)


def forfeit(table: Table, loser: int, reason: Reason) -> None:
    finish(table, reason, (seat.number for seat in table.seats if seat.number != loser))
