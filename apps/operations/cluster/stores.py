"""A PostgreSQL and a Redis of our own, on loopback and behind a password."""

import os
import pwd
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from apps.operations.cluster import programs
from apps.operations.cluster.parts import HOST, STOP_TIMEOUT_SECONDS, DidNotStart, Part, free_port

USER = "ezo"
RETRY_SECONDS = 0.2


class PostgreSQL(Part):
    # SIGTERM would wait for every client to leave.
    stop_signal = signal.SIGINT

    def __init__(self, folder: Path, password: str, *, durable: bool = True) -> None:
        self.port = free_port()
        self.url = f"postgresql://{USER}:{password}@{HOST}:{self.port}/postgres"
        self._password = password
        self._home = folder / "postgresql"
        self._data = self._home / "data"
        self._programs = Path(programs.require("postgres", "postgresql")).resolve().parent
        settings = {
            "listen_addresses": HOST,
            "port": self.port,
            "unix_socket_directories": "",
            "lc_messages": "C",
            "fsync": "on" if durable else "off",
        }
        command = [str(self._programs / "postgres"), "-D", str(self._data)]
        command += [f"--{name}={value}" for name, value in settings.items()]
        super().__init__("postgresql", folder, command, "ready to accept connections")
        self._options |= _unprivileged()

    def start(self) -> None:
        if not self._data.exists():
            self._create()
        give_up_at = time.monotonic() + STOP_TIMEOUT_SECONDS
        while True:
            try:
                return super().start()
            except DidNotStart:
                # The children of a killed server take a moment to notice, and hold its memory until then.
                if "still in use" not in self.output or time.monotonic() > give_up_at:
                    raise
                time.sleep(RETRY_SECONDS)

    def kill(self) -> None:
        """Each of its children leads a process group of its own, and would be left to finish its work."""
        if self.process and self.running:
            server = psutil.Process(self.process.pid)
            server.suspend()
            for child in server.children():
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        super().kill()

    def _create(self) -> None:
        self._home.mkdir(mode=0o700, exist_ok=True)
        password_file = self._home / "password"
        password_file.write_text(self._password)
        if account := _unprivileged():
            self._home.parent.chmod(self._home.parent.stat().st_mode | 0o001)
            for path in (self._home, password_file):
                os.chown(path, account["user"], account["group"])
        command = [str(self._programs / "initdb"), str(self._data), f"--username={USER}", "--no-sync"]
        command += [f"--pwfile={password_file}", "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C"]
        created = subprocess.run(command, capture_output=True, text=True, **self._options)
        password_file.unlink()
        if created.returncode:
            raise DidNotStart(f"PostgreSQL could not make a database in {self._data}:\n{created.stderr}")


def _unprivileged() -> dict[str, Any]:
    """PostgreSQL will not run as root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Redis(Part):
    """Stores nothing on disk: the database is the only truth."""

    def __init__(self, folder: Path, password: str) -> None:
        self.port = free_port()
        self.url = f"redis://:{password}@{HOST}:{self.port}/0"
        # In a file, as anyone on the machine can read a command line.
        configuration = folder / "redis.conf"
        configuration.touch(mode=0o600)
        configuration.write_text(f'bind {HOST}\nport {self.port}\nrequirepass {password}\nsave ""\n')
        command = [programs.require("redis-server", "redis-server"), str(configuration)]
        super().__init__("redis", folder, command, "Ready to accept connections")
