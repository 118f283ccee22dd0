"""A game's rating table: established members first, then provisional ones."""

from django.db.models import Q, QuerySet

from apps.ratings.models import Rating


def table(game: str) -> QuerySet[Rating]:
    return Rating.objects.filter(game=game, matches__gt=0).order_by("provisional", "-value", "pk")


def place_of(rating: Rating) -> int | None:
    if not rating.matches:
        return None
    higher = Q(value__gt=rating.value) | Q(value=rating.value, pk__lt=rating.pk)
    ahead = Q(provisional__lt=rating.provisional) | (Q(provisional=rating.provisional) & higher)
    return table(rating.game).filter(ahead).count() + 1
