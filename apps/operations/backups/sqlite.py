"""Copying the embedded database out and back."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection

FILE = "ezo.sqlite3"


def holds_data() -> bool:
    return _live().exists()


def dump(copy: Path) -> None:
    if not holds_data():
        raise CommandError(f"There is no database at {_live()}. Check EZO_DATA_DIR.")
    with closing(sqlite3.connect(_live())) as live, closing(sqlite3.connect(copy)) as backup:
        live.backup(backup)
    _require_sound(copy)


def load(copy: Path) -> None:
    _require_sound(copy)
    # The old database's log would be replayed into the new one.
    for suffix in ("-wal", "-shm"):
        Path(f"{_live()}{suffix}").unlink(missing_ok=True)
    copy.replace(_live())


def _live() -> Path:
    return Path(connection.settings_dict["NAME"])


def _require_sound(path: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as database:
            (verdict,) = database.execute("PRAGMA quick_check").fetchone()
    except sqlite3.DatabaseError as error:
        verdict = error
    if verdict != "ok":
        raise CommandError(f"The database is damaged: {verdict}")
