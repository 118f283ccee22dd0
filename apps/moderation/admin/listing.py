"""Lists that cost the same at any size: no count, no offset, and no order but the primary key's."""

import re
from collections.abc import Sequence
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User

CURSOR = "after"


def read_id(typed: str | None) -> int | None:
    found = re.fullmatch(r"#?([0-9]{1,18})", (typed or "").strip())
    return int(found[1]) if found else None


class CursorList(ChangeList):
    """`?after=ID` goes on from that row."""

    next_page = ""

    def get_filters_params(self, params: dict[str, Any] | None = None) -> dict[str, Any]:
        return {name: value for name, value in super().get_filters_params(params).items() if name != CURSOR}

    def get_query_string(self, new_params: dict[str, Any] | None = None, remove: Any = None) -> str:
        """Another filter starts again from the top."""
        return super().get_query_string(new_params, [*(remove or ()), CURSOR])

    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Any]) -> list[Any]:
        return list(self.model_admin.get_ordering(request) or ["-pk"])

    def get_results(self, request: HttpRequest) -> None:
        rows = self.queryset
        if (after := read_id(request.GET.get(CURSOR))) is not None:
            rows = rows.filter(pk__gt=after) if rows.query.order_by == ("pk",) else rows.filter(pk__lt=after)
        found = list(rows[: self.list_per_page + 1])
        self.result_list = found[: self.list_per_page]
        self.result_count = len(self.result_list)
        if len(found) > self.list_per_page:
            self.next_page = self.get_query_string({CURSOR: self.result_list[-1].pk})


class Filter(admin.SimpleListFilter):
    """Its first chip shows the list with no choice made."""

    title = unfiltered = _("All")
    template = "admin/parts/filter.html"

    def choices(self, changelist: ChangeList) -> Any:
        unfiltered, *others = super().choices(changelist)
        return [unfiltered | {"display": self.unfiltered}, *others]


class PlayerFilter(Filter):
    """Set by a link, as there are too many players to offer."""

    parameter_name = "player"

    def lookups(self, request: HttpRequest, model_admin: object) -> Sequence[tuple[Any, Any]]:
        if not self.value():
            return []
        player = User.objects.filter(pk=read_id(self.value()) or 0).first()
        return [(self.value(), player.display_name if player else self.value())]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return self.narrow(queryset, read_id(self.value()) or 0)

    def narrow(self, rows: QuerySet[Any], player_id: int) -> QuerySet[Any]:
        raise NotImplementedError
