"""What `backup` and `restore` make of odd files in embedded mode."""

import sqlite3
import zipfile
from contextlib import closing
from unittest.mock import Mock

import pytest
from django.core.management import CommandError

from apps.operations import backups
from apps.operations.backups import sqlite


@pytest.fixture
def live(settings, tmp_path, monkeypatch):
    path = tmp_path / "live.sqlite3"
    settings.CLUSTER, settings.DATA_DIR = False, tmp_path
    for module in (backups, sqlite):
        monkeypatch.setattr(module, "connection", Mock(settings_dict={"NAME": path}))
    return path


@pytest.fixture
def backup(live, tmp_path):
    with closing(sqlite3.connect(live)) as database:
        database.execute("CREATE TABLE players (name)")
    backups.back_up(tmp_path / "monday.zip")
    return tmp_path / "monday.zip"


def test_an_empty_database_is_not_backed_up_and_needs_no_replacing(live, backup, tmp_path):
    live.write_bytes(b"")
    with pytest.raises(CommandError, match="no database"):
        backups.back_up(tmp_path / "tuesday.zip")
    backups.restore(backup, replace=False)
    assert sqlite.holds_data()


def test_a_damaged_database_is_not_backed_up_and_is_replaced_only_on_request(live, backup, tmp_path):
    live.write_bytes(b"damaged" * 1000)
    with pytest.raises(CommandError, match="cannot be copied"):
        backups.back_up(tmp_path / "tuesday.zip")
    with pytest.raises(CommandError, match="--replace"):
        backups.restore(backup, replace=False)
    backups.restore(backup, replace=True)
    assert live.read_bytes().startswith(b"SQLite")


@pytest.mark.parametrize(("encrypted", "complaint"), [(False, "is empty"), (True, "password")])
def test_an_empty_or_locked_backup_changes_nothing(live, backup, encrypted, complaint):
    before = live.read_bytes()
    with zipfile.ZipFile(backup, "w") as archive:
        archive.writestr(sqlite.FILE, b"")
        archive.getinfo(sqlite.FILE).flag_bits |= encrypted
    with pytest.raises(CommandError, match=complaint):
        backups.restore(backup, replace=True)
    assert live.read_bytes() == before
