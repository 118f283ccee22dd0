import pytest

from apps.core import jobs
from apps.games.catalogue import choose_move
from apps.games.interface import Turn
from apps.learn.coach import practice
from tests.support import tables as t

pytestmark = pytest.mark.django_db

MINE = "6-3 6-2 1-0 2-0 3-0 4-0 5-0"
THEIRS = "6-6 1-1 2-1 3-1 4-1 5-1 2-2"


@pytest.fixture
def thinking(monkeypatch):
    submitted = []
    monkeypatch.setattr(jobs, "submit", lambda work, then: submitted.append((work, then)))
    return submitted


def with_a_choice(table):
    """The other seat has opened with 6-6."""
    table = t.rig(table, MINE, THEIRS)
    table.set_state(table.state.play("6-6"))
    table.save()
    return table


@pytest.fixture
def table():
    return with_a_choice(t.everyone_ready(t.waiting_table(bot="easy")))


def hint(table, user=None, ply=None):
    fields = {"ply": table.ply if ply is None else ply}
    return t.browser_of(user or table.host).post(f"/en/t/{table.code}/hint.json", fields).json()


def aids(table, user=None):
    return t.browser_of(user or table.host).get(f"/en/t/{table.code}/aids.json").json()


def test_a_hint_is_the_hard_bots_move_from_the_seats_view_and_is_thought_of_once(table, thinking):
    assert hint(table) == hint(table) == {"move": None}
    ((work, then),) = thinking
    assert (work.func, work.args[:3]) == (choose_move, ("georgian", "hard", Turn.of(table.state)))
    then(move := work())
    assert hint(table) == {"move": move}
    assert len(thinking) == 1


def test_a_lost_hint_is_asked_for_again(table, thinking, clock):
    hint(table)
    clock.pass_unswept(11)
    hint(table)
    assert len(thinking) == 2


def test_a_forced_move_needs_no_thought(thinking):
    table = t.rig(t.everyone_ready(t.waiting_table(bot="easy")), THEIRS, MINE)
    assert (hint(table), thinking) == ({"move": "6-6"}, [])


def test_a_hint_is_only_for_the_turn_at_hand(table, thinking):
    assert hint(table, ply=table.ply + 1)["code"] == "stale"
    assert hint(table, ply="soon")["code"] == "malformed"
    assert hint(t.play(table))["code"] == "stale"
    assert thinking == []


def test_hints_are_limited(table, thinking):
    for _ in range(practice.HINTS.count):
        practice.HINTS.spend(table.host_id)
    assert (hint(table)["code"], thinking) == ("too_fast", [])


def test_the_aids_price_each_placement_and_count_the_tiles(table):
    given = aids(table)
    assert given["points"] == {"6-3 left": 15, "6-3 right": 15, "6-2 left": 0, "6-2 right": 0}
    assert set(given["counter"]["unseen"]) == set(table.rules.pack) - {*MINE.split(), "6-6"}
    assert aids(t.play(table))["points"] == {}


def three_seats(*, bots):
    table = t.table_of("draw101", [t.guest() for _ in range(3 - bots)], {"seats": 3})
    for number in range(3 - bots, 3):
        table.seat_set.create(number=number, bot="easy", against_people=True)
    return t.reloaded(table)


def left_to_stand_ins():
    table = three_seats(bots=0)
    table.seat_set.exclude(user=table.host).update(stand_in="medium")
    return table


@pytest.mark.parametrize(
    "setting",
    [
        pytest.param(lambda: with_a_choice(t.dealt_table()), id="against a person"),
        pytest.param(t.waiting_table, id="waiting for one"),
        pytest.param(lambda: three_seats(bots=1), id="against a person and a bot"),
        pytest.param(left_to_stand_ins, id="after the other people have left"),
    ],
)
def test_there_are_no_aids_at_a_table_for_people(setting, thinking):
    table = setting()
    assert (hint(table)["code"], aids(table)["code"], thinking) == ("not_practice", "not_practice", [])


def test_there_are_no_aids_for_an_onlooker(table, thinking):
    onlooker = t.guest("Onlooker")
    assert hint(table, onlooker)["code"] == aids(table, onlooker)["code"] == "not_practice"
