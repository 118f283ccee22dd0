import hashlib
import hmac
from collections import Counter
from itertools import pairwise
from math import sqrt
from random import Random

import pytest

from apps.games import fair_deal
from apps.games.catalogue import GAMES

PACK = GAMES["georgian"].pack
SECRET = bytes(range(32))


def test_the_commitment_and_the_order_follow_the_published_formula():
    key = hmac.new(SECRET, b"abc\n", hashlib.sha256).digest()
    order = sorted(PACK, key=lambda tile: hmac.new(key, tile.encode(), hashlib.sha256).hexdigest())
    assert fair_deal.shuffled(PACK, SECRET.hex(), ["abc", ""]) == order
    assert fair_deal.commitment(SECRET.hex()) == hashlib.sha256(SECRET).hexdigest()


def test_each_seats_cut_changes_the_deal():
    cuts = (["", ""], ["a", ""], ["", "a"], ["a", "a"])
    assert len({tuple(fair_deal.shuffled(PACK, SECRET.hex(), pair)) for pair in cuts}) == 4


def strays_from_even(counts, cells):
    """How many standard deviations a chi-squared statistic lies above its mean."""
    expected = counts.total() / cells
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    statistic += (cells - len(counts)) * expected
    return (statistic - (cells - 1)) / sqrt(2 * (cells - 1))


def unevenness(deals):
    """Of which tile lies at which place, and of which tile follows which."""
    places = Counter(pair for deal in deals for pair in enumerate(deal))
    neighbours = Counter(pair for deal in deals for pair in pairwise(deal))
    size = len(PACK)
    return max(strays_from_even(places, size * size), strays_from_even(neighbours, size * (size - 1)))


@pytest.mark.parametrize("varied", ["secret", "cut"])
def test_the_shuffle_is_uniform_if_the_secret_or_one_cut_is_random(varied):
    rng = Random(1)
    drawn = [rng.randbytes(32).hex() for _ in range(2000)]
    proofs = [(text, ["", ""]) if varied == "secret" else (SECRET.hex(), ["", text]) for text in drawn]
    assert unevenness([fair_deal.shuffled(PACK, *proof) for proof in proofs]) < 4


def test_that_measure_catches_the_classic_biased_shuffle():
    rng, deals = Random(1), [list(PACK) for _ in range(2000)]
    for deal in deals:
        for place in range(len(deal)):
            other = rng.randrange(len(deal))
            deal[place], deal[other] = deal[other], deal[place]
    assert unevenness(deals) > 4
