"""Offering a rematch. It happens once every human has offered."""

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.accounts.standing import lock_players
from apps.coins import ledger
from apps.core.refusals import Refusal
from apps.tables.models import Mode, Origin, Reason, Seat, Status, Table
from apps.tables.pairs import rematch_mode
from apps.tables.services.changes import lock, own_seat, store
from apps.tables.services.eligibility import require_eligible
from apps.tables.services.opening import seat_together
from apps.tables.services.seating import BUSY, held_table, make_room
from apps.tables.setup import Setup

REMATCH = "rematch"


@transaction.atomic
def offer_rematch(table_id: int, user_id: int | None) -> None:
    people = {user.pk: user for user in lock_players(Table.objects.get(pk=table_id).user_ids)}
    table = lock(table_id)
    seat = _seat_after_match(table, user_id)
    if user_id is None or table.rematch_id or REMATCH in seat.offers:
        return
    setup = _same_again(table)
    require_eligible(list(people.values()), setup.mode)
    if table.clock:
        make_room([people[user_id]])
    if setup.mode == Mode.COINS and (held := ledger.balance(user_id)) < setup.stake:
        raise ledger.not_enough_coins(setup.stake, held)
    _set_offers(seat, [REMATCH])
    if all(REMATCH in human.offers for human in table.humans):
        table.rematch = _seat_again(table, people, setup)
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
    if table.status != Status.OVER or table.reason in (Reason.CALLED_OFF, Reason.ANNULLED):
        raise Refusal("illegal", _("A rematch can only follow a finished match."))
    return seat


def _set_offers(seat: Seat, offers: list[str]) -> None:
    seat.offers = offers
    seat.save(update_fields=["offers"])


def _same_again(table: Table) -> Setup:
    mode = rematch_mode(table)
    return Setup(
        table.game, table.options, mode, table.stake, table.access, table.password_hash, table.clock_name
    )


def _seat_again(table: Table, people: dict[int, User], setup: Setup) -> Table:
    if table.clock and any(map(held_table, people)):
        raise Refusal(BUSY, _("Your opponent has gone to another table."))
    if setup.mode == Mode.COINS and any(ledger.balance(user_id) < setup.stake for user_id in people):
        raise Refusal(ledger.NOT_ENOUGH_COINS, _("Your opponent no longer has the coins for this."))
    players = [people[seat.user_id] if seat.user_id else seat.bot for seat in table.seats]
    # Everyone moves round by one, as some games favour the first seat.
    return seat_together(players[-1:] + players[:-1], setup, Origin.REMATCH)
