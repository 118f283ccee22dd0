from django.db import models


class Uptime(models.Model):
    """One row: when any web process last found that the site could play."""

    stamped_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"up at {self.stamped_at}"


class WebProcess(models.Model):
    """A web process that was alive at its stamp."""

    id = models.UUIDField(primary_key=True)
    stamped_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.id)
