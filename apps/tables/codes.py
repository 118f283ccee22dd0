"""A table's code: nine random digits, which all four keyboards can type."""

import re
import secrets
import unicodedata

CODE_LENGTH = 9
CODE_PATTERN = rf"[0-9]{{{CODE_LENGTH}}}"

_IN_LINK = re.compile(rf"/t/({CODE_PATTERN})(?!\d)", re.IGNORECASE)


def new_code() -> str:
    # No leading zero: a spreadsheet, or a friend reading it aloud, would drop it.
    smallest: int = 10 ** (CODE_LENGTH - 1)
    return str(smallest + secrets.randbelow(9 * smallest))


def spaced(code: str) -> str:
    return f"{code[:3]} {code[3:6]} {code[6:]}"


def read_code(typed: str) -> str | None:
    """The code in a link or a pasted invitation, or typed with any spaces or dashes."""
    if in_link := _IN_LINK.search(typed):
        return in_link[1]
    digits = [character for character in typed if character.isdecimal()]
    if len(digits) != CODE_LENGTH:
        return None
    return "".join(str(unicodedata.decimal(digit)) for digit in digits)
