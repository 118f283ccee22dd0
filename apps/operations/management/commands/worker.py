import os
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from apps.core import preparation
from apps.core.jobs.pool import give_way
from apps.operations.celery_programs import celery_app


class Command(BaseCommand):
    help = "Runs a Celery worker for the cluster: bots, mail, timed tasks and housekeeping."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--processes", type=int, default=os.cpu_count(), help="one per core by default")

    def handle(self, *args: Any, processes: int, **options: Any) -> None:
        app = celery_app(self.stdout, "The worker is ready.")
        preparation.prepare_files()
        give_way()
        alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        app.start(["--quiet", "worker", f"--concurrency={processes}", *alone])
