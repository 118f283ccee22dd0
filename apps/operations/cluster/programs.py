"""Finding installed programs."""

import shutil
from pathlib import Path

from django.core.management.base import CommandError

# Debian keeps PostgreSQL's server programs off the PATH, in a folder per version.
DEBIAN_POSTGRESQL = Path("/usr/lib/postgresql")


def locate(name: str) -> str | None:
    versions = sorted(DEBIAN_POSTGRESQL.glob(f"*/bin/{name}"), key=lambda path: float(path.parts[-3]))
    return shutil.which(name) or (str(versions[-1]) if versions else None)


def require(name: str, package: str) -> str:
    if path := locate(name):
        return path
    raise CommandError(f"{name} is not installed. It comes with the package {package}.")
