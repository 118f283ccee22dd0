"""What follows from a new password."""

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount

from apps.accounts.consumers import close_player_sockets
from apps.accounts.models import User


def end_other_sessions(user: User, **_: object) -> None:
    """Django ends them at their next request, which an open socket never makes."""
    close_player_sockets(user.pk)


def return_to_owner(user: User, **_: object) -> None:
    """A reset proves who owns the address. If nobody had yet, someone else may have signed up with it."""
    if EmailAddress.objects.filter(user=user, verified=False).update(verified=True):
        SocialAccount.objects.filter(user=user).delete()
    end_other_sessions(user)
