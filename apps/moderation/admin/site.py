from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import URLPattern, URLResolver, include, path, reverse
from django.utils.translation import gettext as _

from apps.accounts.access import leads_to_this_site
from apps.accounts.models import User
from apps.accounts.sessions import current_player
from apps.coins.models import Transfer
from apps.core.models import Switches
from apps.moderation.admin.matches import MatchAdmin
from apps.moderation.admin.players import PlayerAdmin
from apps.moderation.admin.records import ActionAdmin, TransferAdmin
from apps.moderation.admin.reports import ReportAdmin
from apps.moderation.admin.switches import SwitchesAdmin
from apps.moderation.models import Action, Report
from apps.moderation.roles import is_moderator
from apps.tables.models import Table


class ModerationSite(admin.AdminSite):
    def has_permission(self, request: HttpRequest) -> bool:
        player = current_player(request)
        return player is not None and is_moderator(player)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        """Django's other pages are left out: passwords are allauth's, and autocomplete would be a search."""
        return [
            path("", self.admin_view(self.to_queue), name="index"),
            path("login/", self.login, name="login"),
            path("logout/", self.logout, name="logout"),
            *(
                path(f"{model._meta.app_label}/{model._meta.model_name}/", include(pages.urls))
                for model, pages in self._registry.items()
            ),
        ]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return {
            "sections": [pages for pages in self._registry.values() if pages.has_view_permission(request)]
        }

    def to_queue(self, request: HttpRequest) -> HttpResponse:
        return redirect("admin:moderation_report_changelist")

    def login(self, request: HttpRequest, extra_context: object = None) -> HttpResponse:
        """Takes no password itself, so that every guess meets allauth's rate limits."""
        asked = request.GET.get("next", "")
        onward = asked if leads_to_this_site(request, asked) else reverse("admin:index")
        player = current_player(request)
        if player is None or player.is_guest:
            return HttpResponseRedirect(reverse("account_login", query={"next": onward}))
        if is_moderator(player):
            return HttpResponseRedirect(onward)
        context = {"heading": _("For moderators"), "explanation": _("Only moderators can do that.")}
        return render(request, "error.html", context, status=403)

    def logout(self, request: HttpRequest, extra_context: object = None) -> HttpResponse:  # type: ignore[override]
        return redirect("account_logout")


site = ModerationSite()
site.register(Report, ReportAdmin)
site.register(User, PlayerAdmin)
site.register(Table, MatchAdmin)
site.register(Transfer, TransferAdmin)
site.register(Action, ActionAdmin)
site.register(Switches, SwitchesAdmin)
