from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from apps.games.interface import Json
from apps.tables import history
from apps.tables.models import Table

register = template.Library()


@register.filter
def game_title(game: str) -> str:
    return _one_line(f"games/{game}/title.html", {})


@register.filter
def options_text(table: Table) -> str:
    return _one_line(f"games/{table.game}/summary.html", table.options)


@register.inclusion_tag("tables/live_matches.html")
def live_matches(user_id: int) -> Json:
    return {"matches": history.live_matches(user_id)}


def _one_line(template_name: str, context: Json) -> str:
    return SafeString(" ".join(render_to_string(template_name, context).split()))
