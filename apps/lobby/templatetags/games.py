from django import template
from django.templatetags.static import static

from apps.games.catalogue import GAMES

register = template.Library()


@register.simple_tag
def game_names() -> list[str]:
    return list(GAMES)


@register.filter
def game_art(game: str) -> str:
    return static(f"art/{game}.svg")
