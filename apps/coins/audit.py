"""Proving the books: every balance follows from the transfers."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Sum

from apps.coins.models import HOUSE, Transfer, Wallet


def wallet_problems() -> Iterator[str]:
    expected: Counter[int] = Counter()
    for side, sign in (("target", 1), ("source", -1)):
        for wallet_id, total in Transfer.objects.values_list(side).annotate(Sum("amount")).iterator():
            expected[wallet_id] += sign * total
    for wallet in Wallet.objects.order_by("pk").iterator():
        if wallet.balance != expected[wallet.pk]:
            yield f"wallet {wallet} holds {wallet.balance}, but its transfers come to {expected[wallet.pk]}"
        if expected[wallet.pk] < 0 and wallet.name != HOUSE:
            yield f"wallet {wallet} has paid out more than it received"
