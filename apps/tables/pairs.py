"""Two players get only so many rated and coin matches together, so that neither can farm the other."""

from datetime import timedelta
from itertools import combinations

from django.db.models import QuerySet
from django.utils import timezone

from apps.tables.models import Mode, Table

MOST_PER_DAY = 5
DAY = timedelta(hours=24)


def recent_matches(first_id: int, second_id: int, mode: str) -> QuerySet[Table]:
    recent = Table.objects.filter(mode=mode, started_at__gt=timezone.now() - DAY)
    return recent.filter(seat__user_id=first_id).filter(seat__user_id=second_id)


def at_limit(user_ids: list[int], mode: str) -> bool:
    return mode != Mode.FREE and any(
        recent_matches(first, second, mode).count() >= MOST_PER_DAY
        for first, second in combinations(user_ids, 2)
    )
