"""What people type: names and table talk."""

import unicodedata

from table.ritual.refusal import Refusal

NAME_LENGTH = 20

# Persian and emoji need these two; every other invisible character can only mislead.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(text: str, what: str, longest: int) -> str:
    """One line of visible text, or a refusal that names `what`."""
    kept = "".join(char for char in text if char.isspace() or char in _JOINERS or _visible(char))
    line = unicodedata.normalize("NFC", " ".join(kept.split()))
    if not likeness(line):
        raise Refusal("malformed", f"{what} cannot be empty.")
    if len(line) > longest:
        raise Refusal("limit", f"{what} can have at most {longest} characters.")
    return line


def likeness(text: str) -> str:
    """Equal for names that differ only in case, spacing, width or marks that do not show."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(char for char in folded if _visible(char) and not _unseen_in_a_name(char))


def _visible(char: str) -> bool:
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in _BLANK_LETTERS


def _unseen_in_a_name(char: str) -> bool:
    return char.isspace() or char == "\u034f" or "VARIATION SELECTOR" in unicodedata.name(char, "")
