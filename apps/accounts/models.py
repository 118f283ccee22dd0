from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from apps.accounts.names import LONGEST_NAME


class User(AbstractBaseUser):
    """Anyone who plays. A guest has no password: their session is all that identifies them."""

    name = models.CharField(max_length=LONGEST_NAME)
    avatar = models.CharField(max_length=20)
    is_guest = models.BooleanField(default=True)
    name_key = models.CharField(  # noqa: DJ001
        max_length=255, null=True, unique=True, help_text="What a member's name looks like; null for a guest"
    )
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)
    banned_until = models.DateTimeField(null=True, blank=True)
    muted_until = models.DateTimeField(null=True, blank=True)

    objects = BaseUserManager["User"]()

    USERNAME_FIELD = "id"

    def __str__(self) -> str:
        return self.name

    @property
    def is_banned(self) -> bool:
        return self.banned_until is not None and self.banned_until > timezone.now()

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_per_pair")]

    def __str__(self) -> str:
        return f"user {self.blocker_id} blocks user {self.blocked_id}"


class Presence(models.Model):
    """One open socket. It names its process, so that it can be cleared if that dies without a word."""

    socket = models.CharField(max_length=100, primary_key=True)
    user = models.ForeignKey(User, models.CASCADE)
    place = models.CharField(
        max_length=20, blank=True, help_text="A table's code, or empty for any other page"
    )
    process = models.UUIDField(db_index=True)

    def __str__(self) -> str:
        return f"user {self.user_id} at {self.place or 'the site'}"
