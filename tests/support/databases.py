"""The pytest plugin behind `--database`. PostgreSQL is a throwaway server that the run starts itself."""

import os
import secrets
import tempfile
from contextlib import contextmanager
from pathlib import Path

import dj_database_url
import pytest
from django.conf import settings

from apps.operations.cluster.stores import PostgreSQL
from tests.support.programs import find_program


def pytest_addoption(parser):
    parser.addoption("--database", choices=["sqlite", "postgresql"], default="sqlite")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    # pytest-django reads the settings in this same hook, before any conftest.
    os.environ["TEST_DATABASE"] = early_config.known_args_namespace.database


@contextmanager
def throwaway_postgresql():
    find_program("postgres")
    # Not under pytest's own folder: a root's is closed to the user that PostgreSQL runs as.
    with (
        tempfile.TemporaryDirectory(prefix="ezo-postgresql-") as folder,
        PostgreSQL(Path(folder), secrets.token_hex(), durable=False) as server,
    ):
        yield server


@contextmanager
def chosen_database(name):
    if name == "sqlite":
        yield
        return
    with throwaway_postgresql() as server:
        address = dj_database_url.parse(server.url)
        settings.DATABASES["default"].update(
            {key: address[key] for key in ("HOST", "PORT", "USER", "PASSWORD")}
        )
        yield
