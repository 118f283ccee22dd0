"""Where Ezo reads its assets and keeps its data, in a checkout and when installed."""

import os
import secrets
import tempfile
from functools import cache
from pathlib import Path

from django.core.files import locks
from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = (_PACKAGE / "assets").is_dir()

ASSETS_DIR = _PACKAGE / "assets" if _INSTALLED else _PACKAGE.parent
_DEFAULT_DATA_DIR = user_data_path("ezo") if _INSTALLED else _PACKAGE.parent / "data"
DATA_DIR = Path(os.environ.get("EZO_DATA_DIR", "").strip() or _DEFAULT_DATA_DIR).expanduser().resolve()


def make_data_dir() -> None:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)


@cache
def stored_secret_key() -> str:
    path = DATA_DIR / "secret_key"
    if not path.exists():
        make_data_dir()
        with (DATA_DIR / "secret_key.lock").open("w") as turn:
            # The processes of a cluster may start together, and must end up with one key.
            locks.lock(turn, locks.LOCK_EX)
            if not path.exists():
                _write_key(path)
    return path.read_text().strip()


def _write_key(path: Path) -> None:
    """Aside and then moved, so that a crash cannot leave half a key."""
    with tempfile.NamedTemporaryFile("w", dir=DATA_DIR, delete=False) as draft:
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
