"""Offering a rematch. It happens once every human has offered."""

from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.accounts.standing import lock_players
from apps.core.refusals import Refusal
from apps.tables.models import Due, Mode, Origin, Reason, Status, Table
from apps.tables.services.changes import lock, own_seat, store
from apps.tables.services.eligibility import require_eligible
from apps.tables.services.opening import seat_together
from apps.tables.services.seating import make_room, require_free_and_funded
from apps.tables.setup import Setup

REMATCH = "rematch"
OFFER_STANDS = timedelta(minutes=2)


@transaction.atomic
def offer_rematch(table_id: int, user_id: int | None, without_absent: bool = False) -> None:
    """`without_absent` lets a group go on when all who have not offered have closed the page."""
    users = {user.pk: user for user in lock_players(Table.objects.get(pk=table_id).user_ids)}
    table = lock(table_id)
    seat = own_seat(table, user_id)
    if table.status != Status.OVER or table.reason in (Reason.CALLED_OFF, Reason.ANNULLED):
        raise Refusal("illegal", _("A rematch can only follow a finished match."))
    if user_id is None or table.rematch_id or (REMATCH in seat.offers and not without_absent):
        return
    seat.offers = [REMATCH]
    may_shrink = without_absent and not table.is_duel
    group = [each for each in table.players if each.offers or each.online or not may_shrink]
    people = {each.user_id: users[each.user_id] for each in group if each.user_id}
    setup = _same_again(table)
    # In a group, one who has gone on to another match must not keep the rest from offering.
    checked = list(people.values()) if table.is_duel else [people[user_id]]
    if table.clock:
        require_free_and_funded(user_id, checked, setup.stake)
    require_eligible(checked, setup.mode)
    seat.save(update_fields=["offers"])
    table.set_due(Due.OFFER, OFFER_STANDS)
    if all(REMATCH in each.offers for each in group):
        table.rematch = _seat_again(table, people, setup)
        table.clear_due()
    store(table)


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
    players = [people.get(seat.user_id) if seat.user_id else seat.bot for seat in table.seats]
    # Everyone moves round by one, as some games favour the first seat.
    return seat_together(players[-1:] + players[:-1], setup, Origin.REMATCH, people.get(table.host_id))
