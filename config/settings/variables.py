"""Reading environment variables. One that makes no sense stops the start with a sentence."""

import os
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

_ON = ("1", "true", "yes", "on")
_OFF = ("", "0", "false", "no", "off")
_USUAL_PORTS = {"http": 80, "https": 443}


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


def origin(name: str) -> str:
    """As a browser would send it: in lower case, and without the scheme's usual port."""
    value = text(name).rstrip("/").lower()
    if not value:
        return ""
    with suppress(ValueError):
        address = urlsplit(value)
        usual_port = _USUAL_PORTS.get(address.scheme)
        bare = value == f"{address.scheme}://{address.netloc}" and "@" not in value
        if usual_port and bare and address.hostname and address.port != 0:
            return value.removesuffix(f":{usual_port}")
    raise ImproperlyConfigured(f"{name} must be an address with no path, such as https://ezo.example")


def networks(name: str, *, default: str) -> list[IPv4Network | IPv6Network]:
    try:
        found = [ip_network(part) for part in (text(name) or default).replace(",", " ").split()]
    except ValueError:
        raise ImproperlyConfigured(f"{name} must list addresses or networks, such as 10.0.0.0/24") from None
    if any(network.prefixlen == 0 for network in found):
        raise ImproperlyConfigured(
            f"{name} cannot be the whole internet: any visitor could claim any address"
        )
    return found
