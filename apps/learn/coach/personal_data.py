"""A player's reviews, when they download their data or leave. Merging needs nothing: it moves the seats."""

from django.db.models import F

from apps.accounts.models import User
from apps.games.interface import Json
from apps.learn.models import Review


def export(player: User) -> list[Json]:
    reviews = Review.objects.filter(seat__user=player).order_by("created_at")
    fields = ("choices", "weighed", "mistake_details", "created_at")
    return list(reviews.values(*fields, match_code=F("seat__table__code")))


def forget(user_id: int, **_: object) -> None:
    Review.objects.filter(seat__user_id=user_id).delete()
