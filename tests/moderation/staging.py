"""Setting reports and decisions up through the real services."""

from datetime import timedelta

from apps.accounts.models import User
from apps.moderation.models import Complaint, Report
from apps.moderation.services import administering, reporting
from apps.moderation.services.decisions import Decision
from tests.support import tables as t

DAY = timedelta(days=1)


def fresh(user):
    return User.objects.get(pk=user.pk)


def appointed(member):
    administering.appoint_from_command_line(member.pk)
    return fresh(member)


def reported(reporter, accused, table=None, details=""):
    draft = Report(
        reporter=reporter, accused=accused, table=table, complaint=Complaint.CHEATING, details=details
    )
    reporting.file_report(draft, address="127.0.0.1")
    return draft


def decided(moderator, report=None, reason="Against the rules"):
    return Decision(moderator.pk, reason, report.pk if report else None)


def won_by_resignation(winner, loser, **setup):
    return t.resigned(t.dealt_table(winner, loser, **setup), loser)


def home_page(user):
    return t.browser_of(fresh(user)).get("/en/").text
