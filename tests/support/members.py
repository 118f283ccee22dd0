from uuid import uuid4

from apps.accounts.members import create_member

PASSWORD = "ezo-courtyard-7"


def member(name="Member", email=None):
    """Made through the real service, so everything that a sign-up sets off has happened."""
    return create_member(name, email or f"{uuid4().hex}@example.com", PASSWORD)
