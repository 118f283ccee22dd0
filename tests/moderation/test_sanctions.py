import pytest
from django.utils import timezone

from apps.accounts.models import User
from apps.core.append_only import AppendOnly
from apps.moderation.models import Action, Kind, Notice, Report
from apps.moderation.services import decisions, sanctions
from apps.profiles.deleting import delete_account
from apps.profiles.export import export
from apps.tables.models import Reason
from apps.tables.services import talk
from tests.moderation.staging import DAY, appointed, decided, fresh, home_page, reported
from tests.support import tables as t
from tests.support.members import PASSWORD, member
from tests.support.races import race
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db


def test_a_warning_closes_the_report_and_only_the_warned_player_reads_why(moderator, reporter, accused):
    report = reported(reporter, accused)
    sanctions.warn(decided(moderator, report, "No <b>shouting</b>"), accused.pk)
    action = Action.objects.get(kind=Kind.WARN)
    assert (action.moderator, action.player, action.report) == (moderator, accused, report)
    assert Report.objects.get().handled_at
    assert "No &lt;b&gt;shouting&lt;/b&gt;" in home_page(accused)
    assert reporter.name not in home_page(accused)
    assert "A moderator acted on your report" in home_page(reporter)
    assert "shouting" not in home_page(reporter)


def test_a_dismissal_tells_only_the_reporter_and_only_once(moderator, reporter, accused):
    report = reported(reporter, accused)
    decisions.dismiss(decided(moderator, report, "It was luck"))
    assert "It was luck" in home_page(reporter)
    with refused("handled"):
        decisions.dismiss(decided(moderator, report))
    assert [notice.user for notice in Notice.objects.all()] == [reporter]


def test_a_notice_stays_until_its_own_player_acknowledges_it(moderator, reporter, accused):
    sanctions.warn(decided(moderator), accused.pk)
    address = f"/en/notices/{Notice.objects.get().pk}/acknowledge/"
    t.browser_of(reporter).post(address)
    assert "has warned you" in home_page(accused)
    t.browser_of(accused).post(address)
    assert "has warned you" not in home_page(accused)


def test_a_mute_stops_phrases_until_it_is_lifted(moderator, accused):
    table, phrase = t.dealt_table(accused), next(iter(talk.PHRASES))
    sanctions.mute(decided(moderator), accused.pk, DAY)
    with refused("muted"):
        talk.say(table.pk, accused.pk, phrase)
    sanctions.lift_mute(decided(moderator), accused.pk)
    talk.say(table.pk, accused.pk, phrase)
    assert [notice.action.kind for notice in Notice.objects.all()] == [Kind.LIFT_MUTE]


def test_a_ban_loses_the_match_closes_the_socket_and_tells_the_reporter_at_once(sockets, moderator):
    table = t.dealt_table()
    reporter, accused = (seat.user for seat in table.seats)
    at_table, on_a_page = sockets.at(table, accused), sockets.open("/ws/page/?part=moderation", reporter)
    on_a_page.next("part")
    sanctions.ban(decided(moderator, reported(reporter, accused, table)), accused.pk, DAY)
    assert at_table.next("close")["code"] == 4401
    assert "acted on your report" in on_a_page.next("part")["html"]
    assert (t.reloaded(table).reason, t.reloaded(table).winners) == (Reason.RESIGNED, [0])


def test_a_banned_player_reads_why_and_until_when_on_every_page_until_it_ends(moderator, accused, clock):
    browser = t.browser_of(accused)
    sanctions.ban(decided(moderator, reason="Cheating twice"), accused.pk, DAY)
    for answer in (browser.get("/en/"), browser.get("/en/settings/"), browser.post("/en/tables/new/")):
        assert answer.status_code == 403
        assert "Cheating twice" in answer.text
        assert f"{timezone.now() + DAY:%d.%m.%Y %H:%M} UTC" in answer.text
    clock.pass_unswept(DAY.total_seconds())
    assert browser.get("/en/").status_code == 200


def test_a_banned_player_can_still_switch_language_download_log_out_and_delete(moderator, accused):
    sanctions.ban(decided(moderator, reason="Cheating twice"), accused.pk, DAY)
    browser = t.browser_of(accused)
    assert browser.post("/en/language/", {"language": "ka", "next": "/en/"}).url == "/ka/"
    assert (
        browser.get("/en/settings/data.json").json()["moderation"]["actions"][0]["reason"] == "Cheating twice"
    )
    assert browser.post("/en/accounts/logout/", follow=True).status_code == 200
    t.browser_of(accused).post("/en/settings/delete/", {"password": PASSWORD})
    assert fresh(accused).deleted_at


def test_a_lifted_ban_ends_at_once_and_cannot_be_lifted_again(moderator, accused):
    sanctions.ban(decided(moderator), accused.pk, DAY)
    sanctions.lift_ban(decided(moderator), accused.pk)
    assert "Your ban is lifted" in home_page(accused)
    assert "banned your account" not in home_page(accused)
    with refused("illegal"):
        sanctions.lift_ban(decided(moderator), accused.pk)


def test_a_moderator_cannot_win_a_match_by_banning_the_opponent(moderator, accused):
    t.dealt_table(moderator, accused)
    with refused("forbidden"):
        sanctions.ban(decided(moderator), accused.pk, DAY)


def test_only_moderators_act_and_never_on_themselves_or_their_equals(moderator, administrator, accused):
    colleague = appointed(member("Colleague"))
    pairs = [(accused, t.guest()), (administrator, administrator)]
    for actor, target in pairs + [(moderator, staff) for staff in (moderator, colleague, administrator)]:
        with refused("forbidden"):
            sanctions.ban(decided(actor), target.pk, DAY)
    with refused("forbidden"):
        decisions.dismiss(decided(moderator, reported(accused, moderator)))
    assert not User.objects.exclude(banned_until=None).exists()
    sanctions.ban(decided(administrator), moderator.pk, DAY)
    with refused("forbidden"):
        sanctions.warn(decided(moderator), accused.pk)


def test_an_action_needs_a_reason_and_cannot_close_a_report_about_someone_else(moderator, reporter, accused):
    with refused("no_reason"):
        sanctions.warn(decided(moderator, reason=" "), accused.pk)
    with refused("illegal"):
        sanctions.ban(decided(moderator, reported(reporter, accused)), reporter.pk, DAY)
    assert not fresh(reporter).is_banned
    assert not Notice.objects.exists()


def test_the_audit_trail_cannot_be_changed(moderator):
    line, trail = Action.objects.get(), Action.objects.all()
    for change in (line.save, line.delete, trail.delete, lambda: trail.update(reason="Other")):
        with pytest.raises(AppendOnly):
            change()


def test_an_export_names_no_reporter_and_deleting_erases_names_but_not_the_trail(
    moderator, reporter, accused
):
    sanctions.rename(decided(moderator, reported(reporter, accused, details="Rude")), accused.pk, "Polite")
    assert export(reporter)["moderation"]["reports"][0]["details"] == "Rude"
    held = str(export(fresh(accused))["moderation"])
    assert ("Polite" in held, "Rude" in held, reporter.name in held) == (True, False, False)
    delete_account(accused.pk)
    delete_account(reporter.pk)
    assert Action.objects.values_list("old_name", "new_name").get(kind=Kind.RENAME) == ("", "")
    assert Report.objects.values_list("accused_name", "details").get() == ("", "")
    assert not Notice.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_two_moderators_on_one_report_answer_it_once(moderator, administrator, reporter, accused):
    report = reported(reporter, accused)
    race(
        lambda: decisions.dismiss(decided(moderator, report)),
        lambda: sanctions.ban(decided(administrator, report), accused.pk, DAY),
    )
    assert fresh(accused).is_banned
    assert Notice.objects.filter(user=reporter).count() == 1
