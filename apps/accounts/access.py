"""Pages that are for members, and the way back from them. Services ask `standing` for themselves."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme

from apps.accounts.models import User
from apps.accounts.sessions import current_player, known_player

View = Callable[..., HttpResponse]

LONGEST_NEXT = 2000


def members_only(view: View) -> View:
    """Offers anyone else sign-up and log-in, which lead back here."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        player = current_player(request)
        if player is None or player.is_guest:
            return offer_membership(request)
        return view(request, *args, **kwargs)

    return guarded


def current_member(request: HttpRequest) -> User:
    """For a view behind `members_only`."""
    member = known_player(request)
    assert not member.is_guest
    return member


def offer_membership(request: HttpRequest) -> HttpResponse:
    status = 200 if request.method in ("GET", "HEAD") else 403
    response = render(request, "accounts/members_only.html", {"next": _way_back(request)}, status=status)
    add_never_cache_headers(response)
    return response


def next_url(request: HttpRequest) -> str:
    asked = request.POST.get("next") or request.GET.get("next", "")
    return asked if leads_to_this_site(request, asked) else reverse("lobby:home")


def leads_to_this_site(request: HttpRequest, url: str) -> bool:
    # Django's `redirect` would take a bare word for the name of a view.
    is_address = "/" in url and len(url) <= LONGEST_NEXT
    return is_address and url_has_allowed_host_and_scheme(url, {request.get_host()})


def _way_back(request: HttpRequest) -> str:
    """A form cannot be sent again by a redirect, so that leads to the page it was on."""
    if request.method != "POST":
        return request.get_full_path()
    came_from = request.headers.get("Referer", "")
    if leads_to_this_site(request, came_from):
        return urlsplit(came_from)._replace(scheme="", netloc="").geturl()
    return reverse("lobby:home")
