"""Who in the queue suits whom: nearest rating first, and less choosy the longer anyone has waited."""

import math
import random
from collections.abc import Sequence
from datetime import timedelta
from functools import cache
from itertools import combinations, permutations

from django.utils import timezone

from apps.accounts.blocks import kept_apart_from
from apps.lobby.models import Seeker

FIRST_REACH = 100
REACH_PER_SECOND = 40
ANYONE_AFTER = timedelta(seconds=15)
# What it costs, in rating points, to give a free match to someone who asked for a rated one.
UNRATED_DISTANCE = 300
MOST_CONSIDERED = 200
# Groups are tried among only so many of the nearest, which keeps a look to a few hundred combinations.
MOST_COMBINED = 12


def gather(seeker: Seeker) -> list[Seeker]:
    """The seeker, and as many others as the table has room for of whom every two suit each other."""
    avoided_by = cache(kept_apart_from)
    others = Seeker.objects.filter(pool=seeker.pool, away_since=None)
    others = others.exclude(pk__in={seeker.pk, *avoided_by(seeker.pk)}).order_by("-stood_up", "queued_at")
    nearest = sorted(
        (other for other in others[:MOST_CONSIDERED] if _in_reach(seeker, other)),
        key=lambda other: (not other.stood_up, _distance(seeker, other)),
    )
    for size in range(seeker.seat_count - 1, 0, -1):
        for group in combinations(nearest[:MOST_COMBINED], size):
            if all(_in_reach(a, b) and b.pk not in avoided_by(a.pk) for a, b in combinations(group, 2)):
                return [seeker, *group]
    return [seeker]


def seat_order(group: Sequence[Seeker], sides: Sequence[int]) -> Sequence[Seeker]:
    """Teams as even as can be. Otherwise by lot, as a seat may carry the first move."""

    def gap(order: Sequence[Seeker]) -> int:
        totals = dict.fromkeys(sides, 0)
        for seeker, side in zip(order, sides, strict=True):
            totals[side] += seeker.rating
        return max(totals.values()) - min(totals.values())

    return min(permutations(random.sample(group, len(group))), key=gap)


def _in_reach(seeker: Seeker, other: Seeker) -> bool:
    return _distance(seeker, other) <= _reach(seeker, other)


def _distance(seeker: Seeker, other: Seeker) -> int:
    return abs(seeker.rating - other.rating) + UNRATED_DISTANCE * (seeker.wants_rated != other.wants_rated)


def _reach(seeker: Seeker, other: Seeker) -> float:
    waited = timezone.now() - min(seeker.queued_at, other.queued_at)
    if waited >= ANYONE_AFTER or seeker.stood_up or other.stood_up:
        return math.inf
    return FIRST_REACH + REACH_PER_SECOND * waited.total_seconds()
