from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.accounts.sessions import known_player
from apps.moderation.admin.forms import DecisionForm
from apps.moderation.admin.listing import PlayerFilter, read_id
from apps.moderation.admin.records import shown_actions
from apps.moderation.admin.section import Section
from apps.moderation.models import Action, Kind
from apps.moderation.services import corrections
from apps.moderation.services.decisions import Decision
from apps.tables.codes import read_code
from apps.tables.history import with_seats
from apps.tables.models import Reason, Seat, Status, Table
from apps.tables.records import score_sheet


def shown_matches() -> QuerySet[Table]:
    return Table.objects.defer("stored_state", "secret").prefetch_related(with_seats())


class AnnulForm(DecisionForm):
    kind, label = Kind.ANNUL, _("Annul the match")
    consequence = _("Ratings and coins go back by new entries. If winnings are spent, the house covers them.")
    reason_help = _("Everyone who played in it reads this.")
    is_severe = True

    def carry_out(self, decision: Decision) -> None:
        corrections.annul(decision, self.target.pk)


class SeatedFilter(PlayerFilter):
    def narrow(self, rows: QuerySet[Table], player_id: int) -> QuerySet[Table]:
        return rows.filter(pk__in=Seat.objects.filter(user_id=player_id).values("table_id"))


class MatchAdmin(Section):
    title = pgettext_lazy("heading of a history", "Matches")
    row_template = "admin/rows/match.html"
    page_template = "admin/match.html"
    decisions = [AnnulForm]
    list_filter = [SeatedFilter]
    search_help_text = _("A table's code or link")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return shown_matches()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Table], search_term: str
    ) -> tuple[QuerySet[Table], bool]:
        return queryset.filter(code=read_code(search_term) or "") if search_term.strip() else queryset, False

    def page_context(self, request: HttpRequest, row: Table) -> dict[str, Any]:
        has_result = row.status == Status.OVER and row.reason not in (Reason.CALLED_OFF, Reason.ANNULLED)
        return {
            "table": row,
            "standings": [(seat, row.state.scores[seat.number]) for seat in row.seats],
            "hands": _timed_moves(row),
            "actions": shown_actions(Action.objects.filter(table=row)),
            "may_annul": has_result and not row.seat_of(known_player(request).pk),
            "report_id": read_id(request.GET.get("report")),
        }


def _timed_moves(table: Table) -> list[list[dict[str, Any]]]:
    """Finished hands only, with the seconds since the move before, which are what shows stalling."""
    hands: dict[int, list[dict[str, Any]]] = {hand["number"]: [] for hand in score_sheet(table)["hands"]}
    seats = {seat.number: seat for seat in table.seats}
    previous_at = table.started_at or table.created_at
    for move in table.moves.filter(hand_number__in=hands).order_by("ply"):
        seconds = round((move.played_at - previous_at).total_seconds())
        hands[move.hand_number].append({"seat": seats[move.seat], "text": move.text, "seconds": seconds})
        previous_at = move.played_at
    return list(hands.values())
