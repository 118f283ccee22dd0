"""What a player may do. Services ask here, so that no page or socket can forget to."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.core.refusals import Refusal

MEMBERS_ONLY = "members_only"


def lock_players(user_ids: Iterable[int]) -> list[User]:
    """A player's row is the lock on where they sit and what they have offered. Take it before any other."""
    return list(User.objects.select_for_update(no_key=True).filter(pk__in=list(user_ids)).order_by("pk"))


def require_good_standing(user: User) -> None:
    if user.deleted_at:
        raise Refusal("deleted", _("This account has been deleted."))
    if user.is_banned:
        raise Refusal("banned", _("This account is banned for now."))


def require_member(user: User) -> None:
    require_good_standing(user)
    if user.is_guest:
        raise Refusal(MEMBERS_ONLY, _("Ratings, friends and coins are for members. Signing up is free."))
