"""Quick play at tables of three and four, and across games."""

from datetime import timedelta
from functools import partial

import pytest

from apps.accounts import blocks, presence
from apps.lobby import abandonment, pairing, queue
from apps.lobby.models import Abandonment, Seeker
from apps.ratings.models import Rating
from apps.tables.models import Table
from apps.tables.services import dealing, seating
from tests.support import tables as t
from tests.support.any_game import dealt, members, terms
from tests.support.books import won_by
from tests.support.members import member
from tests.support.races import race

pytestmark = pytest.mark.django_db

THREE = terms("draw101", seats=3)


def seek(user, setup=THREE):
    queue.join(user.pk, setup)
    presence.arrive(f"tab{user.pk}", user.pk, presence.QUEUE)
    return user


def seek_rated(values, game, **options):
    players = members(len(values))
    for player, value in zip(players, values, strict=True):
        Rating.objects.create(user=player, game=game, value=value)
        seek(player, terms(game, "rated", **options))
    return players


def test_the_count_is_shown_as_players_come_and_go_and_the_fourth_fills_the_table(sockets, clock):
    murlan = terms("murlan")
    first = seek(t.guest(), murlan)
    page = sockets.open("/ws/page/?part=queue&place=queue", client=t.browser_of(first))
    assert "1 of 4" in page.next("part")["html"]
    second, _ = seek(t.guest(), murlan), seek(t.guest(), murlan)
    seek(t.guest(), terms("murlan", teams=True))
    clock.wait(1)
    assert "3 of 4" in page.next("part")["html"]
    queue.cancel(second.pk)
    clock.wait(1)
    assert "2 of 4" in page.next("part")["html"]
    seek(t.guest(), murlan), seek(t.guest(), murlan)
    clock.wait(1)
    table = Table.objects.get()
    assert (page.next("go")["url"], table.status, len(table.seats)) == (f"/en/t/{table.code}/", "dealing", 4)


def test_a_block_between_any_two_keeps_them_from_one_table(clock):
    looker, blocker, blocked = (seek(t.guest()) for _ in range(3))
    blocks.block(blocker.pk, blocked.pk)
    clock.wait(60)
    assert (Table.objects.count(), Seeker.objects.get(user=looker).gathered) == (0, 2)
    newcomer = seek(t.guest())
    blocks.block(blocker.pk, newcomer.pk)
    clock.pass_unswept(1)
    pairing.look_for_players(looker.pk)
    assert set(Table.objects.get().user_ids) == {looker.pk, blocked.pk, newcomer.pk}


def test_every_two_must_be_in_reach_of_each_other(clock):
    seek_rated([1500, 1410, 1590], "draw101", seats=3)
    clock.wait(1)
    assert Table.objects.count() == 0
    clock.wait(1)
    assert Table.objects.get().mode == "rated"


def test_teams_are_made_as_even_as_their_ratings_allow(clock):
    seek_rated([1900, 1700, 1550, 1300], "murlan", teams=True)
    clock.wait(15)
    ratings = [seat.rating for seat in Table.objects.get().seats]
    assert sorted(map(sorted, (ratings[::2], ratings[1::2]))) == [[1300, 1900], [1550, 1700]]


def test_one_pair_at_its_limit_makes_the_table_a_friendly(clock):
    players = members(3)
    for _ in range(5):
        won_by(*players[1:], mode="rated")
    for player in players:
        seek(player, terms("draw101", "rated", seats=3))
    clock.wait(0)
    assert seating.held_table(players[0].pk).mode == "free"


def test_all_who_came_go_back_to_the_queue_when_one_does_not(clock):
    *came, absent = (seek(t.guest()) for _ in range(3))
    clock.wait(0)
    table = Table.objects.get()
    for player in came:
        dealing.declare_ready(table.pk, player.pk, table.commitment, "cut")
    clock.wait(20)
    assert {seeker.user for seeker in Seeker.objects.filter(stood_up=True)} == set(came)
    assert Abandonment.objects.get().user == absent


def test_bots_take_all_the_other_seats():
    table = queue.settle_for_bot(seek(t.guest()))
    assert [seat.bot for seat in table.seats] == ["", "medium", "medium"]


def test_running_out_of_time_counts_only_if_the_table_ends_without_one(clock):
    table = dealt(members(3), THREE)
    slow = t.mover(table)
    Abandonment.objects.create(user=slow)
    clock.wait(120)
    assert (t.reloaded(table).status, abandonment.wait_left(slow.pk)) == ("playing", timedelta())
    t.play_out(table)
    assert abandonment.wait_left(slow.pk) == timedelta(minutes=2)


def test_play_now_repeats_the_last_game_and_each_games_own_terms():
    browser = t.browser_of(member("Nino"))

    def press(**fields):
        browser.post("/en/play/", fields)
        return Seeker.objects.values_list("game", "options", "wants_rated").get()

    assert press(target="75")[2]
    house_ruled = ("murlan", {"teams": True, "flush": False}, False)
    assert press(game="murlan", teams="true", flush="false", mode="free") == house_ruled
    assert press() == house_ruled
    assert 'name="game" value="murlan"' in browser.get("/en/").text
    assert 'name="game" value="georgian"' in browser.get("/en/domino/").text
    assert 'name="target" value="75" checked' in browser.get("/en/play/").text
    assert press(game="gur9") == ("gur9", {}, False)
    _, options, wants_rated = press(game="georgian")
    assert (options["target"], wants_rated) == (75, True)


@pytest.mark.django_db(transaction=True)
def test_sweepers_that_gather_at_once_seat_nobody_twice():
    seekers = [seek(t.guest()) for _ in range(5)]
    race(*(partial(pairing.look_for_players, user.pk) for user in seekers))
    assert (Table.objects.count(), Seeker.objects.count()) == (1, 2)
