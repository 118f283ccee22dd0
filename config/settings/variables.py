"""Reading environment variables. One that makes no sense stops the start with a sentence."""

import os

from django.core.exceptions import ImproperlyConfigured

_ON = ("1", "true", "yes", "on")
_OFF = ("", "0", "false", "no", "off")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def flag(name: str) -> bool:
    return choice(name, (*_OFF, *_ON), "must be 1 or 0") in _ON


def choice(name: str, allowed: tuple[str, ...], complaint: str = "") -> str:
    """The first of `allowed` is the default."""
    value = text(name).lower() or allowed[0]
    if value not in allowed:
        raise ImproperlyConfigured(f"{name} {complaint or 'must be one of ' + ', '.join(allowed)}")
    return value


def number(name: str, *, default: int, least: int = 0) -> int:
    value = text(name) or str(default)
    if not value.isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number, {least} or more")
    return int(value)
