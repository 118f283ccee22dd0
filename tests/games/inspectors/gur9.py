"""Gur 9 has no pack and no secrets. test_gur9.py accounts for its stones."""


def pieces(match):
    return []


def hidden(match, seat):
    return []


def with_secrets_changed(match, seat):
    return match
