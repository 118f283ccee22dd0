import re

import pytest
from django.test import Client

from apps.accounts import carrying_on
from apps.accounts.models import CarryOnLink
from apps.profiles.deleting import delete_account
from tests.support import tables as t
from tests.support.members import errors, member, sign_up, who
from tests.support.races import race

pytestmark = pytest.mark.django_db


def link_from(browser):
    return re.search(
        r'value="http://[^/]+(/en/guest/arrive/[^"]+)"', browser.post("/en/guest/elsewhere/").text
    )[1]


def test_the_link_works_once_and_a_preview_does_not_spend_it():
    guest = t.guest("Nino")
    first, second, third = t.browser_of(guest), Client(), Client()
    link = link_from(first)
    assert "Nino" in third.get(link).text
    second.post(link)
    assert third.post(link).status_code == 404
    assert [who(browser) for browser in (first, second, third)] == [guest.pk, guest.pk, None]


def test_the_key_is_not_stored_and_survives_being_retyped():
    guest = t.guest()
    key = carrying_on.new_key(guest)
    assert key not in str(CarryOnLink.objects.values())
    assert carrying_on.guest_with(f" {key.upper()}\n") == guest


def test_a_link_is_void_once_it_is_old_or_replaced(clock):
    browser = t.browser_of(t.guest())
    replaced, link = link_from(browser), link_from(browser)
    assert [Client().get(each).status_code for each in (replaced, link)] == [404, 200]
    clock.wait(601)
    assert Client().post(link).status_code == 404
    carrying_on.clear_expired()
    assert not CarryOnLink.objects.exists()


def test_a_link_is_no_way_into_an_account_made_or_deleted_since():
    leaver = t.guest()
    joining = t.browser_of(t.guest())
    links = [link_from(joining), link_from(t.browser_of(leaver))]
    sign_up(joining)
    delete_account(leaver.pk)
    assert [Client().post(link).status_code for link in links] == [404, 404]


def test_a_member_stays_logged_in_and_leaves_the_link_unspent():
    nino, link = member("Nino"), link_from(t.browser_of(t.guest()))
    browser = t.browser_of(nino)
    browser.post(link)
    assert (who(browser), CarryOnLink.objects.count()) == (nino.pk, 1)


def test_the_other_browsers_guest_finishes_their_match_and_brings_it_along():
    arriving, here = t.guest("Arriving"), t.guest("Here")
    link, browser, table = link_from(t.browser_of(arriving)), t.browser_of(here), t.dealt_table(here)
    assert errors(browser.post(link))
    t.resigned(table, here)
    browser.post(link)
    assert (who(browser), t.reloaded(table).seats[0].user) == (arriving.pk, arriving)


@pytest.mark.django_db(transaction=True)
def test_of_two_browsers_that_press_at_once_only_one_gets_in():
    link, browsers = link_from(t.browser_of(t.guest())), [Client(), Client()]
    race(*(lambda browser=browser: browser.post(link) for browser in browsers))
    assert [who(browser) for browser in browsers].count(None) == 1


def test_signing_up_closes_the_other_browsers_sockets(sockets):
    guest = t.guest()
    socket = sockets.open(f"/ws/t/{t.waiting_table(guest).code}/", guest)
    sign_up(t.browser_of(guest))
    while (frame := socket.read())["type"] == "state":
        pass
    assert frame == {"type": "close", "code": 4401}
