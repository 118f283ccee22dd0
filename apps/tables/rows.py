"""Hand-written SQL for a move's path, where building the ORM's queries took most of the CPU.

The columns come from the models, so a new field needs no change here.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic, TypeAlias, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper

from apps.accounts.models import User
from apps.tables.models import Seat, Table

Row = TypeVar("Row", bound=models.Model)
Field: TypeAlias = "models.Field[Any, Any]"

# All that a snapshot shows of a player. Any other field is fetched when it is first read.
SHOWN_OF_A_USER = ("id", "name", "avatar", "is_guest")


class Columns(Generic[Row]):
    """How some of a model's fields are selected, and turned back into an instance."""

    def __init__(self, model: type[Row], names: Sequence[str] = ()) -> None:
        database = connections[DEFAULT_DB_ALIAS]
        fields = _fields(model, names)
        self.model = model
        self.names = [field.attname for field in fields]
        self.sql = ", ".join(f'{model._meta.db_table}."{field.column}"' for field in fields)
        self._conversions: list[tuple[int, Callable[..., Any], Any]] = [
            (index, convert, column)
            for index, column in enumerate(field.cached_col for field in fields)
            for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
        ]

    def build(self, values: Sequence[Any], database: BaseDatabaseWrapper) -> Row:
        converted = list(values)
        for index, convert, column in self._conversions:
            converted[index] = convert(converted[index], column, database)
        return self.model.from_db(database.alias, self.names, converted)


@cache
def _columns() -> tuple[Columns[Table], Columns[Seat], Columns[User]]:
    return Columns(Table), Columns(Seat), Columns(User, SHOWN_OF_A_USER)


def lock_with_seats(table_id: int) -> Table:
    tables, seats, users = _columns()
    database = connections[DEFAULT_DB_ALIAS]
    locking = "FOR NO KEY UPDATE" if database.features.has_select_for_update else ""
    with database.cursor() as cursor:
        cursor.execute(f"SELECT {tables.sql} FROM tables_table WHERE id = %s {locking}", [table_id])
        if (found := cursor.fetchone()) is None:
            raise Table.DoesNotExist
        table = tables.build(found, database)
        # Joined to the first statement, this would see the seats as they were before the lock was won.
        cursor.execute(
            f"SELECT {seats.sql}, {users.sql} FROM tables_seat"
            " LEFT JOIN accounts_user ON accounts_user.id = tables_seat.user_id"
            " WHERE table_id = %s ORDER BY number",
            [table_id],
        )
        table.seats = []
        for values in cursor.fetchall():
            seat = seats.build(values[: len(seats.names)], database)
            seat.table = table
            seat.user = users.build(values[len(seats.names) :], database) if seat.user_id else None
            table.seats.append(seat)
    return table


def insert(row: models.Model) -> None:
    """Leaves the row's new key unknown."""
    fields = [field for field in row._meta.concrete_fields if not field.primary_key]
    columns, marks = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    _write(f"INSERT INTO {row._meta.db_table} ({columns}) VALUES ({marks})", row, fields)


def update(row: models.Model, names: Sequence[str] = ()) -> None:
    """Writes these fields, or all of them."""
    fields = [field for field in _fields(type(row), names) if not field.primary_key]
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    _write(f"UPDATE {row._meta.db_table} SET {assignments} WHERE id = %s", row, [*fields, row._meta.pk])


def _fields(model: type[models.Model], names: Sequence[str]) -> list[Field]:
    return [field for field in model._meta.concrete_fields if not names or field.name in names]


def _write(sql: str, row: models.Model, fields: Sequence[Field]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(sql, values)
