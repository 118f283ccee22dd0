"""The one way that coins move."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from apps.coins.models import HOUSE, Kind, Transfer, Wallet
from apps.core.refusals import Refusal

NOT_ENOUGH_COINS = "not_enough_coins"


def member_wallet(user_id: int) -> Wallet:
    """Locked until the transaction ends. Take members' in order of id, then a pot, then the house."""
    return _locked(f"member:{user_id}", user_id)


def member_wallets(user_ids: Iterable[int]) -> dict[int, Wallet]:
    return {user_id: member_wallet(user_id) for user_id in sorted(user_ids)}


def pot(match_code: str) -> Wallet:
    return _locked(pot_name(match_code))


def pot_name(match_code: str) -> str:
    return f"pot:{match_code}"


def house() -> Wallet:
    return _locked(HOUSE)


def _locked(name: str, user_id: int | None = None) -> Wallet:
    return Wallet.objects.select_for_update(no_key=True).get_or_create(
        name=name, defaults={"user_id": user_id}
    )[0]


@transaction.atomic
def transfer(
    key: str, kind: Kind, source: Wallet, target: Wallet, amount: int, *, match_code: str = "", note: str = ""
) -> bool:
    """Returns whether coins moved: a repeated key, or an amount of nothing, moves none."""
    if not amount or Transfer.objects.filter(key=key).exists():
        return False
    if source.balance < amount and source.name != HOUSE:
        raise not_enough_coins(amount, source.balance)
    Transfer.objects.create(
        key=key, kind=kind, source=source, target=target, amount=amount, match_code=match_code, note=note
    )
    for wallet, change in ((source, -amount), (target, amount)):
        Wallet.objects.filter(pk=wallet.pk).update(balance=F("balance") + change)
        wallet.balance += change
    return True


def not_enough_coins(needed: int, held: int) -> Refusal:
    message = _("Not enough coins: this needs %(needed)s, and the wallet holds %(held)s.")
    return Refusal(NOT_ENOUGH_COINS, message % {"needed": needed, "held": held})


def balance(user_id: int) -> int:
    return Wallet.objects.filter(user_id=user_id).values_list("balance", flat=True).first() or 0


def history(user_id: int) -> QuerySet[Transfer]:
    """Newest first."""
    wallet = Wallet.objects.filter(user_id=user_id).first()
    if wallet is None:
        return Transfer.objects.none()
    return (
        Transfer.objects.filter(Q(source=wallet) | Q(target=wallet)).select_related("target").order_by("-pk")
    )
