"""The demo's members, and what has happened among them."""

from itertools import combinations
from typing import NamedTuple

from django.db import transaction

from apps.accounts.avatars import Avatar
from apps.accounts.members import create_member
from apps.accounts.models import User
from apps.friends.friendships import befriend
from apps.moderation.models import Complaint, Report
from apps.moderation.services import administering, reporting, sanctions
from apps.moderation.services.decisions import Decision
from apps.operations.demo import matches
from apps.tables import pairs
from apps.tables.models import Mode, Table

STAKE = 50


class Login(NamedTuple):
    name: str
    role: str


@transaction.atomic
def fill(password: str) -> list[Login]:
    """Every login has this password. The members who are not listed have none."""
    fox, owl = (_member(avatar, password) for avatar in (Avatar.FOX, Avatar.OWL))
    bear, cat, wolf, rooster = map(_member, (Avatar.BEAR, Avatar.CAT, Avatar.WOLF, Avatar.ROOSTER))
    moderator = create_member("Demo Moderator", "moderator@example.com", password, Avatar.GRANDMA)
    administering.appoint_from_command_line(moderator.pk)
    administrator = User.objects.create_superuser("Demo Administrator", "administrator@example.com", password)

    _make_friends(fox, [owl, bear], asked_by=cat)
    # Ten rated matches each for Fox and Owl, whose ratings are then no longer provisional.
    for host, rival in [*combinations([fox, owl, bear, cat], 2), *[(fox, bear), (owl, cat), (owl, fox)] * 2]:
        matches.play(host, rival, Mode.RATED)
    for host, rival in [(fox, cat), (owl, bear), (owl, fox), (fox, wolf), (owl, rooster)]:
        matches.play(host, rival, Mode.RATED)
    for_coins = matches.play(fox, wolf, Mode.COINS, STAKE)
    for _ in range(pairs.MOST_PER_DAY):
        matches.resign_at_once(wolf, rooster, Mode.RATED)

    earlier = _report(owl, wolf, Complaint.PESTERING, "Demo report: the same phrase after every move.")
    sanctions.warn(Decision(moderator.pk, "Demo warning: go easy on the phrases.", earlier.pk), wolf.pk)
    _report(fox, wolf, Complaint.STALLING, "Demo report: waits out the clock on every turn.", for_coins)
    _report(cat, rooster, Complaint.NAME, "Demo report: try renaming this player.")
    return [
        Login(fox.name, "a member with friends, a rating and coins"),
        Login(owl.name, "their friend, to challenge from a second browser"),
        Login(moderator.name, "has open reports at /admin/"),
        Login(administrator.name, "also appoints moderators and sets the switches"),
    ]


def _member(avatar: Avatar, password: str | None = None) -> User:
    return create_member(f"Demo {avatar.value.title()}", f"{avatar.value}@example.com", password, avatar)


def _make_friends(member: User, friends: list[User], *, asked_by: User) -> None:
    for friend in friends:
        befriend(member.pk, friend.pk)
        befriend(friend.pk, member.pk)
    befriend(asked_by.pk, member.pk)


def _report(
    reporter: User, accused: User, complaint: str, details: str, table: Table | None = None
) -> Report:
    report = Report(reporter=reporter, accused=accused, complaint=complaint, details=details, table=table)
    reporting.file_report(report, address="demo")
    return report
