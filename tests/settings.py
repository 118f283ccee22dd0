import atexit
import os
import shutil
import tempfile

# Set before the real settings read it, so that no test touches anyone's data.
os.environ["EZO_DATA_DIR"] = tempfile.mkdtemp(prefix="ezo-tests-")
atexit.register(shutil.rmtree, os.environ["EZO_DATA_DIR"], ignore_errors=True)
for name in ("EZO_SITE_URL", "EZO_DEBUG"):
    os.environ.pop(name, None)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, not memory: tests with threads need SQLite's real locking.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
SERVESTATIC_USE_FINDERS = SERVESTATIC_AUTOREFRESH = True
