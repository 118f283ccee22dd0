"""Players' names, which may be in any script."""

import unicodedata

LONGEST_NAME = 24

# Persian, the Indic scripts and emoji need these two; other invisible characters only disguise a name.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Cs")


def tidy_name(typed: str) -> str:
    """Empty if nothing visible is left."""
    kept = "".join(filter(_belongs_in_name, typed))
    name = unicodedata.normalize("NFC", " ".join(kept.split()))
    return name if any(unicodedata.category(character)[0] not in "CMZ" for character in name) else ""


def _belongs_in_name(character: str) -> bool:
    if character.isspace() or character in _JOINERS:
        return True
    return character not in _BLANK_LETTERS and unicodedata.category(character) not in _INVISIBLE_CATEGORIES
