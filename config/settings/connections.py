"""Django's settings for a PostgreSQL and a Redis, from their addresses."""

from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

# A service that is down must fail quickly, as every socket in the process waits behind the call.
WAIT_SECONDS = 2

_POSTGRESQL_OPTIONS = {
    "connect_timeout": WAIT_SECONDS,
    # A server that vanished without closing its connections is given up on, not waited for.
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
    # A process that hangs in a transaction would hold its tables' locks for good.
    "options": "-c idle_in_transaction_session_timeout=30s",
}


def postgresql(url: str, most_connections: int) -> dict[str, Any]:
    try:
        database = dict(dj_database_url.parse(url, conn_health_checks=True))
    except ValueError:
        database = {}
    if database.get("ENGINE") != "django.db.backends.postgresql" or not database.get("NAME"):
        raise ImproperlyConfigured("DATABASE_URL must look like postgresql://user:password@host:5432/name")
    pool = {
        "min_size": 1,
        "max_size": most_connections,
        "timeout": WAIT_SECONDS,
        # The pool's own retries grow ever further apart. Once it gives up, the next caller tries at once.
        "reconnect_timeout": WAIT_SECONDS,
    }
    from_url: Any = database.get("OPTIONS", {})
    return database | {"OPTIONS": {**_POSTGRESQL_OPTIONS, **from_url, "pool": pool}}


def require_redis(url: str) -> None:
    try:
        address = urlsplit(url)
        usable = address.scheme in ("redis", "rediss") and address.hostname and address.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise ImproperlyConfigured("REDIS_URL must look like redis://:password@host:6379/0")
