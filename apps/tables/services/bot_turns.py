"""A bot thinks in another process, outside any transaction, from its seat's view alone."""

import secrets
from datetime import timedelta
from functools import partial

from django.db import transaction

from apps.core import jobs
from apps.games.catalogue import choose_move
from apps.games.interface import Turn
from apps.tables.models import Due, Table
from apps.tables.services.changes import lock
from apps.tables.services.moving import make_move

ASK_AGAIN_AFTER = timedelta(seconds=10)


def ask_bot(table: Table) -> None:
    turn = Turn.of(table.state)
    level = table.seats[turn.seat].played_by
    think = partial(choose_move, table.game, level, turn, secrets.randbits(64))
    jobs.submit(think, then=partial(play_bot_move, table.pk, table.ply))
    table.set_due(Due.BOT_MOVE, ASK_AGAIN_AFTER)
    table.save(update_fields=["due_at"])


@transaction.atomic
def play_bot_move(table_id: int, ply: int, move: str) -> None:
    table = lock(table_id)
    if table.ply == ply and table.due == Due.BOT_MOVE and table.state.to_move is not None:
        make_move(table, table.state.to_move, move)
