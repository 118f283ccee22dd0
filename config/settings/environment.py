"""Who the site is, and how far it trusts what reaches it."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import lazy

from config.folders import stored_secret_key
from config.settings import variables

DEBUG = variables.flag("EZO_DEBUG")

DATABASE_URL = variables.text("DATABASE_URL")
REDIS_URL = variables.text("REDIS_URL")
CLUSTER = bool(DATABASE_URL)
if bool(REDIS_URL) != CLUSTER:
    raise ImproperlyConfigured(
        "Set both DATABASE_URL and REDIS_URL for the cluster, or neither to run embedded"
    )

# Lazy, so that commands which sign nothing, such as `replay`, write nothing.
SECRET_KEY = variables.text("EZO_SECRET_KEY") or lazy(stored_secret_key, str)()

SITE_URL = variables.text("EZO_SITE_URL").rstrip("/").lower()
_site = urlsplit(SITE_URL)
if SITE_URL and (_site.scheme not in ("http", "https") or not _site.hostname or _site.path):
    raise ImproperlyConfigured("EZO_SITE_URL must be an address with no path, such as https://ezo.example")

# `serve` adds the addresses it listens on, and sets NETWORK_URL if other devices can reach it.
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]", *([_site.hostname] if _site.hostname else [])]
NETWORK_URL = ""

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _site.scheme == "https"
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 0
