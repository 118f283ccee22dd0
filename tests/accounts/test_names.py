import pytest
from django.core.management import CommandError, call_command

from apps.accounts import members
from apps.accounts.models import User
from apps.accounts.names import LONGEST_KEY, lookalike_key
from tests.support import tables as t
from tests.support.members import errors, member, sign_up
from tests.support.races import race
from tests.support.refusals import refused

TAKEN = "This name, or one that looks like it, is taken. Choose another."
IMPOSTORS = [("İlker", "ILKER"), ("Nino", "Nin\N{CYRILLIC SMALL LETTER O}")]


@pytest.mark.parametrize(
    "spellings",
    [
        ("İlker", "ILKER", "ilker", "ılker", "1lker"),
        ("Nino", "NINO", "Nin0", "Ｎｉｎｏ", "Ni\u200dno\ufe0f", " Nino "),
        ("Ната", "НАТА", "HATA", "hata"),
        ("Мама", "mama", "rnarna"),
        ("ნინო", "ნინო".upper()),
        ("Şule Öz", "ŞULE  ÖZ", "S\u0327ule O\u0308z"),
        ("Νικος", "ΝΙΚΟΣ"),
    ],
)
def test_names_that_pass_for_each_other_share_a_key(spellings):
    assert len(set(map(lookalike_key, spellings))) == 1


def test_names_that_only_resemble_each_other_do_not():
    names = [
        "Nino",
        "Nina",
        "ნინო",
        "Нино",
        "Gül",
        "Gul",
        "Ana Maria",
        "Anamaria",
        "Андрей",
        "Андреи",
        "🙂",
        "🙃",
    ]
    assert len(set(map(lookalike_key, names))) == len(names)


def test_a_key_fits_its_column():
    assert len(lookalike_key("\ufdfa" * 24)) == LONGEST_KEY


@pytest.mark.django_db
@pytest.mark.parametrize(("first", "second"), IMPOSTORS)
def test_a_look_alike_is_refused_at_sign_up_and_at_every_rename(client, first, second):
    member(first)
    assert errors(sign_up(client, second)) == [TAKEN]
    other = member("Keti")
    for page in ("/en/settings/", "/en/guest/"):
        response = t.browser_of(other).post(page, {"name": second})
        assert errors(response) == [TAKEN]
        assert f'value="{second}"' in response.text
    t.browser_of(other).post("/en/tables/new/", {"name": second, "game": "georgian"})
    with refused("name_taken"):
        members.rename(other, second)
    assert User.objects.get(pk=other.pk).name == "Keti"


@pytest.mark.django_db
def test_a_guest_takes_any_name_reserves_nothing_and_is_marked(client):
    member("Nino")
    for name in ("Nino", "Keti"):
        assert client.post("/en/guest/", {"name": name}).status_code == 302
    guest = User.objects.get(is_guest=True)
    assert member("Keti").name == guest.name
    heading = client.get(f"/en/players/{guest.pk}/").text.partition("<h1>")[2].partition("</h1>")[0]
    assert '<span class="tag">guest</span>' in heading


@pytest.mark.django_db
def test_a_rename_frees_the_old_name_and_may_change_only_the_case():
    nino = member("nino")
    members.rename(nino, "Nino")
    members.rename(nino, "Keti")
    assert member("NINO").pk != nino.pk
    for unusable in ("", "\u200b", "x" * 25):
        with refused("bad_name"):
            members.rename(nino, unusable)


@pytest.mark.django_db
def test_renames_are_limited_but_avatars_are_not():
    client = t.browser_of(member())
    answers = [client.post("/en/settings/", {"name": f"Name {letter}"}) for letter in "abcdef"]
    assert [answer.status_code for answer in answers] == [302] * 5 + [200]
    assert client.post("/en/settings/", {"name": "Name e", "avatar": "owl"}).status_code == 302


@pytest.mark.django_db(transaction=True)
def test_of_two_who_take_one_name_at_once_one_gets_it():
    first, second = member("First"), member("Second")
    results = race(lambda: members.rename(first, "İlker"), lambda: members.rename(second, "ILKER"))
    assert sorted(results, key=str) == [None, "name_taken"]


@pytest.mark.django_db
def test_the_first_administrator_is_a_member_like_any_other():
    call_command("createsuperuser", name="Nino", email="Nino@Example.com", interactive=False, verbosity=0)
    nino = User.objects.get(email="nino@example.com")
    assert (nino.is_staff, nino.is_superuser, nino.is_guest, nino.wallet.balance) == (True, True, False, 1000)
    with pytest.raises(CommandError, match="is taken"):
        call_command("createsuperuser", name="NINO", email="other@example.com", interactive=False)
