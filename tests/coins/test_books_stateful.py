"""Random sits, leaves, results, retries and deletions never unbalance the books."""

from contextlib import suppress

import pytest
from django.core.cache import cache
from django.db import transaction
from django.db.models import Sum
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from apps.accounts.models import User
from apps.coins import grants
from apps.coins.models import Wallet
from apps.coins.stakes import STAKES
from apps.core.refusals import Refusal
from apps.profiles.deleting import delete_account
from apps.tables.models import Status, Table
from apps.tables.services import leaving, rematch, seating, settlement
from tests.support import tables as t
from tests.support.books import problems
from tests.support.members import member

players = st.integers(0, 2)
picks = st.integers(0, 5)


class Books(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        cache.clear()
        self.transaction = transaction.atomic()
        self.transaction.__enter__()
        self.ids = [member(name).pk for name in ("Nino", "Ilker", "Maria")]

    def teardown(self):
        try:
            assert problems() == []
        finally:
            transaction.set_rollback(True)
            self.transaction.__exit__(None, None, None)

    def user(self, player):
        return User.objects.get(pk=self.ids[player])

    def with_a_table(self, pick, statuses, action):
        if tables := list(Table.objects.filter(status__in=statuses).order_by("-pk")):
            with suppress(Refusal):
                action(tables[pick % len(tables)])

    @rule(player=players, stake=st.sampled_from(STAKES))
    def open(self, player, stake):
        with suppress(Refusal):
            t.waiting_table(self.user(player), mode="coins", stake=stake)

    @rule(player=players, pick=picks, deal=st.booleans())
    def sit(self, player, pick, deal):
        def sit_down(table):
            seating.sit(table.pk, self.user(player))
            if deal:
                t.everyone_ready(table)

        self.with_a_table(pick, [Status.WAITING, Status.DEALING], sit_down)

    @rule(player=players, stake=st.sampled_from(STAKES))
    def play_a_match(self, player, stake):
        loser = self.user(player - 1)
        with suppress(Refusal):
            t.resigned(t.dealt_table(self.user(player), loser, mode="coins", stake=stake), loser)

    @rule(player=players, pick=picks, service=st.sampled_from([leaving.leave, leaving.resign]))
    def stand_up(self, player, pick, service):
        live = [Status.WAITING, Status.DEALING, Status.PLAYING]
        self.with_a_table(pick, live, lambda table: service(table.pk, self.ids[player]))

    @rule(pick=picks)
    def both_offer_a_rematch(self, pick):
        self.with_a_table(
            pick, [Status.OVER], lambda table: [rematch.offer_rematch(table.pk, pk) for pk in table.user_ids]
        )

    @rule(pick=picks)
    def settle_again(self, pick):
        self.with_a_table(pick, [Status.OVER], settlement.settle)

    @rule(pick=picks)
    def annul(self, pick):
        self.with_a_table(pick, [Status.OVER], lambda table: settlement.annul(table.pk))

    @rule(player=players, change=st.sampled_from([-990, -500, 40]), key=st.sampled_from("abc"))
    def adjust_and_claim(self, player, change, key):
        with suppress(Refusal):
            grants.adjust(self.ids[player], change, key=key, note="Test")
            grants.claim_daily(self.ids[player])

    @rule(player=players)
    def delete_and_sign_up_anew(self, player):
        name = self.user(player).name
        delete_account(self.ids[player])
        self.ids[player] = member(name).pk

    @invariant()
    def no_coin_is_made_or_lost_and_pots_hold_the_live_stakes(self):
        live = Table.objects.exclude(status=Status.OVER)
        pots = Wallet.objects.filter(name__startswith="pot:")
        assert Wallet.objects.aggregate(all=Sum("balance"))["all"] == 0
        assert sum(pot.balance for pot in pots) == sum(table.stake * len(table.seats) for table in live)


@pytest.mark.django_db
def test_the_books_always_balance():
    run_state_machine_as_test(Books, settings=settings(max_examples=10, stateful_step_count=25))
