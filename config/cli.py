"""`ezo` when installed, `manage.py` in a checkout."""

import os
import sys
from importlib import import_module


def main() -> None:
    # Imported here because each spawned bot process loads this module and needs no Django.
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings"))
    except ImproperlyConfigured as error:
        sys.exit(f"{error}.")
    execute_from_command_line()
