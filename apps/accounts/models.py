from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext

from apps.accounts.names import LONGEST_KEY, LONGEST_NAME, lookalike_key
from apps.core.refusals import Refusal


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=lookalike_key(username or ""))

    def create_superuser(self, name: str, email: str, password: str | None = None) -> "User":
        from apps.accounts.members import create_member

        try:
            administrator = create_member(name, email, password)
        except Refusal as refusal:
            # `createsuperuser` prints this kind as a sentence.
            raise ValidationError(str(refusal.message)) from None
        administrator.is_staff = administrator.is_superuser = True
        administrator.save(update_fields=["is_staff", "is_superuser"])
        return administrator


class User(AbstractBaseUser, PermissionsMixin):
    """Anyone who plays. A guest has no password: their session is all that identifies them."""

    name = models.CharField(max_length=LONGEST_NAME)
    avatar = models.CharField(max_length=20)
    is_guest = models.BooleanField(default=True)
    name_key = models.CharField(  # noqa: DJ001
        max_length=LONGEST_KEY,
        null=True,
        unique=True,
        help_text="What a member's name looks like; null for a guest",
    )
    email = models.EmailField(null=True, unique=True, help_text="In lower case; null for a guest")  # noqa: DJ001
    language = models.CharField(max_length=10, blank=True, help_text="Empty until they have chosen one")
    is_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)
    banned_until = models.DateTimeField(null=True, blank=True)
    muted_until = models.DateTimeField(null=True, blank=True)

    objects = UserManager()

    USERNAME_FIELD = "name"
    REQUIRED_FIELDS = ["email"]

    class Meta:
        indexes = [
            models.Index(fields=["last_login"], condition=models.Q(is_guest=True), name="guests_by_visit")
        ]

    def __str__(self) -> str:
        return self.display_name

    @property
    def display_name(self) -> str:
        """In the reader's language once the account is deleted, when `name` is empty."""
        return gettext("Deleted player") if self.deleted_at else self.name

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        """Django logs an inactive user out everywhere."""
        return self.deleted_at is None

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


class CarryOnLink(models.Model):
    guest = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    key_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"link of guest {self.guest_id}"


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
