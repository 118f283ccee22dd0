from django.db import models
from django.utils.translation import pgettext_lazy


class Avatar(models.TextChoices):
    """Each is drawn in static/avatars/."""

    CAT = "cat", pgettext_lazy("avatar", "Cat")
    FOX = "fox", pgettext_lazy("avatar", "Fox")
    BEAR = "bear", pgettext_lazy("avatar", "Bear")
    OWL = "owl", pgettext_lazy("avatar", "Owl")
    ROOSTER = "rooster", pgettext_lazy("avatar", "Rooster")
    WOLF = "wolf", pgettext_lazy("avatar", "Wolf")
    GRANDMA = "grandma", pgettext_lazy("avatar", "Grandma")
    GRANDPA = "grandpa", pgettext_lazy("avatar", "Grandpa")
    DANCER = "dancer", pgettext_lazy("avatar", "Dancer")
    SHEPHERD = "shepherd", pgettext_lazy("avatar", "Shepherd")
    KHINKALI = "khinkali", pgettext_lazy("avatar", "Khinkali")
    POMEGRANATE = "pomegranate", pgettext_lazy("avatar", "Pomegranate")
