"""What a position is worth without looking ahead, in hundredths of a stone.

Here and in the search, a position is the mover's stones, the other player's, and how many the two
have still to place. They place in turn, so the mover holds the greater half of those.
"""

from functools import lru_cache

from apps.games.gur9.points import BOARD, LINES, NEIGHBOURS, each
from apps.games.gur9.position import FEWEST_STONES

STONE = 100
ROOM = 9
"""For each free point next to one's stones."""
MILL_IN_HAND = 75
"""The mover can close a mill."""
THREAT = 12
DOUBLE_THREAT = 65
ROOM_IN_FLIGHT = 4
"""The free points that a flying player is credited with."""
WIN = 1_000_000
DELAY = 1_000
"""Taken off a win for each turn that it is away."""


@lru_cache(maxsize=2**15)
def shape(stones: int) -> tuple[int, int, int, int]:
    """The points next to these stones, those that complete a line, those where a slide can, and the prey."""
    reach = gaps = gaps_in_reach = 0
    exposed = stones
    for stone in each(stones):
        reach |= NEIGHBOURS[stone]
    for line in LINES:
        missing = line & ~stones
        if not missing:
            exposed &= ~line
        elif missing in NEIGHBOURS:
            gaps |= missing
            if NEIGHBOURS[missing] & stones & ~line:
                gaps_in_reach |= missing
    return reach, gaps, gaps_in_reach, exposed or stones


def judge(own: int, other: int, to_place: int, turns_ahead: int) -> int:
    """For the mover, who has at least three stones."""
    free = BOARD ^ own ^ other
    own_reach, own_gaps, own_slides, _ = shape(own)
    other_reach, other_gaps, other_slides, _ = shape(other)
    own_count = own.bit_count() + (to_place + 1 >> 1)
    other_count = other.bit_count() + (to_place >> 1)
    own_room = (own_reach & free).bit_count()
    other_room = (other_reach & free).bit_count()

    if to_place < 1:
        if own_count == FEWEST_STONES:
            own_room = ROOM_IN_FLIGHT
        elif own_room:
            own_gaps = own_slides
        else:
            return turns_ahead * DELAY - WIN
    if to_place < 2:
        if other_count == FEWEST_STONES:
            other_room = ROOM_IN_FLIGHT
        else:
            other_gaps = other_slides

    worth = STONE * (own_count - other_count) + ROOM * (own_room - other_room)
    threats = other_gaps & free
    if own_gaps & free:
        if other_count == FEWEST_STONES:
            return WIN - (turns_ahead + 1) * DELAY
        worth += MILL_IN_HAND
    if threats:
        worth -= DOUBLE_THREAT if threats & (threats - 1) else THREAT
    return worth
