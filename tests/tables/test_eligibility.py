import pytest
from django.utils import translation

from apps.tables import pairs
from apps.tables.services.eligibility import require_eligible
from tests.support.books import two_members
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("most", "words"),
    [(1, "1 рейтинговую партию"), (3, "3 рейтинговые партии"), (5, "5 рейтинговых партий")],
)
def test_a_pairs_limit_is_told_in_the_right_plural(monkeypatch, most, words):
    monkeypatch.setattr(pairs, "MOST_PER_DAY", most)
    monkeypatch.setattr(pairs, "at_limit", lambda *_: True)
    players = two_members()
    with translation.override("ru"), refused("pair_limit") as caught:
        require_eligible(players, "rated")
    assert words in caught.value.message
