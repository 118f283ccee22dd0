"""Settings, from the environment. docs/running.md lists the variables."""

import os
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import lazy

from config.folders import ASSETS_DIR, DATA_DIR, stored_secret_key

DEBUG = os.environ.get("EZO_DEBUG", "").strip().lower() in ("1", "true", "yes", "on")

# Lazy, so that commands which sign nothing, such as `replay`, write nothing.
SECRET_KEY = os.environ.get("EZO_SECRET_KEY") or lazy(stored_secret_key, str)()

SITE_URL = os.environ.get("EZO_SITE_URL", "").strip().rstrip("/").lower()
_site = urlsplit(SITE_URL)
if SITE_URL and (_site.scheme not in ("http", "https") or not _site.hostname or _site.path):
    raise ImproperlyConfigured("EZO_SITE_URL must be an address with no path, such as https://ezo.example")

# `serve` adds the addresses it listens on, and sets NETWORK_URL if other devices can reach it.
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]", *([_site.hostname] if _site.hostname else [])]
NETWORK_URL = ""

INSTALLED_APPS = [
    "apps.core",
    "apps.games",
    "apps.accounts",
    "apps.tables",
    "apps.lobby",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "servestatic",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "apps.core.middleware.ContentSecurityPolicyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "apps.core.middleware.VisitorLanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "apps.accounts.middleware.RenewSessionMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "apps.core.middleware.RefusalPageMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

_loaders = ["django.template.loaders.filesystem.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "loaders": _loaders if DEBUG else [("django.template.loaders.cached.Loader", _loaders)],
        },
    }
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "ezo.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # FULL: an acknowledged move survives a power cut. IMMEDIATE: a transaction is the lock.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS = {"default": {"BACKEND": "apps.core.channel_layer.InProcessChannelLayer"}}
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

_YEAR_IN_SECONDS = 366 * 24 * 60 * 60

AUTH_USER_MODEL = "accounts.User"
SESSION_COOKIE_AGE = _YEAR_IN_SECONDS
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _site.scheme == "https"
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
CSRF_FAILURE_VIEW = "apps.core.error_pages.form_expired"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 0

LANGUAGE_CODE = "en"
LANGUAGES = [("ka", "ქართული"), ("en", "English"), ("ru", "Русский"), ("tr", "Türkçe")]
LINK_PREVIEW_LANGUAGE = "ka"
LANGUAGE_COOKIE_AGE = _YEAR_IN_SECONDS
LANGUAGE_COOKIE_SAMESITE = "Lax"
CATALOGUE_DIR = ASSETS_DIR / "locale"
LOCALE_PATHS = [DATA_DIR / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "apps.core.static_files.HashedStaticFiles"}}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "django.request": {"level": "ERROR"}},
}
