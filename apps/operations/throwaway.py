"""A folder for a site that will be thrown away, and that must never touch the real one."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

REAL_SITE = ("EZO_", "DATABASE_URL", "REDIS_URL")


@contextmanager
def throwaway_site() -> Iterator[Path]:
    """Meanwhile, child processes inherit this folder and none of the operator's settings."""
    before = dict(os.environ)
    try:
        with tempfile.TemporaryDirectory(prefix="ezo-throwaway-") as folder:
            for name in filter(lambda name: name.startswith(REAL_SITE), before):
                del os.environ[name]
            os.environ["EZO_DATA_DIR"] = str(Path(folder, "data"))
            yield Path(folder)
    finally:
        os.environ.clear()
        os.environ.update(before)
