"""Pairing the queue: nearest rating first, and less choosy the longer anyone has waited."""

import math
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from apps.accounts import live_parts
from apps.accounts.blocks import kept_apart_from
from apps.accounts.standing import lock_players
from apps.core.refusals import Refusal
from apps.lobby import queue
from apps.lobby.models import Seeker
from apps.tables import pairs
from apps.tables.models import Mode, Origin
from apps.tables.services.opening import seat_together
from apps.tables.setup import Setup

LOOK_EVERY = timedelta(seconds=1)
# Long enough for a reload or a slow first page, though nobody is paired while away.
MAY_BE_AWAY = timedelta(seconds=15)
FIRST_REACH = 100
REACH_PER_SECOND = 40
ANYONE_AFTER = timedelta(seconds=15)
# What it costs, in rating points, to give a free match to someone who asked for a rated one.
UNRATED_DISTANCE = 300
MOST_CONSIDERED = 200


def look_for_partner(user_id: int) -> None:
    now = timezone.now()
    seeker = Seeker.objects.filter(pk=user_id, due_at__lte=now).first()
    if seeker is None:
        return
    Seeker.objects.filter(pk=user_id).update(due_at=now + LOOK_EVERY)
    if seeker.away_since:
        if now - seeker.away_since > MAY_BE_AWAY:
            queue.leave(user_id)
    elif partner := _best_partner(seeker):
        # A refusal, such as a pause on new matches, leaves both waiting for the next look.
        with suppress(Refusal):
            _pair(seeker, partner)


def _best_partner(seeker: Seeker) -> Seeker | None:
    others = Seeker.objects.filter(pool=seeker.pool, away_since=None)
    others = others.exclude(pk__in={seeker.pk, *kept_apart_from(seeker.pk)}).order_by(
        "-stood_up", "queued_at"
    )
    in_reach = [
        other for other in others[:MOST_CONSIDERED] if _distance(seeker, other) <= _reach(seeker, other)
    ]
    return min(in_reach, key=lambda other: (not other.stood_up, _distance(seeker, other)), default=None)


def _distance(seeker: Seeker, other: Seeker) -> int:
    return abs(seeker.rating - other.rating) + UNRATED_DISTANCE * (seeker.wants_rated != other.wants_rated)


def _reach(seeker: Seeker, other: Seeker) -> float:
    waited = timezone.now() - min(seeker.queued_at, other.queued_at)
    if waited >= ANYONE_AFTER or seeker.stood_up or other.stood_up:
        return math.inf
    return FIRST_REACH + REACH_PER_SECOND * waited.total_seconds()


@transaction.atomic
def _pair(seeker: Seeker, partner: Seeker) -> None:
    user_ids = [seeker.pk, partner.pk]
    players = lock_players(user_ids)
    # Sitting down anywhere withdraws a seeker, so whoever is still queued is free.
    both = list(Seeker.objects.select_for_update().filter(pk__in=user_ids, pool=seeker.pool, away_since=None))
    if len(both) < len(user_ids):
        return
    is_rated = all(each.wants_rated for each in both) and not pairs.at_limit(user_ids, Mode.RATED)
    setup = Setup(seeker.game, seeker.options, Mode.RATED if is_rated else Mode.FREE)
    table = seat_together(players, setup, Origin.QUICK_PLAY)
    table.seat_set.filter(user_id__in=[each.pk for each in both if each.wants_rated]).update(
        wanted_rated=True
    )
    live_parts.call_to_table(table.code, user_ids)
