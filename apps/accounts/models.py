from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from apps.accounts.names import LONGEST_NAME


class User(AbstractBaseUser):
    """Anyone who plays. A guest has no password: their session is all that identifies them."""

    name = models.CharField(max_length=LONGEST_NAME)
    avatar = models.CharField(max_length=20)
    is_guest = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)

    objects = BaseUserManager["User"]()

    USERNAME_FIELD = "id"

    def __str__(self) -> str:
        return self.name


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
