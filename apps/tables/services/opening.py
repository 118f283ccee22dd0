"""Opening a new table."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.core.rate_limits import RateLimit
from apps.core.refusals import Refusal
from apps.games.catalogue import GAMES
from apps.games.interface import Options
from apps.tables.codes import new_code
from apps.tables.models import Access, Seat, Table
from apps.tables.services import turns
from apps.tables.services.changes import store
from apps.tables.services.seating import add_seat, make_room, seats_changed

NEW_TABLES = RateLimit("new-tables", 60, timedelta(minutes=10))
MOST_UNFINISHED_BOT_MATCHES = 20


@dataclass(frozen=True)
class Setup:
    game: str
    options: Options
    access: str = Access.OPEN
    password_hash: str = ""
    clock_name: str = "normal"
    bot: str = ""
    """The level of the bots that fill the other seats; empty to wait for people."""


@transaction.atomic
def open_table(host: User, setup: Setup) -> Table:
    NEW_TABLES.spend(host.pk)
    if not setup.bot:
        make_room(host.pk)
    elif (
        Seat.objects.filter(user=host, live=True, against_people=False).count() >= MOST_UNFINISHED_BOT_MATCHES
    ):
        raise Refusal("busy", _("You have too many unfinished matches against bots. Finish or resign one."))
    table = empty_table(host.pk, setup)
    add_seat(table, 0, user=host)
    if setup.bot:
        for number in range(1, table.seat_count):
            add_seat(table, number, bot=setup.bot)
    seats_changed(table)
    store(table)
    return table


def empty_table(host_id: int, setup: Setup) -> Table:
    code = new_code()
    while Table.objects.filter(code=code).exists():
        code = new_code()
    table = Table(
        code=code,
        game=setup.game,
        options=dict(setup.options),
        host_id=host_id,
        access=setup.access,
        password_hash=setup.password_hash,
        clock_name="" if setup.bot else setup.clock_name,
    )
    table.set_state(GAMES[setup.game].start(setup.options))
    turns.refill_reserves(table)
    table.save()
    return table
