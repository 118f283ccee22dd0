"""The lobby's list. It is the same for everyone who reads one language."""

from django.template.loader import render_to_string

from apps.core import events
from apps.tables.history import with_seats
from apps.tables.models import Status, Table

GROUP = "lobby"
MOST_WAITING_SHOWN = 50
MOST_PLAYING_SHOWN = 10


def announce_change(**_: object) -> None:
    events.publish(GROUP, {"type": "lobby.changed"})


def render_board() -> str:
    listed = Table.objects.filter(listed=True).prefetch_related(with_seats()).order_by("-created_at")
    context = {
        "waiting": listed.filter(status=Status.WAITING)[:MOST_WAITING_SHOWN],
        "playing": listed.exclude(status=Status.WAITING)[:MOST_PLAYING_SHOWN],
    }
    return render_to_string("lobby/board.html", context)
