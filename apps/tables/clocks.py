"""The clocks a table can have. A turn's own time runs first, and then the seat's reserve."""

from dataclasses import dataclass
from datetime import timedelta


@dataclass(frozen=True)
class Clock:
    turn: timedelta
    reserve: timedelta
    """Refilled each hand."""


CLOCKS = {
    "normal": Clock(turn=timedelta(seconds=30), reserve=timedelta(seconds=90)),
    "relaxed": Clock(turn=timedelta(minutes=2), reserve=timedelta(minutes=10)),
}
EXTENSION = timedelta(seconds=2)
"""Added for each move that does not end the turn, such as a draw."""


def to_ms(time: timedelta) -> int:
    return max(0, time // timedelta(milliseconds=1))
