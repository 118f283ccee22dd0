import signal
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand

from apps.operations.cluster.whole import inherited_environment
from apps.operations.throwaway import throwaway_site


class Command(BaseCommand):
    help = "Serves demo members, matches and reports from a temporary folder, and prints their logins."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other devices on the network in"
        )
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        # In another process, as this one's settings already point at the real data.
        with throwaway_site():
            site = subprocess.Popen(
                [sys.executable, "-m", "apps.operations.demo", host, str(port)],
                env=inherited_environment(),
            )
            try:
                with suppress(KeyboardInterrupt):
                    sys.exit(site.wait())
            finally:
                site.terminate()
                site.wait()
