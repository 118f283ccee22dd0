"""Ending a match, by whatever road."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.utils import timezone

from apps.tables import pairs
from apps.tables.models import Mode, Reason, Seat, Status, Table
from apps.tables.services.changes import tell_players
from apps.tables.services.dealing import reveal_hand
from apps.tables.services.listing import update_listing
from apps.tables.services.settlement import settle
from apps.tables.signals import table_finished


def finish(table: Table, reason: Reason, winners: Iterable[int] = (), leavers: Sequence[Seat] = ()) -> None:
    if table.status == Status.PLAYING:
        reveal_hand(table)
    table.status, table.reason, table.winners = Status.OVER, reason, list(winners)
    table.ended_at = timezone.now()
    table.secret, table.time_added = "", timedelta()
    table.clear_due()
    # Decided now, so that a rematch is never played for more than the result promised.
    table.rematch_mode = Mode.FREE if pairs.at_limit(table.user_ids, table.mode) else table.mode
    for seat in table.seats:
        seat.live, seat.left = False, seat in leavers
        seat.save(update_fields=["live", "left"])
    settle(table)
    update_listing(table)
    tell_players(table)
    table.save()
    table_finished.send(None, table=table)


def forfeit(table: Table, loser: Seat, reason: Reason) -> None:
    finish(table, reason, (seat.number for seat in table.seats if seat != loser), leavers=[loser])
