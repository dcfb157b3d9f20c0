"""What people type: names and table talk."""

import re
import unicodedata
from functools import lru_cache

from table.ritual.refusal import Refusal

NAME_LENGTH = 20
_HOUSE_NAMES = ("croupier", "thecroupier", "thehouse")

# Persian and emoji need these two; every other invisible character can only mislead.
_JOINERS = "\u200c\u200d"
# Drawn as nothing, though Unicode files them as letters, as marks or as not yet assigned.
_BLANK = re.compile(
    "[\u115f\u1160\u17b4\u17b5\u2065\u2800\u3164\uffa0\ufff0-\ufff8"
    "\U000e0000-\U000e00ff\U000e01f0-\U000e0fff]"
)
# England, Scotland and Wales: a black flag, then the place spelt in invisible tags. No other
# spelling is drawn, so any other could only hide text.
_FLAGS = [
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in place) + "\U000e007f"
    for place in ("gbeng", "gbsct", "gbwls")
]
_FLAG_OR_CHARACTER = re.compile("|".join([*_FLAGS, "."]))
# Cyrillic and Greek letters that, in one case or the other, are drawn like Latin ones.
_AS_LATIN = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def tidy(text: str, subject: str, longest: int) -> str:
    """One line of visible text, or a refusal that names its `subject`."""
    line = " ".join(text.split())
    if len(line) <= 4 * longest:  # Past that, no tidying is worth the time.
        pieces = _FLAG_OR_CHARACTER.findall(line)
        kept = "".join(piece for piece in pieces if piece in _JOINERS or _visible(piece[0]))
        line = unicodedata.normalize("NFC", " ".join(kept.split()))
    if len(line) > longest:
        raise Refusal("limit", "too_long", subject=subject, count=longest)
    if not any(map(_shows, line)):
        raise Refusal("malformed", "empty", subject=subject)
    return line


@lru_cache(maxsize=1024)
def likeness(name: str) -> str:
    """Equal for names that differ only in case, spacing, alphabet or marks that do not show."""
    folded = unicodedata.normalize("NFKD", name).casefold().translate(_AS_LATIN)
    return "".join(filter(_shows, folded))


def is_house_name(name: str) -> bool:
    """Whether its letters spell one of the house's names, whatever is around or between them."""
    # A symbol may stand for a letter of the name, as Ⓒ can, or be an ornament, as ™ is.
    without_symbols = "".join(char for char in name if unicodedata.category(char) != "So")
    return any(
        "".join(filter(str.isalpha, likeness(reading))) in _HOUSE_NAMES
        for reading in (name, without_symbols)
    )


def _visible(char: str) -> bool:
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs") and not _BLANK.match(char)


def _shows(char: str) -> bool:
    unseen = char == "\u034f" or "VARIATION SELECTOR" in unicodedata.name(char, "")
    return _visible(char) and not char.isspace() and not unseen
