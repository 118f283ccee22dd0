from typing import Any

from django import template

from apps.accounts.models import User
from apps.profiles.merging import live_seats
from apps.tables.history import OwnMatch

register = template.Library()


@register.inclusion_tag("profiles/before_logging_in.html")
def before_logging_in(guest: User) -> dict[str, Any]:
    """Tells a guest what becomes of their matches."""
    return {"matches": [OwnMatch(seat) for seat in live_seats(guest.pk)]}
