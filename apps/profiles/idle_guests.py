"""Clearing guests who never played and have not been back."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, ProtectedError, Q, QuerySet
from django.utils import timezone

from apps.accounts.models import User
from apps.accounts.standing import lock_players
from apps.tables.models import Seat, Status, Table

KEPT_FOR = timedelta(days=30)
MOST_PER_RUN = 10_000


def clear() -> None:
    for guest_id in list(_idle().values_list("pk", flat=True)[:MOST_PER_RUN]):
        # Something else still names them, such as a report.
        with suppress(ProtectedError):
            _clear_one(guest_id)


def _idle() -> QuerySet[User]:
    long_ago = timezone.now() - KEPT_FOR
    away = Q(last_login__lt=long_ago) | Q(last_login=None, created_at__lt=long_ago)
    played = Seat.objects.filter(Q(live=True) | Q(table__started_at__isnull=False), user=OuterRef("pk"))
    return User.objects.filter(away, ~Exists(played), is_guest=True)


@transaction.atomic
def _clear_one(guest_id: int) -> None:
    lock_players([guest_id])
    if guest := _idle().filter(pk=guest_id).first():
        # A table that never dealt is in nobody's history.
        never_dealt = Table.objects.filter(status=Status.OVER, started_at=None)
        never_dealt.filter(host=guest).delete()
        never_dealt.filter(seat__user=guest).delete()
        guest.delete()
