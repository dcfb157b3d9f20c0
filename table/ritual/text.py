"""What people type: names and table talk."""

import unicodedata
from functools import lru_cache

from table.ritual.refusal import Refusal

NAME_LENGTH = 20

# Persian and emoji need these two; every other invisible character can only mislead.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# Cyrillic and Greek letters that, in one case or the other, are drawn like Latin ones.
_AS_LATIN = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def tidy(text: str, what: str, longest: int) -> str:
    """One line of visible text, or a refusal that names `what`."""
    line = " ".join(text.split())
    if len(line) <= 4 * longest:  # Past that, no tidying is worth the time.
        kept = "".join(char for char in line if char in _JOINERS or _visible(char))
        line = unicodedata.normalize("NFC", " ".join(kept.split()))
    if len(line) > longest:
        raise Refusal("limit", f"{what} can have at most {longest} characters.")
    if not any(map(_shows, line)):
        raise Refusal("malformed", f"{what} cannot be empty.")
    return line


@lru_cache(maxsize=1024)
def likeness(name: str) -> str:
    """Equal for names that differ only in case, spacing, alphabet or marks that do not show."""
    folded = unicodedata.normalize("NFKD", name).casefold().translate(_AS_LATIN)
    return "".join(filter(_shows, folded))


def _visible(char: str) -> bool:
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in _BLANK_LETTERS


def _shows(char: str) -> bool:
    unseen = char == "\u034f" or "VARIATION SELECTOR" in unicodedata.name(char, "")
    return _visible(char) and not char.isspace() and not unseen
