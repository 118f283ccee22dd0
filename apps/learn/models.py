from django.db import models
from django.db.models import Q
from django.utils import timezone

from apps.tables.models import Seat


class Review(models.Model):
    """The coach's work on one player's match. It hangs from their seat, so it goes wherever that does."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True)
    choices = models.PositiveIntegerField(help_text="The seat's turns with more than one legal move")
    weighed = models.PositiveIntegerField(default=0)
    mistake_details = models.JSONField(default=list, help_text="In the order played")
    due_at = models.DateTimeField(null=True, help_text="When to ask again for the step under way")
    tries = models.PositiveSmallIntegerField(default=0, help_text="Of the step under way")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="review_due")]

    def __str__(self) -> str:
        return f"review of seat {self.seat_id}"

    @property
    def finished(self) -> bool:
        return self.weighed >= self.choices
