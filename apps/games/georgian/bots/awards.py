"""What the end of a hand pays, for many hands at once."""

import numpy as np

from apps.games.domino.bots.tilesets import Ints, mask_of, pips_in
from apps.games.georgian.scoring import DOUBLE_BLANK, LONE_DOUBLE_BLANK_WORTH


def award(mine: Ints, theirs: Ints) -> Ints:
    """What the end of a hand pays me; negative if it pays them, and 0 if it is drawn."""
    my_worth, their_worth = _worth(mine, theirs), _worth(theirs, mine)
    raised = (np.maximum(my_worth, their_worth) + 4) // 5 * 5
    paid: Ints = np.sign(their_worth - my_worth) * raised
    return paid


def _worth(hand: Ints, other: Ints) -> Ints:
    caught_with_blank = (hand == mask_of([DOUBLE_BLANK])) & (other == 0)
    return np.where(caught_with_blank, LONE_DOUBLE_BLANK_WORTH, pips_in(hand))
