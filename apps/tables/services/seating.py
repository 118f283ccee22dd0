"""Sitting down. A player has one seat against people, and gives up an undealt one to take another."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.accounts.standing import lock_players
from apps.coins.ledger import member_wallets
from apps.core.refusals import Refusal
from apps.tables.models import Mode, Status, Table
from apps.tables.services.changes import lock, store
from apps.tables.services.eligibility import require_eligible
from apps.tables.services.seats import fill_seats, vacate

TABLE_FULL = "table_full"
BUSY = "busy"


def held_table(user_id: int | None) -> Table | None:
    """Where the player sits against people. A constraint allows only one such table."""
    if user_id is None:
        return None
    return Table.objects.filter(seat__user_id=user_id, seat__live=True, seat__against_people=True).first()


@transaction.atomic
def sit(table_id: int, user: User, number: int | None = None) -> None:
    players = lock_players([user.pk])
    table = make_room(players, going_to=table_id)[table_id]
    if table.seat_of(user.pk):
        return
    free = sorted(set(range(table.seat_count)) - {seat.number for seat in table.seats})
    if table.status != Status.WAITING or not free:
        raise Refusal(TABLE_FULL, _("Someone else took the last seat."))
    if number is not None and number not in free:
        raise Refusal("seat_taken", _("That seat is not free."))
    require_eligible(players, table.mode, already_seated=table.user_ids)
    fill_seats(table, {free[0] if number is None else number: players[0]})
    store(table)


def make_room(locked_players: Sequence[User], going_to: int | None = None) -> dict[int, Table]:
    """Gives up the players' seats at any other table that has not dealt. Returns the tables it locked."""
    held = {player.pk: table.pk for player in locked_players if (table := held_table(player.pk))}
    # In order, so that two friends who take each other's tables at once cannot deadlock.
    tables = {pk: lock(pk) for pk in sorted({*held.values(), *([going_to] if going_to else [])})}
    member_wallets({pk for table in tables.values() if table.mode == Mode.COINS for pk in table.user_ids})
    for user_id, table_id in held.items():
        table = tables[table_id]
        if table_id == going_to or table.status == Status.OVER or not (seat := table.seat_of(user_id)):
            continue
        if table.started_at:
            raise Refusal(BUSY, _("You are in a match at another table. Finish it first."))
        vacate(table, seat)
        store(table)
    return tables
