"""Backing up and restoring PostgreSQL, and moving into it."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from operator import methodcaller

import pytest

from tests.support.cluster import sql
from tests.support.commands import manage, refused, succeeded
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

LAST_MOVES = "SELECT table_id, ply, text FROM tables_move WHERE ply < 2 ORDER BY 1, 2"
BOOKS = ("friends_friendship", "ratings_rating", "coins_wallet", "coins_transfer", "moderation_report")


def empty_database(cluster, data_dir):
    """The variables of another site on the same servers."""
    name = f"site_{secrets.token_hex(4)}"
    sql(cluster.postgresql.url, f"CREATE DATABASE {name}")
    url = cluster.postgresql.url.removesuffix("postgres") + name
    return {"DATABASE_URL": url, "REDIS_URL": cluster.redis.url[:-1] + "1", "EZO_DATA_DIR": str(data_dir)}


def every_row(**variables):
    rows = json.loads(succeeded(manage("dumpdata", "--all", **variables)))
    return sorted(rows, key=lambda row: (row["model"], str(row["pk"])))


def live_a_little(url):
    """Two friends with a rated and a coin match behind them, an open challenge and a report."""
    winner, loser = Visitor(url).sign_up(), Visitor(url).sign_up()
    winner.befriend(loser)
    for mode in ("rated", "coins"):
        code = winner.open_table(mode=mode)
        loser.post(f"/en/t/{code}/sit/")
        with ThreadPoolExecutor() as threads:
            list(threads.map(methodcaller("play", code, until_ply=2), (winner, loser)))
        loser.resign(code)
    loser.post(f"/en/players/{winner.id}/report/?table={code}", complaint="cheating")
    loser.post(f"/en/friends/{winner.id}/challenge/")


def books(database_url):
    return {table: sql(database_url, f"SELECT * FROM {table} ORDER BY id") for table in BOOKS}


def test_a_backup_of_the_live_cluster_restores_over_a_later_database(cluster, guest_at, tmp_path):
    player, backup = guest_at(cluster.webs[0]), tmp_path / "backup.zip"
    player.play(player.open_table(opponent="easy"), until_ply=2)
    live_a_little(cluster.webs[1].url)
    moves, written = sql(cluster.postgresql.url, LAST_MOVES), books(cluster.postgresql.url)
    succeeded(cluster.run("backup", str(backup)))
    assert "Stop it" in refused(cluster.run("restore", str(backup), "--replace"))

    other = empty_database(cluster, tmp_path / "data")
    sql(other["DATABASE_URL"], "CREATE TABLE accounts_user (id int PRIMARY KEY)")
    sql(other["DATABASE_URL"], "CREATE TABLE added_later (user_id int REFERENCES accounts_user)")
    assert "--replace" in refused(manage("restore", backup, **other))
    succeeded(manage("restore", backup, "--replace", **other))

    assert sql(other["DATABASE_URL"], LAST_MOVES) == moves != []
    assert sql(other["DATABASE_URL"], "SELECT to_regclass('added_later')") == [(None,)]
    assert (tmp_path / "data/secret_key").read_text() == (cluster.folder / "data/secret_key").read_text()
    assert books(other["DATABASE_URL"]) == written
    assert all(written.values())
    succeeded(manage("audit", **other))


def test_an_embedded_site_moves_to_postgresql_with_every_row_and_its_guests(cluster, guest_at, tmp_path):
    with Server(tmp_path) as embedded:
        player = guest_at(embedded)
        code = player.open_table(opponent="easy", target=355)
        before = player.play(code, until_ply=2)
        member = {"username": "ნინო", "email": "nino@example.org", "password1": secrets.token_hex()}
        guest_at(embedded).post("/en/accounts/signup/", **member)
        live_a_little(embedded.url)
        target = empty_database(cluster, embedded.data_dir)
        assert "Stop it" in refused(manage("move_to_postgresql", **target))

    other_key = {"EZO_SECRET_KEY": secrets.token_hex()}
    assert "every guest" in refused(manage("move_to_postgresql", **target, **other_key))
    assert "Moved" in succeeded(manage("move_to_postgresql", **target))
    rows = every_row(**target)
    assert rows == every_row(EZO_DATA_DIR=embedded.data_dir)
    assert {"account.emailaddress", "auth.permission", "tables.move"} <= {row["model"] for row in rows}
    assert all(books(target["DATABASE_URL"]).values())
    assert "players already" in refused(manage("move_to_postgresql", **target))

    del target["EZO_DATA_DIR"]
    with Server(tmp_path, **target) as moved:
        player.url = moved.url
        after = player.play(code, until_ply=0)
        newcomer = Visitor(moved.url)
        newcomer.post("/en/guest/", name="Newcomer")
        assert newcomer.open_table() != code
        # New rows in every book show that each sequence goes on from the keys that were copied.
        live_a_little(moved.url)
    assert (after["seat"], after["view"]["hand"]) == (0, before["view"]["hand"])
    succeeded(manage("audit", **target, EZO_DATA_DIR=embedded.data_dir))
