"""Playing the demo's matches, move by move, as a browser would."""

import secrets
from random import Random

from apps.accounts.models import User
from apps.games.catalogue import GAMES
from apps.games.interface import Turn
from apps.tables.models import Status, Table
from apps.tables.services import dealing, leaving, moving, seating
from apps.tables.services.opening import open_table
from apps.tables.setup import Setup

GAME = "georgian"
SHORTEST_MATCH = {"target": 75}


def play(host: User, rival: User, mode: str, stake: int = 0) -> Table:
    """The easy bot chooses both players' moves."""
    table = _seat(host, rival, mode, stake)
    choose, rng = table.rules.bots()["easy"], Random()
    while table.status != Status.OVER:
        table = _deal(table)
        state, ply = table.state, table.ply
        while state.to_move is not None:
            move = choose(Turn.of(state), rng)
            moving.play(table.pk, table.user_ids[state.to_move], ply, move)
            state, ply = state.play(move), ply + 1
        table = Table.objects.get(pk=table.pk)
    return table


def resign_at_once(winner: User, loser: User, mode: str) -> None:
    leaving.resign(_deal(_seat(winner, loser, mode)).pk, loser.pk)


def _seat(host: User, rival: User, mode: str, stake: int = 0) -> Table:
    table = open_table(host, Setup(GAME, GAMES[GAME].read_options(SHORTEST_MATCH), mode, stake))
    seating.sit(table.pk, rival)
    return Table.objects.get(pk=table.pk)


def _deal(table: Table) -> Table:
    for user_id in table.user_ids:
        dealing.declare_ready(table.pk, user_id, table.commitment, secrets.token_hex(16))
    return Table.objects.get(pk=table.pk)
