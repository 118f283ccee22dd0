from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.accounts.sessions import known_player
from apps.moderation.admin.forms import DecisionForm
from apps.moderation.admin.listing import Filter, PlayerFilter
from apps.moderation.admin.matches import shown_matches
from apps.moderation.admin.players import dossier
from apps.moderation.admin.records import shown_actions
from apps.moderation.admin.section import Section
from apps.moderation.models import OPEN, Kind, Report
from apps.moderation.roles import visible_reports
from apps.moderation.services import decisions
from apps.moderation.services.decisions import Decision
from apps.tables import pairs
from apps.tables.models import Table

HANDLED = "handled"
LATEST_MATCHES = 2 * pairs.MOST_PER_DAY


class DismissForm(DecisionForm):
    kind, label = Kind.DISMISS, _("Dismiss the report")
    consequence = _("The reported player is not told, and nothing is held against them.")
    reason_help = _("Whoever made the report reads this.")

    @property
    def subject(self) -> str:
        return ", ".join(map(str, self.target.subjects))

    def carry_out(self, decision: Decision) -> None:
        decisions.dismiss(decision)


class StateFilter(Filter):
    parameter_name = "state"
    unfiltered = pgettext_lazy("reports", "Open")

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, Any]]:
        return [(HANDLED, pgettext_lazy("reports", "Handled"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        return queryset.exclude(OPEN) if self.value() == HANDLED else queryset.filter(OPEN)


class AccusedFilter(PlayerFilter):
    def narrow(self, rows: QuerySet[Report], player_id: int) -> QuerySet[Report]:
        return rows.filter(accused_id=player_id) | rows.filter(partner_id=player_id)


class ReportAdmin(Section):
    title = _("Reports")
    row_template = "admin/rows/report.html"
    page_template = "admin/report.html"
    decisions = [DismissForm]
    list_filter = [StateFilter, AccusedFilter]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return visible_reports(known_player(request)).select_related("reporter", "accused", "partner")

    def get_ordering(self, request: HttpRequest) -> list[str]:
        """The queue has the longest wait first."""
        return ["-pk"] if request.GET.get(StateFilter.parameter_name) == HANDLED else ["pk"]

    def page_context(self, request: HttpRequest, row: Report) -> dict[str, Any]:
        moderator = known_player(request)
        others = visible_reports(moderator).filter(OPEN).exclude(pk=row.pk)
        return {
            "report": row,
            "dossiers": [dossier(player, moderator) for player in row.subjects],
            "matches": _evidence(row),
            "actions": shown_actions(row.actions.order_by("pk")),
            "next_report": others.order_by("pk").first(),
        }


def _evidence(report: Report) -> QuerySet[Table]:
    """The match that was named, or else the latest between the two."""
    if report.reporter and report.table_id:
        return shown_matches().filter(pk=report.table_id)
    together = shown_matches().filter(seat__user=report.accused)
    return together.filter(seat__user=report.partner or report.reporter).order_by("-pk")[:LATEST_MATCHES]
