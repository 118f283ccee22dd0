import ipaddress
import socket
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from apps.core import static_files, uptime
from apps.core.addresses import network_addresses
from apps.core.catalogues import BrokenCatalogue, compile_catalogues
from apps.core.server import listen, run_server


class Command(BaseCommand):
    help = "Prepares the database, translations and static files, and serves the site."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other devices on the network play"
        )
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        try:
            listener = listen(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from None
        try:
            settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock_file = Path(settings.DATA_DIR, "serve.lock").open("w")  # noqa: SIM115
        except OSError as error:
            raise CommandError(f"Cannot write to the data folder: {error}. Set EZO_DATA_DIR.") from None
        with listener, lock_file:
            if not locks.lock(lock_file, locks.LOCK_EX | locks.LOCK_NB):
                raise CommandError(
                    f"Another Ezo is serving {settings.DATA_DIR}. Stop it, or set EZO_DATA_DIR."
                )
            self._prepare()
            announcement = self._claim_addresses(host, *listener.getsockname()[:2])
            run_server(listener, on_start=lambda: self._announce(announcement))

    def _prepare(self) -> None:
        try:
            compile_catalogues()
        except BrokenCatalogue as error:
            raise CommandError(error) from None
        call_command("migrate", interactive=False, verbosity=0)
        if not settings.DEBUG:
            static_files.collect_if_changed()
        uptime.stamp(after_restart=True)
        connection.close()

    def _claim_addresses(self, host: str, bound_to: str, port: int) -> str:
        """Lets the site answer to the addresses it listens on, and returns the lines that name them."""
        if not ipaddress.ip_address(bound_to).is_unspecified:
            name = f"[{host}]" if ":" in host else host
            settings.ALLOWED_HOSTS.append(name)
            return f"Ezo is at http://{name}:{port}/"
        addresses = network_addresses()
        settings.ALLOWED_HOSTS += [
            *addresses,
            "0.0.0.0",
            socket.gethostname(),
            f"{socket.gethostname()}.local",
        ]
        here = f"Ezo is at http://127.0.0.1:{port}/"
        if not addresses:
            return f"{here}\nThis machine is on no network, so other devices cannot reach it."
        settings.NETWORK_URL = f"http://{addresses[0]}:{port}"
        return f"{here}\nOn phones in the same network: {settings.SITE_URL or settings.NETWORK_URL}/"

    def _announce(self, lines: str) -> None:
        self.stdout.write(lines)
        self.stdout.flush()
