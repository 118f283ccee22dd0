"""What every registered model shares: a list, a page per row, and no way to edit one in place."""

from collections.abc import Callable, Sequence
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path, reverse
from django.utils.functional import Promise
from django.utils.translation import gettext as _

from apps.core.refusals import Refusal
from apps.moderation.admin.forms import DecisionForm
from apps.moderation.admin.listing import CursorList
from apps.moderation.services.decisions import ALREADY_DONE


class Section(admin.ModelAdmin):  # type: ignore[type-arg]
    title: str | Promise
    row_template: str
    page_template = ""
    decisions: Sequence[type[DecisionForm]] = ()

    actions = None
    change_list_template = "admin/list.html"
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return self.admin_site.has_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any column, and so spell out a live hand one guess at a time."""
        return any(lookup == getattr(known, "parameter_name", None) for known in self.list_filter)

    def get_changelist(self, request: HttpRequest, **options: Any) -> type[ChangeList]:
        return CursorList

    def get_urls(self) -> list[URLPattern]:
        """No page to add, delete or show history."""
        urls = [self._path("", self.changelist_view, "changelist")]
        if self.page_template:
            urls.append(self._path("<id:pk>/", self.row_page, "change"))
        return urls + [
            self._path(f"<id:pk>/{form.kind}/", self.decision_page, form.kind, form_class=form)
            for form in self.decisions
        ]

    def changelist_view(self, request: HttpRequest, extra_context: object = None) -> HttpResponse:
        return super().changelist_view(request, {"section": self, "title": self.title})

    def row_page(self, request: HttpRequest, pk: int) -> HttpResponse:
        row = get_object_or_404(self.get_queryset(request), pk=pk)
        return self.show(request, self.page_template, self.page_context(request, row))

    def page_context(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        raise NotImplementedError

    def decision_page(self, request: HttpRequest, pk: int, form_class: type[DecisionForm]) -> HttpResponse:
        form = form_class(request, get_object_or_404(self.get_queryset(request), pk=pk))
        return self.decide(request, form, self.url("change", pk))

    def decide(self, request: HttpRequest, form: DecisionForm, back: str) -> HttpResponse:
        if form.report:
            back = reverse("admin:moderation_report_change", args=[form.report.pk])
        if form.is_valid():
            try:
                form.carry_out(form.decision())
                messages.success(request, _("Done, and written in the audit trail."))
            except Refusal as refusal:
                if refusal.code == ALREADY_DONE:
                    messages.info(request, str(refusal.message))
                else:
                    form.add_refusal(refusal)
            if not form.errors:
                return HttpResponseRedirect(back)
        return self.show(request, "admin/decision.html", {"form": form, "back": back})

    def show(self, request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
        return render(request, template, self.admin_site.each_context(request) | {"section": self} | context)

    def url(self, page: str = "changelist", *args: int) -> str:
        return reverse(f"admin:{self._url_name(page)}", args=args)

    def _path(self, route: str, view: Callable[..., HttpResponse], page: str, **given: object) -> URLPattern:
        return path(route, self.admin_site.admin_view(view), given, self._url_name(page))

    def _url_name(self, page: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{page}"
