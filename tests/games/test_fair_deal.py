import hashlib
import hmac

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
