import runpy
from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from apps.accounts.languages import save_language
from config.settings import accounts
from tests.support import tables as t
from tests.support.members import PASSWORD, errors, link_in, log_in, member, sign_up, who

pytestmark = pytest.mark.django_db

NEW_PASSWORD = "another-secret-9"
DEAD_LINK = "This link no longer works"


def ask_for_reset(address="nino@example.com", **headers):
    return Client().post("/en/accounts/password/reset/", {"email": address}, headers=headers)


def reset(client, letter):
    form = client.get(link_in(letter)).url
    return client.post(form, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD})


def test_an_address_is_confirmed_once_from_any_device_and_logs_nobody_out(client, letters):
    sign_up(client, language="ka")
    assert letters[0].subject == "დაადასტურე ელფოსტა · ეზო"
    link, guest = link_in(letters[0]), t.guest()
    other_device = t.browser_of(guest)
    assert "nino@example.com" in other_device.get(link).text
    assert not EmailAddress.objects.get().verified
    other_device.post(link)
    assert (EmailAddress.objects.get().verified, who(other_device)) == (True, guest.pk)
    assert DEAD_LINK in other_device.post(link.replace("/ka/", "/en/")).text


def test_the_link_is_sent_again_but_not_in_a_flood(client, letters, clock):
    sign_up(client)
    client.post("/en/accounts/email/", {"action_send": ""})
    assert len(letters) == 1
    clock.pass_unswept(181)
    client.post("/en/accounts/email/", {"action_send": ""})
    assert len(letters) == 2


def test_a_reset_comes_in_the_members_language_logs_them_in_and_works_once(client, letters):
    nino = member("Nino", "nino@example.com")
    save_language(nino, "ru")
    ask_for_reset("NINO@example.com")
    assert letters[0].subject == "Придумайте новый пароль · Эзо"
    assert link_in(letters[0]).startswith("/ru/")
    assert reset(client, letters[0]).url == "/ru/"
    assert who(client) == nino.pk
    assert log_in(Client(), "Nino", NEW_PASSWORD).status_code == 302
    assert DEAD_LINK in Client().get(link_in(letters[0]).replace("/ru/", "/en/")).text


def test_a_reset_link_lasts_a_day(client, letters, clock):
    member("Nino", "nino@example.com")
    ask_for_reset()
    clock.pass_unswept(timedelta(hours=24, seconds=1))
    assert DEAD_LINK in client.get(link_in(letters[0])).text


def test_a_stranger_gets_no_letter_and_a_member_five_an_hour(letters):
    member("Nino", "nino@example.com")
    assert ask_for_reset("stranger@example.com").url == ask_for_reset().url
    assert [ask_for_reset().status_code for _ in range(5)] == [302] * 4 + [429]
    assert [letter.to for letter in letters] == [["nino@example.com"]] * 5


def test_a_link_names_the_site_and_not_the_askers_host(letters, settings):
    settings.SITE_URL = "https://ezo.example"
    member("Nino", "nino@example.com")
    ask_for_reset(host="other.localhost:81")
    assert "\nhttps://ezo.example/en/accounts/password/reset/key/" in letters[0].body


def test_a_guest_who_resets_their_password_brings_their_matches(letters):
    nino, guest = member("Nino", "nino@example.com"), t.guest()
    table, client = t.dealt_table(guest), t.browser_of(guest)
    ask_for_reset()
    assert reset(client, letters[0]).url.startswith("/en/accounts/login/")
    assert who(client) == guest.pk
    t.resigned(table, guest)
    log_in(client, "Nino", NEW_PASSWORD)
    assert t.reloaded(table).seat_of(nino.pk)


@pytest.mark.parametrize("confirmed", [False, True])
def test_a_reset_shuts_out_whoever_signed_up_with_an_address_not_theirs(client, letters, confirmed):
    SocialAccount.objects.create(user=member("Nino", "nino@example.com"), provider="google", uid="1")
    EmailAddress.objects.update(verified=confirmed)
    ask_for_reset()
    reset(client, letters[0])
    assert (EmailAddress.objects.get().verified, SocialAccount.objects.exists()) == (True, confirmed)


def test_changing_the_address_takes_the_password_and_tells_the_old_one(letters):
    member("Keti", "keti@example.com")
    client = t.browser_of(member("Nino", "nino@example.com"))
    EmailAddress.objects.update(verified=True)
    ask_for_reset()

    def change(address, password=PASSWORD):
        return errors(client.post("/en/accounts/email/", {"email": address, "password": password}))

    assert change("new@example.com", "a guess") == ["That is not your current password."]
    assert change("Keti@example.com") == ["This e-mail address already has an account."]
    assert change("New@example.com") == []
    assert [letter.to for letter in letters[1:]] == [["new@example.com"], ["nino@example.com"]]
    assert [log_in(Client(), f"{name}@example.com").status_code for name in ("new", "nino")] == [302, 200]
    assert DEAD_LINK in Client().get(link_in(letters[0])).text


def settings_with(monkeypatch, **environment):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    return runpy.run_path(accounts.__file__)


def test_mail_goes_to_the_console_until_a_server_is_set(monkeypatch):
    assert "console" in settings_with(monkeypatch)["EMAIL_BACKEND"]
    found = settings_with(monkeypatch, EZO_MAIL_URL="smtp+tls://ezo%40example.com:p%2Fw@mail.example")
    read = [found[f"EMAIL_{name}"] for name in ("HOST", "PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS")]
    assert read == ["mail.example", 587, "ezo@example.com", "p/w", True]


@pytest.mark.parametrize(
    ("name", "value"),
    [("EZO_MAIL_URL", "mail.example"), ("EZO_MAIL_URL", "smtp://host:x"), ("EZO_GOOGLE_CLIENT_ID", "alone")],
)
def test_a_setting_that_makes_no_sense_stops_the_start(monkeypatch, name, value):
    with pytest.raises(ImproperlyConfigured, match=name):
        settings_with(monkeypatch, **{name: value})
