import signal
import tempfile
import time
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from django.core.files import locks
from django.core.management.base import BaseCommand, CommandError

from apps.operations.cluster.parts import HOST, free_port
from apps.operations.cluster.whole import Cluster

WATCH_EVERY_SECONDS = 1
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Command(BaseCommand):
    help = "Runs PostgreSQL, Redis, two workers, beat and two web processes on this machine, until Ctrl-C."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
        parser.add_argument("--data", type=Path, help="a folder to keep; by default all is thrown away")

    def handle(self, *args: Any, port: int, data: Path | None, **options: Any) -> None:
        try:
            # The web processes share their port, and would share it with another cluster's just as well.
            port = free_port(port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {HOST}, port {port}: {error}") from None
        for number in STOP_SIGNALS:
            signal.signal(number, _interrupt_once)
        with suppress(KeyboardInterrupt), ExitStack() as stack:
            folder = data or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ezo-cluster-")))
            _claim(folder, stack)
            cluster = stack.enter_context(Cluster(folder.resolve(), port=port))
            self._announce(cluster)
            self._keep_running(cluster)

    def _announce(self, cluster: Cluster) -> None:
        for part in cluster.parts:
            self._say(f"{part.name:<12} process {part.process and part.process.pid}, log {part.log}")
        self._say(f"Metrics are at {' and '.join(web.metrics_url for web in cluster.webs)}")
        self._say(f"To run commands against it: . {cluster.write_shell_variables()}")
        self._say(f"Ezo is at {cluster.webs[0].url}/")

    def _keep_running(self, cluster: Cluster) -> None:
        while True:
            time.sleep(WATCH_EVERY_SECONDS)
            for part in cluster.parts:
                if not part.running:
                    part.start()
                    self._say(
                        f"{part.name} had stopped, and is now process {part.process and part.process.pid}."
                    )

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _claim(folder: Path, stack: ExitStack) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        claim = stack.enter_context((folder / "cluster.lock").open("w"))
    except OSError as error:
        raise CommandError(f"Cannot write to {folder}: {error}") from None
    if not locks.lock(claim, locks.LOCK_EX | locks.LOCK_NB):
        raise CommandError(f"Another cluster is using {folder}.")


def _interrupt_once(*_: object) -> None:
    """A second Ctrl-C would cut the shutdown short and leave parts running."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt
