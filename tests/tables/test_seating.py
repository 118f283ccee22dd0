from functools import partial

import pytest
from django.db import IntegrityError

from apps.tables.models import Seat, Table
from apps.tables.services import dealing, leaving, moving, offers, opening, rematch, seating
from tests.support import tables as t
from tests.support.races import race
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db
racing = pytest.mark.django_db(transaction=True)


def test_the_second_seat_begins_the_match_and_a_third_player_is_refused():
    table = t.full_table()
    assert table.status == "dealing"
    with refused(seating.TABLE_FULL):
        seating.sit(table.pk, t.guest())


def test_sitting_twice_takes_one_seat():
    table = t.waiting_table()
    seating.sit(table.pk, table.host)
    assert (t.reloaded(table).status, table.seat_set.count()) == ("waiting", 1)


def test_before_the_deal_a_friend_frees_the_seat_and_the_host_closes_the_table():
    table = t.full_table()
    assert t.resigned(table, table.seats[1].user).status == "waiting"
    leaving.leave(table.pk, table.host_id)
    assert t.reloaded(table).reason == "called_off"


def test_after_the_deal_the_only_way_out_is_to_lose():
    table = t.dealt_table()
    with refused("illegal"):
        leaving.leave(table.pk, table.host_id)
    table = t.resigned(table, table.host)
    assert (table.reason, table.winners) == ("resigned", [1])
    with refused("stale"):
        t.resigned(table, table.seats[1].user)


def test_taking_a_friends_table_gives_up_ones_own():
    own, friends = t.waiting_table(), t.waiting_table()
    seating.sit(friends.pk, own.host)
    assert (t.reloaded(own).reason, t.reloaded(friends).status) == ("called_off", "dealing")


def test_a_refused_seat_costs_nothing():
    own = t.waiting_table()
    with refused(seating.TABLE_FULL):
        seating.sit(t.full_table().pk, own.host)
    assert t.reloaded(own).status == "waiting"


def test_a_player_has_one_match_against_people_and_may_practise_beside_it():
    player = t.dealt_table().host
    with refused("busy"):
        t.waiting_table(player)
    with refused("busy"):
        seating.sit(t.waiting_table().pk, player)
    practice = t.waiting_table(player, bot="easy")
    assert practice.status == "dealing"
    with pytest.raises(IntegrityError):
        Seat.objects.filter(table=practice).update(against_people=True)


def test_unfinished_bot_matches_are_limited(monkeypatch):
    monkeypatch.setattr(opening, "MOST_UNFINISHED_BOT_MATCHES", 1)
    table = t.waiting_table(bot="easy")
    with refused("busy"):
        t.waiting_table(table.host, bot="easy")


def finished(**setup):
    table = t.dealt_table(**setup)
    return t.resigned(table, table.host)


def test_a_rematch_needs_both_offers_and_keeps_the_terms():
    table = finished(target=255, clock_name="relaxed", access="closed")
    host, friend = (seat.user for seat in table.seats)
    rematch.offer_rematch(table.pk, host.pk)
    assert t.seen_by(table)["next"] is None
    rematch.offer_rematch(table.pk, friend.pk)
    again = Table.objects.get(code=t.seen_by(table)["next"])
    assert (again.options, again.clock_name, again.access) == (table.options, "relaxed", "closed")
    assert (again.status, [seat.user for seat in again.seats]) == ("dealing", [friend, host])


def test_a_declined_offer_is_gone():
    table = finished()
    rematch.offer_rematch(table.pk, table.host_id)
    offers.decline(table.pk, table.seats[1].user_id)
    rematch.offer_rematch(table.pk, table.seats[1].user_id)
    assert [seat["offers"] for seat in t.seen_by(table)["seats"]] == [[], ["rematch"]]


def test_a_rematch_does_not_pull_a_player_from_another_table():
    table = finished()
    rematch.offer_rematch(table.pk, table.host_id)
    elsewhere = t.waiting_table(table.host)
    rematch.offer_rematch(table.pk, table.seats[1].user_id)
    assert [seat["offers"] for seat in t.seen_by(table)["seats"]] == [[], ["rematch"]]
    assert t.reloaded(elsewhere).status == "waiting"


def test_an_offer_costs_no_seat_until_it_is_taken_up_and_lapses_after_two_minutes(clock):
    table = finished()
    own = t.waiting_table(table.host)
    rematch.offer_rematch(table.pk, table.host_id)
    clock.wait(120)
    rematch.offer_rematch(table.pk, table.seats[1].user_id)
    assert (t.seen_by(table)["next"], t.reloaded(own).status) == (None, "waiting")
    rematch.offer_rematch(table.pk, table.host_id)
    assert (t.reloaded(table).rematch.status, t.reloaded(own).status) == ("dealing", "over")


def test_a_bot_always_accepts_a_rematch():
    table = t.everyone_ready(t.waiting_table(bot="hard"))
    with refused("illegal"):
        rematch.offer_rematch(table.pk, table.host_id)
    rematch.offer_rematch(t.resigned(table, table.host).pk, table.host_id)
    again = t.reloaded(table).rematch
    assert ([seat.bot for seat in again.seats], again.clock) == (["hard", ""], None)


@racing
def test_of_several_who_reach_for_the_last_seat_one_gets_it():
    table = t.waiting_table()
    outcomes = race(*(partial(seating.sit, table.pk, t.guest()) for _ in range(4)))
    assert (outcomes.count(None), outcomes.count(seating.TABLE_FULL)) == (1, 3)


@racing
def test_two_friends_who_take_each_others_tables_meet_at_one():
    first, second = t.waiting_table(), t.waiting_table()
    race(partial(seating.sit, first.pk, second.host), partial(seating.sit, second.pk, first.host))
    assert sorted(Table.objects.values_list("status", flat=True)) == ["dealing", "over"]


@racing
def test_a_move_sent_from_two_tabs_counts_once():
    table = t.dealt_table()
    move = partial(moving.play, table.pk, t.mover(table).pk, 0, table.state.legal()[0])
    assert set(race(move, move)) == {None, "stale"}
    assert table.moves.count() == 1


@racing
def test_both_pressing_continue_at_once_deals_one_hand():
    table = t.between_hands()
    race(
        *(
            partial(dealing.declare_ready, table.pk, seat.user_id, table.commitment, "x")
            for seat in table.seats
        )
    )
    assert list(table.hands.filter(number__gt=1).values_list("cuts", flat=True)) == [["x", "x"]]


@racing
def test_both_pressing_rematch_at_once_starts_one_match():
    table = finished()
    assert race(*(partial(rematch.offer_rematch, table.pk, seat.user_id) for seat in table.seats)) == [
        None,
        None,
    ]
    assert Table.objects.exclude(pk=table.pk).get() == t.reloaded(table).rematch
