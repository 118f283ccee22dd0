"""Copying the embedded database out and back."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection

FILE = "ezo.sqlite3"


def holds_data() -> bool:
    """Any command that looks for the database, such as `status`, leaves an empty file if there was none."""
    try:
        return _live().exists() and _has_tables(_live())
    except sqlite3.DatabaseError:  # Damaged, but it may yet be mended.
        return True


def dump(copy: Path) -> None:
    if not holds_data():
        raise CommandError(f"There is no database at {_live()}. Check EZO_DATA_DIR.")
    try:
        with closing(sqlite3.connect(_live())) as live, closing(sqlite3.connect(copy)) as backup:
            live.backup(backup)
    except sqlite3.DatabaseError as error:
        raise CommandError(f"The database cannot be copied: {error}") from None
    _require_sound(copy)


def load(copy: Path) -> None:
    _require_sound(copy)
    if not _has_tables(copy):
        raise CommandError("The backup's database is empty.")
    # The old database's log would be replayed into the new one.
    for suffix in ("-wal", "-shm"):
        Path(f"{_live()}{suffix}").unlink(missing_ok=True)
    copy.replace(_live())


def _live() -> Path:
    return Path(connection.settings_dict["NAME"])


def _has_tables(path: Path) -> bool:
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT 1 FROM sqlite_master").fetchone() is not None


def _require_sound(path: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as database:
            (verdict,) = database.execute("PRAGMA quick_check").fetchone()
    except sqlite3.DatabaseError as error:
        verdict = error
    if verdict != "ok":
        raise CommandError(f"The database is damaged: {verdict}")
