import pytest

from apps.moderation.models import Complaint, Report
from apps.moderation.services import decisions
from apps.tables.models import Mode
from apps.tables.pairs import MOST_PER_DAY
from tests.moderation.staging import DAY, decided, won_by_resignation
from tests.support import tables as t
from tests.support.members import member

pytestmark = pytest.mark.django_db


def farm(winner, loser, matches=MOST_PER_DAY, mode=Mode.RATED):
    for _ in range(matches):
        won_by_resignation(winner, loser, mode=mode, stake=10)


def resign_in_second_hand(winner, loser):
    first_hand = t.play_hand(t.dealt_table(winner, loser, mode=Mode.RATED, target=355))
    t.resigned(t.everyone_ready(first_hand), loser)


def test_a_pair_is_flagged_at_the_days_limit_and_has_one_open_flag(reporter, accused, clock):
    farm(accused, reporter, MOST_PER_DAY - 1)
    assert not Report.objects.exists()
    farm(accused, reporter, 1)
    clock.pass_unswept(DAY.total_seconds() + 1)
    farm(reporter, accused)
    flag = Report.objects.get()
    assert (flag.complaint, flag.reporter, flag.subjects) == (Complaint.FARMING, None, [reporter, accused])


def test_a_handled_flag_comes_back_only_for_another_days_matches(moderator, reporter, accused, clock):
    farm(accused, reporter, mode=Mode.COINS)
    decisions.dismiss(decided(moderator, Report.objects.get()))
    farm(accused, reporter)
    assert Report.objects.count() == 1
    clock.pass_unswept(DAY.total_seconds() + 1)
    farm(accused, reporter)
    assert Report.objects.count() == 2


def test_friendlies_and_a_minority_of_early_resignations_raise_no_flag(reporter, accused):
    farm(accused, reporter, mode=Mode.FREE)
    for _ in range(3):
        resign_in_second_hand(accused, reporter)
    farm(accused, reporter, 2)
    assert not Report.objects.exists()


def test_one_who_keeps_resigning_from_a_table_of_three_is_flagged_with_each_of_the_others(reporter, accused):
    third = member("Arta")
    for _ in range(MOST_PER_DAY):
        table = t.table_of("draw101", [reporter, accused, third], {"seats": 3}, mode=Mode.RATED)
        t.play_out(t.resigned(t.everyone_ready(table), accused))
    flagged = [set(flag.subjects) for flag in Report.objects.order_by("pk")]
    assert flagged == [{reporter, accused}, {accused, third}]
