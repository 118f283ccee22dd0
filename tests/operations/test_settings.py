import re
import secrets
import subprocess
import sys

import pytest

from tests.support.commands import manage, refused, succeeded
from tests.support.server import ROOT, user_environment

CLUSTER = {"DATABASE_URL": "postgresql://ezo:hunter2hunter2@127.0.0.1/ezo", "REDIS_URL": "redis://127.0.0.1"}
PUBLIC = {"EZO_SITE_URL": "https://ezo.example", "EZO_SECRET_KEY": secrets.token_hex()}


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"DATABASE_URL": CLUSTER["DATABASE_URL"]}, "REDIS_URL"),
        ({"REDIS_URL": CLUSTER["REDIS_URL"]}, "DATABASE_URL"),
        (CLUSTER | {"DATABASE_URL": "mysql://ezo:hunter2hunter2@127.0.0.1/ezo"}, "DATABASE_URL"),
        (CLUSTER | {"DATABASE_URL": "postgresql://ezo:hunter2hunter2@127.0.0.1:port/ezo"}, "DATABASE_URL"),
        (CLUSTER | {"REDIS_URL": "127.0.0.1:6379"}, "REDIS_URL"),
        (CLUSTER | {"EZO_SITE_URL": "https://ezo.example"}, "EZO_SECRET_KEY"),
        (CLUSTER | PUBLIC | {"EZO_SITE_URL": "http://ezo.example"}, "https://"),
        (CLUSTER | {"EZO_DATABASE_CONNECTIONS": "many"}, "EZO_DATABASE_CONNECTIONS"),
        (PUBLIC | {"EZO_DEBUG": "1"}, "EZO_DEBUG"),
        ({"EZO_DEBUG": "perhaps"}, "EZO_DEBUG"),
        ({"EZO_SECRET_KEY": "hunter2hunter2"}, "EZO_SECRET_KEY"),
        ({"EZO_SITE_URL": "ezo.example"}, "EZO_SITE_URL"),
        ({"EZO_SITE_URL": "https://ezo.example/play"}, "EZO_SITE_URL"),
        ({"EZO_TRUSTED_PROXIES": "1"}, "EZO_TRUSTED_PROXIES"),
        ({"EZO_TRUSTED_PROXIES": "0.0.0.0/0"}, "EZO_TRUSTED_PROXIES"),
        ({"EZO_LOG_LEVEL": "debug"}, "EZO_LOG_LEVEL"),
    ],
)
def test_a_missing_or_unsafe_setting_stops_the_start_with_one_sentence(variables, named, tmp_path):
    sentence = refused(manage("check", EZO_DATA_DIR=tmp_path, **variables))
    assert named in sentence
    assert sentence.count("\n") == 1
    assert "hunter2" not in sentence


@pytest.mark.parametrize("mode", [{}, CLUSTER], ids=["embedded", "cluster"])
def test_an_https_site_passes_the_deployment_check(mode, tmp_path):
    finished = manage("check", "--deploy", "--fail-level=WARNING", EZO_DATA_DIR=tmp_path, **mode, **PUBLIC)
    assert "no issues" in succeeded(finished)


def test_embedded_mode_loads_none_of_the_clusters_libraries(tmp_path):
    script = "import django, sys; django.setup(); import apps.core.server, config.asgi; print(*sys.modules)"
    environment = user_environment(DJANGO_SETTINGS_MODULE="config.settings", EZO_DATA_DIR=str(tmp_path))
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment, text=True)
    assert "config.asgi" in loaded.split()
    assert {"celery", "redis", "psycopg"}.isdisjoint(loaded.split())


def test_the_manual_lists_every_variable():
    source = "".join(path.read_text() for path in (ROOT / "config").rglob("*.py"))
    variables = set(re.findall(r'"(EZO_[A-Z_]+)"', source))
    assert "EZO_DATA_DIR" in variables
    assert variables - set(re.findall(r"`(\w+)`", (ROOT / "docs/running.md").read_text())) == set()
