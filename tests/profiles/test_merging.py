"""A guest logs in to an account that they already had."""

import pytest

from apps.accounts import blocks, guests, members
from apps.lobby import queue
from apps.lobby.models import Seeker
from apps.tables.models import Seat
from apps.tables.services import seating
from apps.tables.setup import Setup
from tests.support import tables as t
from tests.support.members import PASSWORD, errors, log_in, member, who
from tests.support.races import race

pytestmark = pytest.mark.django_db


def test_finished_matches_move_except_those_where_both_sat():
    nino, guest, rival = member("Nino"), t.guest(), t.guest("Rival")
    hosted = t.resigned(t.dealt_table(guest, rival), rival)
    visited = t.resigned(t.dealt_table(rival, guest), guest)
    both = t.resigned(t.dealt_table(guest, nino), guest)
    client = t.browser_of(guest)

    log_in(client, "Nino")

    assert who(client) == nino.pk
    hosted, visited, both = map(t.reloaded, (hosted, visited, both))
    assert (hosted.user_ids, hosted.host) == ([nino.pk, rival.pk], nino)
    assert visited.user_ids == [rival.pk, nino.pk]
    assert (both.user_ids, both.host) == ([guest.pk, nino.pk], guest)


@pytest.mark.parametrize(
    "sit", [t.dealt_table, t.waiting_table, lambda guest: t.waiting_table(guest, bot="easy")]
)
def test_a_live_match_is_finished_first_and_the_page_says_so(sit):
    nino, guest = member("Nino"), t.guest()
    table, client = sit(guest), t.browser_of(guest)
    page = client.get("/en/accounts/login/").text
    assert "Finish or leave that match first" in page
    assert f'<a class="row match" href="/en/t/{table.code}/"' in page
    assert errors(log_in(client, "Nino")) == ["Finish or leave your match first, then log in."]
    assert (who(client), t.reloaded(table).status) == (guest.pk, table.status)

    t.resigned(table, guest)
    log_in(client, "Nino")
    assert who(client) == nino.pk


def test_a_wrong_password_moves_nothing():
    member("Nino")
    guest = t.guest()
    t.resigned(t.dealt_table(guest), guest)
    log_in(t.browser_of(guest), "Nino", "a guess")
    assert Seat.objects.filter(user=guest).exists()


def test_blocks_follow_and_a_place_in_the_queue_is_given_up():
    nino, guest, pest, wary = member("Nino"), t.guest(), t.guest(), t.guest()
    for blocker, blocked in ((guest, pest), (nino, pest), (wary, guest), (guest, nino)):
        blocks.block(blocker.pk, blocked.pk)
    queue.join(guest.pk, Setup("georgian", t.waiting_table().options))
    log_in(t.browser_of(guest), "Nino")
    assert blocks.kept_apart_from(nino.pk) >= {pest.pk, wary.pk}
    assert not Seeker.objects.exists()


def test_a_guest_who_has_signed_up_meanwhile_keeps_their_matches():
    guest = t.guest()
    t.resigned(t.dealt_table(guest), guest)
    members.enrol(guest, "Keti", "keti@example.com", PASSWORD)
    guests.hand_over(guest, member("Nino"))
    assert Seat.objects.filter(user=guest).exists()


@pytest.mark.django_db(transaction=True)
def test_sitting_down_while_logging_in_never_moves_or_forfeits_a_live_seat():
    nino, guest, table = member("Nino"), t.guest(), t.waiting_table()
    merged, _sat = race(lambda: guests.hand_over(guest, nino), lambda: seating.sit(table.pk, guest))
    assert merged in (None, "live_match")
    assert t.reloaded(table).seat_of(guest.pk).live
