"""Codes of tables and clubs: nine symbols out of 23, just over 40 bits, fit to read aloud."""

import re
import secrets
import unicodedata

from django.utils.translation import gettext

# Of each group that people confuse (0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), one or none.
SYMBOLS = "23456789ACEFHJKMNPRTWXY"
LENGTH = 9
LONGEST_PASTE = 2000

_MISREADINGS = str.maketrans("ZSGB", "2568")
_SYMBOL, _TYPED, _DASH = f"[{SYMBOLS}]", "[0-9A-Za-z]", "[-\u2010-\u2015]"


def _in_threes(symbol: str, between: str) -> re.Pattern[str]:
    """Three groups of three that are no part of a longer word. Matches may overlap."""
    groups = between.join([f"{symbol}{{3}}"] * 3)
    return re.compile(f"(?<!{_TYPED})(?=({groups})(?!{_TYPED}))")


# A whole code, however it is spaced, or else as much of one as the link has.
_IN_A_LINK = re.compile(rf"/[TtCc]/((?:[^\w/?#]*{_TYPED}){{{LENGTH}}}(?!{_TYPED})|[^/?#\s]+)")
_AS_SHOWN = _in_threes(_SYMBOL, _DASH)
_LOOSER_SHAPES = (
    _in_threes(_SYMBOL, r"\s?"),
    _in_threes(_TYPED, _DASH),
    _in_threes(f"(?i:{_SYMBOL})", r"\s?"),
)


def new_code() -> str:
    return "".join(secrets.choice(SYMBOLS) for _ in range(LENGTH))


def clean_code(text: str) -> str:
    """The code in what someone typed or pasted: any case, any separators, a link or a sentence.

    If there are several, they come back with spaces between them, which `fault_in` refuses.
    """
    text = unicodedata.normalize("NFKC", text[:LONGEST_PASTE])
    return " ".join(sorted({_bare(each) for each in _candidates(text)}))


def _candidates(text: str) -> list[str]:
    """The surest signs come first, because ordinary words can look like a code."""
    if certain := _IN_A_LINK.findall(text) + _AS_SHOWN.findall(text):
        return certain
    return next(filter(None, (shape.findall(text) for shape in _LOOSER_SHAPES)), [text])


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text).upper().translate(_MISREADINGS)


def fault_in(code: str) -> str | None:
    """Why a cleaned code cannot be any table's, in words for the person who typed it."""
    if " " in code:
        return gettext("That has more than one code in it. Give just the one that you want.")
    if len(code) != LENGTH:
        fault = gettext("A code has {length} letters and digits, and that one has {count}.")
        return fault.format(length=LENGTH, count=len(code))
    if strays := [symbol for symbol in code if symbol not in SYMBOLS]:
        return gettext("No code contains “{stray}”. Check that character.").format(stray=strays[0])
    return None


def show_code(code: str) -> str:
    return "-".join(code[start : start + 3] for start in range(0, len(code), 3))
