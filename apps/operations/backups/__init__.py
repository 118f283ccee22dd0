"""A backup is one zip file: the database, and the secret key if it is kept in the data folder.

The key belongs with the data. A guest is known only by a session that it signed.
"""

import os
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

from apps.operations.backups import postgresql, sqlite

KEY_FILE = "secret_key"


def back_up(target: Path) -> None:
    """Safe while the site runs."""
    database = postgresql if settings.CLUSTER else sqlite
    if target.exists():
        raise CommandError(f"{target} exists already.")
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        copy, draft = Path(scratch, database.FILE), Path(scratch, "backup.zip")
        database.dump(copy)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.write(copy, database.FILE)
                if _stored_key().exists():
                    archive.write(_stored_key(), KEY_FILE)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)


def restore(source: Path, *, replace: bool) -> None:
    """The site must be stopped. A backup that cannot be read changes nothing."""
    database = postgresql if settings.CLUSTER else sqlite
    if not replace and database.holds_data():
        raise CommandError("This database is not empty. Add --replace to lose what it holds.")
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
        _unpack(source, Path(scratch), database.FILE)
        connection.close()
        database.load(Path(scratch, database.FILE))
        if (key := Path(scratch, KEY_FILE)).exists():
            key.chmod(0o600)
            shutil.move(key, _stored_key())


def _unpack(source: Path, folder: Path, database_file: str) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            if database_file not in archive.namelist():
                mode = "the cluster" if settings.CLUSTER else "embedded mode"
                raise CommandError(f"{source} is not a backup of {mode}: it holds no {database_file}.")
            archive.extractall(folder, {database_file, KEY_FILE} & set(archive.namelist()))
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise CommandError(f"{source} is damaged, or is not a backup: {error}") from None
    except RuntimeError as error:  # Packed again, with a password or a compression that Python lacks.
        raise CommandError(f"{source} cannot be unpacked: {error}") from None


def _stored_key() -> Path:
    return Path(settings.DATA_DIR, KEY_FILE)
