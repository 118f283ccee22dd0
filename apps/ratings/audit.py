"""Recomputing every rating from the first rated match on."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Count

from apps.accounts.models import User
from apps.ratings import elo
from apps.ratings.models import Rating, RatingChange


@dataclass
class Tally:
    value: int = elo.START
    matches: int = 0


Tallies = defaultdict[tuple[int, str], Tally]


def rating_problems() -> Iterator[str]:
    tallies: Tallies = defaultdict(Tally)
    for rows in _matches_in_order():
        for row, change in zip(rows, _recomputed(rows, tallies), strict=True):
            tally = tallies[row.user_id, row.game]
            tally.value += change
            tally.matches += -1 if row.annuls else 1
            if (row.change, row.value_after) != (change, tally.value):
                yield (
                    f"match {row.match_code} moved user {row.user_id} by {row.change:+} "
                    f"to {row.value_after}, not by {change:+} to {tally.value}"
                )
    for rating in Rating.objects.order_by("pk").iterator():
        tally = tallies.pop((rating.user_id, rating.game), Tally())
        provisional = tally.matches < elo.PROVISIONAL_MATCHES
        if (rating.value, rating.matches, rating.provisional) != (tally.value, tally.matches, provisional):
            yield (
                f"user {rating.user_id} has {rating} in {rating.game} after {rating.matches} matches, "
                f"but their history gives {tally.value} after {tally.matches}"
            )
    for (user_id, game), tally in tallies.items():
        if tally.matches and User.objects.filter(pk=user_id, deleted_at=None).exists():
            yield f"user {user_id} has a history in {game} but no rating"


def _matches_in_order() -> Iterator[list[RatingChange]]:
    """Each match's rows together. Matches that share a player were rated in turn, under a lock."""
    unfinished: dict[tuple[str, bool], list[RatingChange]] = {}
    sizes = RatingChange.objects.values_list("match_code", "annuls").annotate(Count("pk"))
    expected = {(match_code, annuls): size for match_code, annuls, size in sizes.iterator()}
    for row in RatingChange.objects.order_by("pk").iterator():
        key = (row.match_code, row.annuls)
        unfinished.setdefault(key, []).append(row)
        if len(unfinished[key]) == expected[key]:
            yield unfinished.pop(key)


def _recomputed(rows: list[RatingChange], tallies: Tallies) -> list[int]:
    if rows[0].annuls:
        made = RatingChange.objects.filter(match_code=rows[0].match_code, annuls=False)
        given = dict(made.values_list("user_id", "change"))
        return [-given.get(row.user_id, 0) for row in rows]
    if len({row.side for row in rows}) < 2:
        return [0] * len(rows)
    before = [tallies[row.user_id, row.game] for row in rows]
    return elo.changes(
        [
            elo.Entrant(tally.value, tally.matches, row.side, row.place)
            for tally, row in zip(before, rows, strict=True)
        ]
    )
