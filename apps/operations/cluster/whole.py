"""All the parts together."""

import os
import secrets
import shlex
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Self

import config
from apps.operations.cluster.parts import HOST, DidNotStart, Part, free_port
from apps.operations.cluster.stores import PostgreSQL, Redis

EZO = (sys.executable, "-m", "config")
WORKER_PROCESSES = 2


class Web(Part):
    def __init__(self, name: str, folder: Path, port: int, environment: Mapping[str, str]) -> None:
        metrics_port = free_port()
        self.url = f"http://{HOST}:{port}"
        self.metrics_url = f"http://{HOST}:{metrics_port}/metrics"
        command = [*EZO, "serve", f"--port={port}", "--share-port", f"--metrics-port={metrics_port}"]
        super().__init__(name, folder, command, "Ezo is at", environment)


class Cluster:
    """With a `port`, the web processes share it. Without, each has its own, so that a test can pick one."""

    def __init__(self, folder: Path, *, webs: int = 2, port: int | None = None, **variables: str) -> None:
        self.folder = folder
        password = _stored_password(folder)
        self.postgresql = PostgreSQL(folder, password)
        self.redis = Redis(folder, password)
        self.variables = {
            "DATABASE_URL": self.postgresql.url,
            "REDIS_URL": self.redis.url,
            "EZO_DATA_DIR": str(folder / "data"),
            **variables,
        }
        self.environment = inherited_environment() | self.variables
        self.webs = [
            Web(f"web-{number}", folder, port or free_port(), self.environment)
            for number in range(1, webs + 1)
        ]
        work = [*EZO, "worker", f"--processes={WORKER_PROCESSES}"]
        self.worker = Part("worker", folder, work, "The worker is ready.", self.environment)
        spare_work = [*EZO, "worker", "--spare", "--processes=1"]
        self.spare_worker = Part("spare-worker", folder, spare_work, "The worker is ready.", self.environment)
        self.beat = Part("beat", folder, [*EZO, "beat"], "Beat is ready.", self.environment)

    @property
    def parts(self) -> list[Part]:
        """In the order they start."""
        return [self.postgresql, self.redis, *self._programs]

    def start(self) -> None:
        self.postgresql.start()
        self.redis.start()
        if (migration := self.run("migrate")).returncode:
            raise DidNotStart(f"The database could not be migrated:\n{migration.stderr}")
        for part in self._programs:
            part.launch()
        for part in self._programs:
            part.wait_until_ready()

    def stop(self) -> None:
        for part in reversed(self.parts):
            part.stop()

    def run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Runs one of Ezo's commands against this cluster."""
        return subprocess.run([*EZO, *arguments], env=self.environment, capture_output=True, text=True)

    def write_shell_variables(self) -> Path:
        path = self.folder / "variables.sh"
        path.touch(mode=0o600)
        path.write_text(
            "".join(f"export {name}={shlex.quote(value)}\n" for name, value in self.variables.items())
        )
        return path

    @property
    def _programs(self) -> list[Part]:
        return [self.worker, self.spare_worker, self.beat, *self.webs]

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()


def inherited_environment() -> dict[str, str]:
    """The parts run in the cluster's folder, so they are told where this code is."""
    code = Path(config.__file__).resolve().parents[1]
    return {**os.environ, "PYTHONPATH": str(code), "DJANGO_SETTINGS_MODULE": "config.settings"}


def _stored_password(folder: Path) -> str:
    path = folder / "password"
    if not path.exists():
        path.touch(mode=0o600)
        path.write_text(secrets.token_hex())
    return path.read_text()
