from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from apps.accounts.members import named_like
from apps.accounts.models import User
from apps.accounts.sessions import known_player
from apps.coins import ledger
from apps.moderation.admin.listing import Filter, read_id
from apps.moderation.admin.player_forms import PLAYER_FORMS
from apps.moderation.admin.records import shown_actions
from apps.moderation.admin.section import Section
from apps.moderation.models import Action
from apps.moderation.roles import MODERATORS, outranks

MOST_FOUND = 50
LATEST_ACTIONS = 5


def dossier(player: User, moderator: User) -> dict[str, Any]:
    """What a moderator weighs before deciding, and what they may decide."""
    may_act = outranks(moderator, player) and not player.deleted_at
    return {
        "player": player,
        "language": dict(settings.LANGUAGES).get(player.language),
        "history": shown_actions(Action.objects.filter(player=player)).order_by("-pk")[:LATEST_ACTIONS],
        "offers": [
            {
                "label": form.label,
                "is_severe": form.is_severe,
                "url": reverse(f"admin:accounts_user_{form.kind}", args=[player.pk]),
            }
            for form in PLAYER_FORMS
            if may_act and form.applies_to(player, moderator)
        ],
    }


class RoleFilter(Filter):
    parameter_name = "role"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, Any]]:
        return [("moderator", _("Moderators"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        if not self.value():
            return queryset
        return queryset.filter(
            pk__in=User.groups.through.objects.filter(group__name=MODERATORS).values("user")
        )


class PlayerAdmin(Section):
    title = _("Players")
    row_template = "admin/rows/player.html"
    page_template = "admin/player.html"
    decisions = PLAYER_FORMS
    list_filter = [RoleFilter]
    search_help_text = _("Start of a member's name, or a player's number")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        if not search_term.strip():
            return queryset, False
        named = [member.pk for member in named_like(search_term, MOST_FOUND)]
        return queryset.filter(pk__in=[read_id(search_term) or 0, *named]), False

    def page_context(self, request: HttpRequest, row: User) -> dict[str, Any]:
        return {
            "dossier": dossier(row, known_player(request)),
            "balance": ledger.balance(row.pk),
            "ratings": row.ratings.all(),
        }
