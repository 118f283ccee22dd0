import re

import pytest
from django.test import Client

from apps.accounts.members import enrol
from apps.accounts.models import User
from apps.coins.models import Transfer
from tests.support import tables as t
from tests.support.members import PASSWORD, errors, member, sign_up, who
from tests.support.races import race
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db


def test_a_visitor_signs_up_in_any_script_and_goes_on(client, letters):
    response = sign_up(client, " ნინო  ბერიძე ", " Nino@Example.COM ", language="ka", next="/ka/domino/")
    assert response.url == "/ka/domino/"
    me = client.get("/en/me.json").json()
    assert (me["name"], me["guest"], me["coins"]) == ("ნინო ბერიძე", False, 1000)
    assert me["ratings"]["georgian"] == 1500
    assert (User.objects.get().language, [letter.to for letter in letters]) == ("ka", [["nino@example.com"]])


def test_a_guest_who_signs_up_mid_match_keeps_their_row_seat_history_and_session():
    guest = t.guest("Nino")
    rival = t.guest("Rival")
    finished = t.resigned(t.dealt_table(guest, rival), rival)
    live = t.dealt_table(guest)
    client = t.browser_of(guest)
    session = client.session
    session["tickets"] = ["a locked table's"]
    session.save()
    assert 'value="Nino"' in client.get("/en/accounts/signup/").text

    sign_up(client, "Nino B")

    assert who(client) == guest.pk
    assert t.seen_by(live, guest)["seats"][0].items() >= {"name": "Nino B", "guest": False}.items()
    assert finished.code in client.get("/en/matches/").text
    assert client.session["tickets"] == ["a locked table's"]
    assert client.session.session_key != session.session_key


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("as_guest", [False, True])
@pytest.mark.parametrize("at_once", [False, True])
def test_a_double_click_makes_one_account_and_one_grant(as_guest, at_once):
    first, second = t.browser_of(t.guest()) if as_guest else Client(), Client()
    second.cookies.load({name: cookie.value for name, cookie in first.cookies.items()})
    clicks = [lambda: sign_up(first), lambda: sign_up(second)]

    answers = race(*clicks) if at_once else [click() for click in clicks]

    assert [answer.status_code for answer in answers] == [302, 302]
    assert who(first) == who(second) == User.objects.get().pk
    assert Transfer.objects.get().amount == 1000


def test_signing_up_again_is_no_way_round_the_limit_on_guessing_passwords(client):
    member("Nino", "nino@example.com")
    for guess in range(10):
        assert len(errors(sign_up(client, password=f"wrong-guess-{guess}"))) == 2
    sign_up(client)
    assert who(client) is None


def test_every_fault_shows_at_once_and_what_was_typed_stays_as_text(client):
    member("Keti", "keti@example.com")
    response = sign_up(client, '"><b>' + "x" * 20, "KETI@example.com", "12345")
    assert errors(response) == [
        "That is too long: the most is 24 characters.",
        "This e-mail address already has an account.",
        "A password needs at least 8 characters.",
    ]
    assert 'value="&quot;&gt;&lt;b&gt;xxx' in response.text
    assert 'value="KETI@example.com"' in response.text
    assert "12345" not in response.text


@pytest.mark.parametrize("language", ["ka", "ru"])
def test_no_fault_is_told_in_english(client, language):
    faults = [{"name": ""}, {"email": ""}, {"email": "nino"}, {"email": "n" * 250 + "@example.com"}]
    faults += [{"email": "ni\x00no@example.com"}, {"email": "nino@example.com\r\nBcc: x@example.com"}]
    passwords = (
        "",
        "short",
        "password123",
        "80457613092",
        "nino@example.com",
        "x" * 129,
        "nul\x00in-the-middle",
    )
    for fault in faults + [{"password": password} for password in passwords]:
        (told,) = errors(sign_up(client, language=language, **fault))
        assert not re.search("[A-Za-z]", told.replace("name@example.com", "")), fault
    assert not User.objects.exists()


@pytest.mark.parametrize(
    "elsewhere", ["https://other.test/", "//other.localhost/", "javascript:alert(1)", "word"]
)
def test_next_never_leads_off_the_site(client, elsewhere):
    assert sign_up(client, next=elsewhere).url == "/en/"
    assert client.post("/en/accounts/logout/", {"next": elsewhere}).url == "/en/"


def test_a_member_is_sent_on_and_makes_no_second_account():
    client = t.browser_of(member())
    assert sign_up(client, next="/en/domino/").url == "/en/domino/"
    assert client.get("/en/accounts/login/").url == "/en/"
    assert User.objects.count() == 1


def test_a_banned_guest_cannot_sign_up():
    guest = t.guest()
    User.objects.update(banned_until="2999-01-01T00:00Z")
    with refused("banned"):
        enrol(guest, "Nino", "nino@example.com", PASSWORD)


def test_too_many_sign_ups_from_one_address_get_a_page_in_the_readers_language(client, settings):
    settings.ACCOUNT_RATE_LIMITS = {"signup": "1/m/ip"}
    sign_up(client, password="")
    response = sign_up(client, language="ru", password=PASSWORD)
    assert (response.status_code, "Слишком много" in response.text) == (429, True)


@pytest.mark.parametrize("page", ["email/", "password/set/", "password/change/", "3rdparty/"])
def test_a_members_page_offers_guests_and_visitors_a_way_in_and_back(client, page):
    guest, page = t.guest(), f"/en/accounts/{page}"
    for visitor in (client, t.browser_of(guest)):
        offer = visitor.get(page).text
        assert f'href="/en/accounts/signup/?next={page}"' in offer
        assert f'href="/en/accounts/login/?next={page}"' in offer
        fields = {"email": "a@example.com", "password1": PASSWORD, "password2": PASSWORD}
        refusal = visitor.post(page, fields, headers={"referer": "http://testserver/en/domino/"})
        assert (refusal.status_code, "signup/?next=/en/domino/" in refusal.text) == (403, True)
    assert User.objects.values_list("email", "password").get() == (None, guest.password)
