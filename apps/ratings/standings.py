"""A game's rating table: established members first, then provisional ones.

Each query here walks one stretch of the table's index and reads no rows but those it returns.
"""

from collections.abc import Iterable

from django.core.cache import cache
from django.db.models import QuerySet

from apps.ratings.models import Rating

ORDER = ("provisional", "-value", "pk")
COUNTED_AFRESH_UP_TO = 2000
COUNT_KEPT_SECONDS = 60


def ranked_ids(game: str) -> QuerySet[Rating, int]:
    return Rating.objects.filter(game=game).order_by(*ORDER).values_list("pk", flat=True)


def size(game: str) -> int:
    """Counting walks the whole table, so a long one's size may be a minute old."""
    key = f"rated-players:{game}"
    count: int | None = cache.get(key)
    if count is None:
        count = ranked_ids(game).count()
        if count > COUNTED_AFRESH_UP_TO:
            cache.set(key, count, COUNT_KEPT_SECONDS)
    return count


def rows(ids: Iterable[int]) -> list[Rating]:
    return list(Rating.objects.filter(pk__in=list(ids)).select_related("user").order_by(*ORDER))


def place_of(rating: Rating) -> int | None:
    if not rating.matches:
        return None
    # `__in`, because SQLite cannot seek an index with the bare NOT that Django writes for False.
    peers = Rating.objects.filter(game=rating.game, provisional__in=[rating.provisional])
    ahead = [peers.filter(value__gt=rating.value), peers.filter(value=rating.value, pk__lt=rating.pk)]
    if rating.provisional:
        ahead.append(Rating.objects.filter(game=rating.game, provisional__in=[False]))
    return 1 + sum(group.count() for group in ahead)
