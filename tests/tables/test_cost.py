"""What a move asks of the database. Its speed is shown by `loadtest`."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.tables import rows
from apps.tables.models import Table
from apps.tables.services import moving
from tests.support import tables as t
from tests.support.books import two_members

pytestmark = pytest.mark.django_db


def statements_of_a_move(table):
    user_id, move = t.mover(table).pk, table.state.legal()[0]
    with CaptureQueriesContext(connection) as queries:
        moving.play(table.pk, user_id, table.ply, move)
    statements = [statement for query in queries for statement in query["sql"].split("; ")]
    return [statement.split()[0] for statement in statements if "SAVEPOINT" not in statement]


def test_move_300_asks_no_more_than_move_3():
    early = t.play(t.play(t.dealt_table()))
    late = t.full_table()
    late.set_state(late.rules.start(late.options | {"target": 10_000}))
    late.save()
    while late.ply < 300:
        late = t.play_hand(t.everyone_ready(late))
    late = t.play(t.play(t.everyone_ready(late)))
    assert (
        statements_of_a_move(early) == statements_of_a_move(late) == ["SELECT", "SELECT", "INSERT", "UPDATE"]
    )
    assert len(json.dumps(late.stored_state)) < 1.1 * len(json.dumps(early.stored_state))


def stored_fields(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


@pytest.mark.parametrize("setup", [{"mode": "rated"}, {"bot": "easy"}])
def test_the_hand_written_sql_reads_and_writes_what_the_orm_does(setup):
    host, friend = two_members()
    table = t.waiting_table(host, **setup) if "bot" in setup else t.dealt_table(host, friend, **setup)
    by_hand, by_orm = rows.lock_with_seats(table.pk), Table.objects.get(pk=table.pk)
    assert list(map(stored_fields, (by_hand, *by_hand.seats))) == list(
        map(stored_fields, (by_orm, *by_orm.seats))
    )
    assert [seat.user for seat in by_hand.seats] == [seat.user for seat in by_orm.seats]
    rows.update(by_hand)
    assert stored_fields(t.reloaded(table)) == stored_fields(by_orm)
