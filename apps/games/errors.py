"""The ways in which rules refuse. Each message is a plain English clause."""

LONGEST_QUOTE = 40


class RuleError(ValueError):
    pass


class BadSetup(RuleError):
    """An unknown game, option or starting position."""


class BadDeal(RuleError):
    """A deal out of time, or one that is not the pack."""


class IllegalMove(RuleError):
    pass


def quoted(given: object) -> str:
    """Someone's input, made short and safe to print inside a message."""
    text = repr(given)
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…"
