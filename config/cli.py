"""`ezo` when installed, `manage.py` in a checkout."""

import os


def main() -> None:
    # Imported here because each spawned bot process loads this module and needs no Django.
    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    execute_from_command_line()
