from datetime import timedelta
from functools import partial

import pytest
from django.db import IntegrityError

from apps.coins import grants, stakes
from apps.coins.models import Transfer, Wallet
from apps.core.append_only import AppendOnly
from apps.tables.models import Reason
from apps.tables.services import leaving, rematch, seating, settlement
from apps.tables.services.finishing import finish
from tests.support import tables as t
from tests.support.books import balances, problems, two_members, won_by
from tests.support.members import member
from tests.support.races import race
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db
racing = pytest.mark.django_db(transaction=True)


def coins(stake=100):
    return {"mode": "coins", "stake": stake}


def leave_with(user, amount):
    grants.adjust(user.pk, amount - balances(user)[0], key=f"test:{user.pk}:{amount}", note="Test")


def test_a_member_is_welcomed_once():
    nino = member("Nino")
    grants.welcome(nino)
    assert balances(nino) == [1000]


def test_daily_coins_are_claimed_once_a_day_and_only_by_members(clock):
    nino = member("Nino")
    grants.claim_daily(nino.pk)
    with refused("claimed"):
        grants.claim_daily(nino.pk)
    clock.wait(timedelta(hours=grants.hours_to_daily(nino.pk)))
    grants.claim_daily(nino.pk)
    assert balances(nino) == [1200]
    with refused("members_only"):
        grants.claim_daily(t.guest().pk)


def test_the_ledger_is_append_only_and_no_wallet_goes_below_zero():
    nino = member("Nino")
    transfer = Transfer.objects.get()
    for edit in (transfer.save, transfer.delete, Transfer.objects.all().delete, Transfer.objects.update):
        with pytest.raises(AppendOnly):
            edit()
    with refused("not_enough_coins"):
        leave_with(nino, -1)
    with pytest.raises(IntegrityError):
        Wallet.objects.filter(user=nino).update(balance=-1)


def test_stakes_are_held_on_sitting_and_paid_to_the_winner():
    nino, ilker = two_members()
    table = t.dealt_table(nino, ilker, **coins())
    assert (balances(nino, ilker), problems()) == ([900, 900], [])
    table = t.resigned(table, ilker)
    settlement.settle(table)
    assert (balances(nino, ilker), problems()) == ([1100, 900], [])
    assert [seat["payout"] for seat in t.seen_by(table)["seats"]] == [200, 0]


def test_a_stake_comes_back_on_leaving_and_is_asked_again_on_returning():
    nino, ilker = two_members()
    table = t.full_table(nino, ilker, **coins())
    leaving.leave(table.pk, ilker.pk)
    assert balances(nino, ilker) == [900, 1000]
    seating.sit(table.pk, ilker)
    assert balances(nino, ilker) == [900, 900]


def test_stakes_come_back_when_a_table_is_called_off(clock):
    nino, ilker = two_members()
    t.full_table(nino, ilker, **coins())
    clock.wait(timedelta(minutes=10))
    assert (balances(nino, ilker), problems()) == ([1000, 1000], [])


def test_stakes_come_back_from_a_draw():
    nino, ilker = two_members()
    finish(t.dealt_table(nino, ilker, **coins()), Reason.AGREED)
    assert balances(nino, ilker) == [1000, 1000]


def test_a_pot_that_does_not_divide_loses_no_coin():
    assert stakes.shares(40, 3) == [14, 13, 13]


def test_a_seat_that_cannot_be_afforded_is_refused_with_the_reason():
    nino, ilker = two_members()
    leave_with(ilker, 99)
    table = t.waiting_table(nino, **coins())
    assert "needs 100, and the wallet holds 99" in t.browser_of(ilker).post(f"/en/t/{table.code}/sit/").text
    assert (t.reloaded(table).status, balances(ilker)) == ("waiting", [99])


def test_a_rematch_asks_for_the_stake_again():
    nino, ilker = two_members()
    table = won_by(nino, ilker, **coins(500))
    for player in (nino, ilker):
        rematch.offer_rematch(table.pk, player.pk)
    assert balances(nino, ilker) == [1000, 0]
    table = t.resigned(t.everyone_ready(t.reloaded(table).rematch), ilker)
    for player, reason in ((nino, "The other player does not have"), (ilker, "needs 500")):
        with refused("not_enough_coins") as refusal:
            rematch.offer_rematch(table.pk, player.pk)
        assert reason in str(refusal.value.message)
    assert balances(nino, ilker) == [2000, 0]


@pytest.mark.parametrize(("winner_holds", "winner_keeps"), [(1100, 1000), (100, 0), (30, 0)])
def test_annulling_returns_the_stakes_and_the_house_covers_what_was_spent(winner_holds, winner_keeps):
    nino, ilker = two_members()
    table = won_by(nino, ilker, **coins())
    leave_with(nino, winner_holds)
    settlement.annul(table.pk)
    assert (balances(nino, ilker), problems()) == ([winner_keeps, 1000], [])


@racing
def test_the_same_coins_staked_from_two_tabs_are_held_once():
    nino, ilker, maria = *two_members(), member("Maria")
    leave_with(nino, 100)
    tables = [t.waiting_table(host, **coins()) for host in (ilker, maria)]
    race(*(partial(seating.sit, table.pk, nino) for table in tables))
    assert sorted(t.reloaded(table).status for table in tables) == ["dealing", "waiting"]
    assert (balances(nino), problems()) == ([0], [])


@racing
def test_a_double_claim_and_a_double_settlement_each_pay_once():
    nino, ilker = two_members()
    table = t.dealt_table(nino, ilker, **coins())
    claim, resign = partial(grants.claim_daily, nino.pk), partial(leaving.resign, table.pk, ilker.pk)
    outcomes = race(claim, claim, resign, resign)
    assert sorted(filter(None, outcomes)) == ["claimed", "stale"]
    assert (balances(nino, ilker), problems()) == ([1200, 900], [])


def test_the_wallet_explains_each_line_and_that_coins_are_not_money():
    nino, ilker = two_members()
    leaving.leave(t.waiting_table(nino, **coins(50)).pk, nino.pk)
    settlement.annul(won_by(nino, ilker, **coins()).pk)
    grants.adjust(nino.pk, 7, key="k", note="<b>Sorry</b>")
    page = t.browser_of(nino).post("/en/wallet/claim/", follow=True).text
    for line in ("Welcome gift", "Daily coins", "Put in the pot", "Returned from the pot", "Won the pot"):
        assert line in page
    for text in ("was annulled", "&lt;b&gt;Sorry", "−50", "+200", "1107", "cannot be bought, sold, sent"):
        assert text in page


def test_the_lobby_shows_a_tables_stake_and_russian_counts_it(client):
    t.browser_of(member("Nino")).post("/en/tables/new/", {"mode": "coins", "stake": "50"})
    assert "50 монет<" in client.get("/ru/").text
