"""A rating's recent course, as the numbers that its SVG needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from apps.ratings.models import RatingChange

MATCHES_DRAWN = 100
WIDTH, HEIGHT = 1000, 300
# The scale ends on round numbers, and never makes a cliff of a few points.
SCALE_STEP = 50


@dataclass(frozen=True)
class Graph:
    values: Sequence[int]
    """Oldest first, beginning with the rating before the first match drawn."""
    since: datetime
    until: datetime

    width, height = WIDTH, HEIGHT

    @property
    def bottom(self) -> int:
        return (min(self.values) - 1) // SCALE_STEP * SCALE_STEP

    @property
    def top(self) -> int:
        return (max(self.values) // SCALE_STEP + 1) * SCALE_STEP

    @property
    def middle(self) -> int:
        return (self.bottom + self.top) // 2

    @property
    def points(self) -> str:
        top, span, steps = self.top, self.top - self.bottom, len(self.values) - 1
        return " ".join(
            f"{WIDTH * index // steps},{HEIGHT * (top - value) // span}"
            for index, value in enumerate(self.values)
        )


def rating_graph(user_id: int, game: str) -> Graph | None:
    newest_first = RatingChange.objects.filter(user_id=user_id, game=game).order_by("-pk")
    changes = list(newest_first[:MATCHES_DRAWN])[::-1]
    if not changes:
        return None
    before = changes[0].value_after - changes[0].change
    values = [before, *(change.value_after for change in changes)]
    return Graph(values, changes[0].created_at, changes[-1].created_at)
