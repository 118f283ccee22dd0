from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from apps.accounts.models import User
from apps.accounts.names import lookalike_key


class MemberBackend(ModelBackend):
    """Finds a member by e-mail address or by name, in any letter case."""

    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, password: str | None = None, **_: Any
    ) -> User | None:
        if not username or not password:
            return None
        member = find_member(username)
        if member is None:
            # As slow as a wrong password, so that the time taken does not say who is a member.
            User().set_password(password)
            return None
        return member if member.check_password(password) else None


def find_member(name_or_email: str) -> User | None:
    return (
        User.objects.filter(email=name_or_email.strip().lower()).first()
        or User.objects.filter(name_key=lookalike_key(name_or_email)).first()
    )
