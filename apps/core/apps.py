from datetime import timedelta

from django.apps import AppConfig


class CoreConfig(AppConfig):
    name = "apps.core"

    def ready(self) -> None:
        from apps.core import housekeeping, jobs

        jobs.every("expired-sessions", timedelta(days=1), housekeeping.clear_expired_sessions)
