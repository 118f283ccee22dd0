"""Reading route_rows/, and trying one of its rows in a transaction that is then undone."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from django.core.cache import cache
from django.db import connection, transaction
from django.http import SimpleCookie

from tests.robustness.world import ROLES

FORM = "application/x-www-form-urlencoded"
WRITE = re.compile(r'(INSERT( OR IGNORE)? INTO|UPDATE|DELETE FROM) (?!"django_session")')
BY_TEMPLATE = {
    "accounts/members_only.html": "join",
    "moderation/banned.html": "banned",
    "tables/locked.html": "lock",
}
BY_DESTINATION = {"accounts/login/": "login", "admin/login/": "staff"}


@dataclass(frozen=True)
class Row:
    method: str
    path: str
    outcomes: tuple[str, ...]
    form: str

    def __str__(self):
        return f"{self.method} {self.path} {self.form}".strip()

    @property
    def expected(self):
        return dict(zip(ROLES, self.outcomes, strict=True))

    def request(self, world):
        fields = dict(parse_qsl(self.form.format_map(world.names)))
        query, body = ({}, fields) if self.method == "POST" else (fields, {})
        return Request(self.method, self.path.format_map(world.names), query, body)


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: dict
    body: dict


def _read_rows():
    files = sorted(Path(__file__).with_name("route_rows").glob("*.txt"))
    for line in "\n".join(file.read_text() for file in files).splitlines():
        if line and not line.startswith("#"):
            method, path, *rest = line.split()
            yield Row(method, path, tuple(rest[: len(ROLES)]), "".join(rest[len(ROLES) :]))


ROWS = list(_read_rows())


def outcome(client, cookies, request, **headers):
    """In the words of route_rows/site.txt. A view's exception is raised here."""
    writes = []

    def note_writes(execute, sql, *rest):
        result = execute(sql, *rest)
        # An insert that returns its key has no row count until that is read.
        if WRITE.match(sql) and (sql.startswith("INSERT") or rest[-1]["cursor"].rowcount):
            writes.append(sql)
        return result

    cache.clear()
    client.cookies = SimpleCookie(cookies)
    query, body = (urlencode(part, True, errors="surrogatepass") for part in (request.query, request.body))
    with transaction.atomic(), connection.execute_wrapper(note_writes):
        response = client.generic(request.method, request.path, body, FORM, QUERY_STRING=query, **headers)
        transaction.set_rollback(True)
    word = _in_a_word(response)
    return word if not writes else "done" if word == "away" else f"{word}+"


def _in_a_word(response):
    if response.status_code == 302:
        return BY_DESTINATION.get(re.sub(r"^/\w\w/|\?.*", "", response["Location"]), "away")
    known = (BY_TEMPLATE[each.name] for each in response.templates if each.name in BY_TEMPLATE)
    return next(known, "page" if response.status_code == 200 else str(response.status_code))
