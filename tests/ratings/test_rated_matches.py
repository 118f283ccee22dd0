from datetime import timedelta
from functools import partial

import pytest
from django.db import transaction

from apps.accounts import blocks
from apps.games.catalogue import GAMES
from apps.ratings import rating, standings, views
from apps.ratings.models import Rating, RatingChange
from apps.tables.services import leaving, rematch, seating, settlement
from apps.tables.services.opening import open_table
from apps.tables.setup import Setup
from tests.support import tables as t
from tests.support.books import problems, two_members, won_by
from tests.support.members import member
from tests.support.races import race
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db


def ratings(*users):
    return [rating.current(user.pk, "georgian").value for user in users]


def test_a_rated_match_moves_both_ratings_and_shows_the_change():
    nino, ilker = two_members()
    table = t.play_out(t.dealt_table(nino, ilker, mode="rated"))
    seats = t.seen_by(table)["seats"]
    expected = [20, -20] if table.winners == [0] else [-20, 20]
    assert [(seat["rating"], seat["provisional"]) for seat in seats] == [(1500, True)] * 2
    assert [seat["rating_change"] for seat in seats] == expected
    assert ratings(nino, ilker) == [1500 + change for change in expected]
    assert problems() == []


def test_friendly_and_called_off_matches_are_not_rated():
    nino, ilker = two_members()
    won_by(nino, ilker)
    leaving.leave(t.full_table(nino, ilker, mode="rated").pk, nino.pk)
    assert RatingChange.objects.count() == 0


@pytest.mark.parametrize("terms", [{"mode": "rated"}, {"mode": "coins", "stake": 10}])
def test_guests_and_bots_play_for_neither_rating_nor_coins(terms):
    nino = member("Nino")
    with refused("members_only"):
        t.waiting_table(t.guest(), **terms)
    with refused("illegal"):
        t.waiting_table(nino, bot="easy", **terms)
    with refused("members_only"):
        seating.sit(t.waiting_table(nino, **terms).pk, t.guest())


def test_a_guest_at_a_members_table_is_offered_sign_up_that_leads_back(client):
    table = t.waiting_table(member("Nino"), mode="rated")
    for response in (
        client.get(f"/en/t/{table.code}/"),
        client.post(f"/en/t/{table.code}/sit/", {"name": "G"}),
    ):
        assert f"/en/accounts/signup/?next=/en/t/{table.code}/" in response.text
    assert t.reloaded(table).status == "waiting"


def test_a_rated_match_has_no_house_rules():
    options = GAMES["georgian"].read_options({"stavka": "enclosed"})
    with refused("illegal"):
        open_table(member("Nino"), Setup("georgian", options, "rated"))


def test_a_rating_is_provisional_for_ten_matches():
    nino = member("Nino")
    rivals = [member("Ilker"), member("Maria")]
    shown = []
    for number in range(10):
        won_by(nino, rivals[number % 2], mode="rated")
        shown.append(rating.current(nino.pk, "georgian").provisional)
    assert shown == [True] * 9 + [False]
    assert problems() == []


@pytest.mark.parametrize("terms", [{"mode": "rated"}, {"mode": "coins", "stake": 10}])
def test_a_pair_is_told_before_a_sixth_match_that_it_would_not_count(clock, terms):
    nino, ilker = two_members()
    tables = [won_by(nino, ilker, **terms) for _ in range(4)]
    assert t.seen_by(tables[-1])["rematch_mode"] == terms["mode"]
    fifth = won_by(nino, ilker, **terms)
    assert t.seen_by(fifth)["rematch_mode"] == "free"
    with refused("pair_limit"):
        t.full_table(ilker, nino, **terms)

    clock.wait(timedelta(hours=24))
    for player in (nino, ilker):
        rematch.offer_rematch(fifth.pk, player.pk)
    assert (t.reloaded(fifth).rematch.mode, t.reloaded(fifth).rematch.stake) == ("free", 0)
    assert t.full_table(nino, ilker, **terms).status == "dealing"


def test_blocking_the_opponent_does_not_void_the_match_but_ends_their_play_together():
    nino, ilker = two_members()
    table = t.dealt_table(nino, ilker, mode="rated")
    blocks.block(ilker.pk, nino.pk)
    t.resigned(t.play(table), ilker)
    assert ratings(nino, ilker) == [1520, 1480]
    with refused("blocked"):
        rematch.offer_rematch(table.pk, nino.pk)
    for host, friend in ((nino, ilker), (ilker, nino)):
        with refused("blocked"):
            t.full_table(host, friend)


def test_annulling_takes_back_the_change_by_a_second_entry():
    nino, ilker = two_members()
    first = won_by(nino, ilker, mode="rated")
    second = won_by(nino, ilker, mode="rated")
    settlement.annul(first.pk)
    assert ratings(nino, ilker) == [1518, 1482]
    assert (RatingChange.objects.count(), t.seen_by(first)["reason"], problems()) == (6, "annulled", [])
    with refused("illegal"):
        settlement.annul(first.pk)
    settlement.annul(second.pk)
    assert (list(standings.ranked_ids("georgian")), problems()) == ([], [])


@pytest.mark.django_db(transaction=True)
def test_a_match_that_two_end_at_once_is_rated_once():
    nino, ilker = two_members()
    table = t.dealt_table(nino, ilker, mode="rated")
    assert set(race(*(partial(leaving.resign, table.pk, user.pk) for user in (nino, ilker)))) == {
        None,
        "stale",
    }
    with transaction.atomic():
        settlement.settle(t.reloaded(table))
    assert (sorted(ratings(nino, ilker)), problems()) == ([1480, 1520], [])


@pytest.mark.django_db(transaction=True)
def test_two_settlements_at_once_for_one_player_each_use_the_current_figures():
    nino, ilker, maria = *two_members(), member("Maria")
    earlier = won_by(nino, ilker, mode="rated")
    table = t.dealt_table(nino, maria, mode="rated")
    race(partial(settlement.annul, earlier.pk), partial(leaving.resign, table.pk, maria.pk))
    assert ratings(nino)[0] in (1519, 1520)
    assert problems() == []


def test_the_table_puts_provisional_players_last_and_finds_my_page(monkeypatch):
    monkeypatch.setattr(views, "PLAYERS_PER_PAGE", 2)
    rows = [("New star", 1900, 3), ("Second", 1600, 12), ("Third", 1600, 40), ("First", 1700, 10)]
    made = [
        Rating.objects.create(user=member(name), game="georgian", value=value, matches=n, provisional=n < 10)
        for name, value, n in rows
    ]
    assert [row.user.name for row in standings.rows(standings.ranked_ids("georgian"))] == [
        "First",
        "Second",
        "Third",
        "New star",
    ]
    assert [standings.place_of(row) for row in made] == [4, 2, 3, 1]
    page = t.browser_of(made[0].user).get("/en/ratings/georgian/").text
    assert "Your place: 4 of 4" in page
    assert "?page=2#me" in page
    assert "1900?" in page


def test_a_long_table_is_counted_once_a_minute_but_always_reaches_my_place(monkeypatch):
    def rated(name):
        return Rating.objects.create(user=member(name), game="georgian", matches=1)

    monkeypatch.setattr(standings, "COUNTED_AFRESH_UP_TO", 1)
    rated("Nino")
    assert standings.size("georgian") == 1
    rated("Ilker")
    assert standings.size("georgian") == 2
    newcomer = rated("Maria")
    assert standings.size("georgian") == 2
    page = t.browser_of(newcomer.user).get("/en/ratings/").text
    assert "Your place: 3 of 3" in page
    assert 'id="me"' in page
