from typing import Any

from django.conf import settings
from django.core.management.commands import migrate

from config.folders import make_data_dir


class Command(migrate.Command):
    def execute(self, *args: Any, **options: Any) -> str | None:
        """SQLite makes its file, but not the folder."""
        if not settings.CLUSTER:
            make_data_dir()
        return super().execute(*args, **options)
