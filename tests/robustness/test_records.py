"""Whatever a file holds, the referee gives a verdict or names the fault."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from apps.games import fair_deal
from apps.games.catalogue import GAMES
from apps.games.records import BadRecord, read_record
from apps.games.referee import referee
from tests.robustness import hostile

LONGEST_REASON = 300
PROOF = {"secret": "ab" * 32, "cuts": ["first", "second"]}
DEAL = fair_deal.shuffled(GAMES["georgian"].pack, **PROOF)
GOOD = {
    "format": 1,
    "game": "georgian",
    "options": {"target": 75, "stavka": "first", "riba_ends_match": True},
    "start": {"scores": [40, 55], "opener": 0},
    "hands": [{"deal": DEAL, "moves": [DEAL[0]], "proof": PROOF}],
}
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-7", "cp037")


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value))[:2]:
            yield from places(value[key], (*path, key))


def replaced(value, path, new):
    if not path:
        return new
    changed = value.copy()
    changed[path[0]] = replaced(value[path[0]], path[1:], new)
    return changed


def assert_judged(raw):
    try:
        verdict = referee(read_record(raw))
    except BadRecord as error:
        verdict = str(error)
    if isinstance(verdict, str):
        assert 0 < len(verdict) <= LONGEST_REASON
        assert verdict.isprintable()
    else:
        assert json.loads(json.dumps(verdict, allow_nan=False))["hands"] == verdict["hands"]


def test_the_record_that_the_others_spoil_is_good():
    assert referee(read_record(json.dumps(GOOD).encode()))["over"] is False


def test_every_odd_number_and_word_in_every_place():
    for path in places(GOOD):
        for value in (*hostile.NUMBERS, *hostile.WORDS):
            assert_judged(json.dumps(replaced(GOOD, path, value)).encode())


@given(st.sampled_from(list(places(GOOD))), hostile.json_values)
def test_any_value_in_any_place(path, value):
    assert_judged(json.dumps(replaced(GOOD, path, value)).encode())


@settings(max_examples=60)
@given(st.sampled_from(list(places(GOOD))), hostile.nested(st.integers(1, 3000) | st.just(100_000)))
def test_deep_nesting_in_any_place(path, nest):
    assert_judged(json.dumps(replaced(GOOD, path, "NEST")).replace('"NEST"', nest).encode())


@given(st.sampled_from(ENCODINGS), st.integers(0, 600), st.binary(max_size=8), st.booleans())
def test_damaged_bytes_in_any_encoding(encoding, position, damage, cut_short):
    raw = json.dumps(GOOD).encode(encoding)
    assert_judged(raw[:position] + damage + (b"" if cut_short else raw[position:]))
