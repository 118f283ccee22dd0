import json

import pytest

from apps.games.records import record_from
from apps.games.referee import hands_played
from apps.learn.replay.reel import change_between, reel_of
from tests.support.records import random_record, seatings


def changed(before, change):
    """As the page does it."""
    if isinstance(change, list):
        return change[0]
    if isinstance(before, list):
        after = changed({str(index): item for index, item in enumerate(before)}, change)
        return list(after.values())
    return before | {key: changed(before.get(key), inner) for key, inner in change.items()}


def as_sent(value):
    return json.loads(json.dumps(value))


@pytest.mark.parametrize(("game", "options"), list(seatings()), ids=str)
def test_the_changes_add_up_to_every_seats_view_and_what_was_face_down(game, options):
    record = record_from(random_record(game, options, most_hands=2))
    hands = as_sent(reel_of(record, check_proofs=True))["hands"]

    for hand, states in zip(hands, hands_played(record), strict=True):
        frame = None
        for change, state in zip(hand["changes"], states, strict=True):
            frame = changed(frame, change)
            views = [frame["view"] | own for own in frame["own"]]
            assert views == as_sent([state.view(seat) for seat in range(len(state.scores))])
            assert {"hands": frame["hands"], "pile": frame["pile"]} == as_sent(state.face_down())


def test_a_growing_log_is_not_sent_again():
    assert change_between({"log": [1, 2], "same": 0}, {"log": [1, 2, 3], "same": 0}) == {"log": {"2": [3]}}


def ending(most_hands=None, **notes):
    record = random_record("georgian", {"target": 75}, most_hands=most_hands) | notes
    return reel_of(record_from(record), check_proofs=True)["ending"]


def test_a_file_cannot_claim_another_winner_than_its_moves_give():
    [winner] = ending()["winners"]
    assert ending(result={"reason": "resigned", "winners": [1 - winner]}) == ending()


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"reason": " Resigned", "winners": [1, 7]}, {"reason": "resigned", "winners": [1]}),
        ({"reason": "annulled", "winners": [1]}, {"reason": "annulled", "winners": []}),
        ({"reason": "played", "winners": [1]}, None),
        ({"reason": ["timeout"], "winners": 1}, None),
        ("won", None),
    ],
)
def test_a_match_that_was_not_played_out_ends_as_its_record_says_if_it_could_have(result, expected):
    assert ending(most_hands=1, result=result) == expected
