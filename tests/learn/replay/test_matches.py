import pytest

from apps.games.catalogue import GAMES
from apps.learn.replay.stored import REPLAYS
from apps.profiles.deleting import delete_account
from apps.tables.admission import hash_password
from apps.tables.models import Status
from apps.tables.services.settlement import annul
from tests.support import tables as t
from tests.support.records import seatings

pytestmark = pytest.mark.django_db


def address(table, page="replay/"):
    return f"/en/t/{table.code}/{page}"


def given_up(**setup):
    """In its second hand, by seat 0."""
    table = t.play(t.everyone_ready(t.between_hands(**setup)))
    return t.resigned(table, table.seats[0].user)


def test_a_finished_match_has_its_players_every_hand_and_how_it_ended(client):
    reel = client.get(address(given_up())).context["reel"]

    assert [(seat["name"], seat["left"]) for seat in reel["seats"]] == [
        ("Host", "resigned"),
        ("Friend", None),
    ]
    assert reel["ending"] == {"reason": "resigned", "winners": [1]}
    assert len(reel["hands"]) == len(reel["hands"][1]["changes"]) == 2


def test_only_a_player_starts_in_their_seat_and_is_offered_the_coach(client):
    table = given_up()
    own, strangers = t.browser_of(table.seats[1].user).get(address(table)), client.get(address(table))

    assert (own.context["reel"]["seat"], strangers.context["reel"]["seat"]) == (1, None)
    assert address(table, "review/") in own.text
    assert address(table, "review/") not in strangers.text


def test_a_live_match_has_no_replay_and_gives_away_only_its_finished_deals(client):
    table = t.everyone_ready(t.between_hands())
    deals = client.get(address(table, "deals.json"))

    assert client.get(address(table)).url == address(table, "")
    assert [hand["proof"] for hand in deals.json()["hands"]] == [table.hands.get(number=1).proof]
    assert table.secret not in deals.text


def test_a_locked_match_asks_for_its_password_and_then_opens_at_the_linked_move(client):
    table = given_up(access="closed", password_hash=hash_password("balcony"))
    link = address(table) + "?hand=1&move=3"

    assert "reel" not in client.get(link).context
    refusal = client.get(address(table, "deals.json"))
    assert (refusal.status_code, refusal.json()["code"]) == (403, "password")
    assert client.post(link, {"password": "wrong"}).context["form"].errors
    assert client.post(link, {"password": "balcony"}).url == link
    assert "reel" in client.get(link).context


def test_a_proof_that_does_not_hold_still_reaches_the_browser(client):
    table = given_up()
    table.hands.update(secret="ab" * 32)

    assert client.get(address(table)).context["reel"]["hands"][0]["proof"]["secret"] == "ab" * 32


def test_replays_are_limited_by_address_and_for_a_matchs_own_players_one_by_one(client):
    table = given_up()
    host, friend = (seat.user for seat in table.seats)
    for _ in range(REPLAYS.count):
        REPLAYS.spend("127.0.0.1")
        REPLAYS.spend(f"player:{host.pk}")

    for page in ("replay/", "deals.json"):
        browsers = (client, t.browser_of(host), t.browser_of(friend))
        assert [browser.get(address(table, page)).status_code for browser in browsers] == [429, 429, 200]


def abandoned_at_the_deal(game, options):
    """Everyone resigns in turn before a move is made."""
    people = [t.guest() for _ in range(GAMES[game].seat_count(GAMES[game].read_options(options)))]
    table = t.everyone_ready(t.table_of(game, people, options))
    while table.status != Status.OVER:
        table = t.resigned(table, table.players[0].user)
    return table


@pytest.mark.parametrize(("game", "options"), list(seatings()), ids=str)
def test_a_match_with_no_move_replays_also_once_annulled_and_without_a_deleted_player(client, game, options):
    table = abandoned_at_the_deal(game, options)
    reel = client.get(address(table)).context["reel"]
    assert reel["ending"] == {"reason": "resigned", "winners": table.winners}
    assert [len(hand["changes"]) for hand in reel["hands"]] == [1]

    annul(table.pk)
    delete_account(table.host_id)
    reel = client.get(address(table)).context["reel"]
    assert (reel["ending"], reel["seats"][0]["name"]) == ({"reason": "annulled", "winners": []}, "")
    assert len(client.get(address(table, "deals.json")).json()["hands"][0]["views"]) == table.seat_count
