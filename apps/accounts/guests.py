"""Entering as a guest."""

import hashlib
from datetime import timedelta

from django.contrib.auth import login
from django.core.cache import cache
from django.http import HttpRequest

from apps.accounts import members
from apps.accounts.models import User
from apps.accounts.sessions import current_player
from apps.core.addresses import visitor_address
from apps.core.rate_limits import RateLimit

# Thousands of phones can share one mobile carrier's address.
NEW_GUESTS = RateLimit("new-guests", 2000, timedelta(hours=1))
DOUBLE_TAP_SECONDS = 30


def enter(request: HttpRequest, name: str, avatar: str) -> User:
    """Makes the visitor a guest or, if they are one already, changes their name and avatar."""
    if player := current_player(request):
        members.rename(player, name)
        player.avatar = avatar
        player.save(update_fields=["avatar"])
        return player
    guest = _new_guest(request, name, avatar)
    login(request, guest)
    return guest


def _new_guest(request: HttpRequest, name: str, avatar: str) -> User:
    """A form sent twice makes one guest. Else the first would take the seat and the second the cookie."""
    NEW_GUESTS.spend(visitor_address(request))
    guest = User(name=name, avatar=avatar)
    guest.set_unusable_password()
    guest.save()
    if browser := request.META.get("CSRF_COOKIE"):
        same_form = "guest:" + hashlib.sha256(f"{browser}\n{name}\n{avatar}".encode()).hexdigest()
        first_id = cache.get_or_set(same_form, guest.pk, DOUBLE_TAP_SECONDS) or guest.pk
        if first_id != guest.pk and (first := User.objects.filter(pk=first_id).first()):
            guest.delete()
            return first
    return guest
