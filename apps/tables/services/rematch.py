"""Offering a rematch. It happens once every human has offered."""

from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.accounts.standing import lock_players
from apps.core.refusals import Refusal
from apps.tables.models import Due, Mode, Origin, Reason, Seat, Status, Table
from apps.tables.services.changes import lock, own_seat, store
from apps.tables.services.eligibility import require_eligible
from apps.tables.services.offers import clear_offers
from apps.tables.services.opening import seat_together
from apps.tables.services.seating import make_room, require_free_and_funded
from apps.tables.setup import Setup

REMATCH = "rematch"
OFFER_STANDS = timedelta(minutes=2)


@transaction.atomic
def offer_rematch(table_id: int, user_id: int | None) -> None:
    people = {user.pk: user for user in lock_players(Table.objects.get(pk=table_id).user_ids)}
    table = lock(table_id)
    seat = _seat_after_match(table, user_id)
    if user_id is None or table.rematch_id or REMATCH in seat.offers:
        return
    setup = _same_again(table)
    if table.clock:
        require_free_and_funded(user_id, list(people.values()), setup.stake)
    require_eligible(list(people.values()), setup.mode)
    seat.offers = [REMATCH]
    seat.save(update_fields=["offers"])
    table.set_due(Due.OFFER, OFFER_STANDS)
    if all(REMATCH in human.offers for human in table.humans):
        table.rematch = _seat_again(table, people, setup)
        table.clear_due()
    store(table)


@transaction.atomic
def decline_rematch(table_id: int, user_id: int | None) -> None:
    table = lock(table_id)
    _seat_after_match(table, user_id)
    if table.due == Due.OFFER:
        clear_offers(table)
        store(table)


def _seat_after_match(table: Table, user_id: int | None) -> Seat:
    seat = own_seat(table, user_id)
    if table.status != Status.OVER or table.reason in (Reason.CALLED_OFF, Reason.ANNULLED):
        raise Refusal("illegal", _("A rematch can only follow a finished match."))
    return seat


def _same_again(table: Table) -> Setup:
    stake = table.stake if table.rematch_mode == Mode.COINS else 0
    return Setup(
        table.game,
        table.options,
        table.rematch_mode,
        stake,
        table.access,
        table.password_hash,
        table.clock_name,
    )


def _seat_again(table: Table, people: dict[int, User], setup: Setup) -> Table:
    if table.clock:
        make_room(list(people.values()), going_to=table.pk)
    players = [people[seat.user_id] if seat.user_id else seat.bot for seat in table.seats]
    # Everyone moves round by one, as some games favour the first seat.
    return seat_together(players[-1:] + players[:-1], setup, Origin.REMATCH)
