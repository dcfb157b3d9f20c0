"""Table codes: nine symbols out of 23, a little over 40 bits, fit to read aloud."""

import re
import secrets
import unicodedata

# Of each group that people confuse (0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), one or none.
SYMBOLS = "23456789ACEFHJKMNPRTWXY"
LENGTH = 9


def new_code() -> str:
    return "".join(secrets.choice(SYMBOLS) for _ in range(LENGTH))


def clean_code(text: str) -> str:
    """The code in what someone typed or pasted: any case, any separators, or a whole link."""
    text = unicodedata.normalize("NFKC", text[:500])
    link = re.search(r"/t/([^/?#]+)", text, re.IGNORECASE)
    return re.sub(r"[\W_]", "", link[1] if link else text).upper().translate(_MISREADINGS)


_MISREADINGS = str.maketrans("ZSGB", "2568")


def fault_in(code: str) -> str | None:
    """Why a cleaned code cannot be any table's, in words for the person who typed it."""
    if len(code) != LENGTH:
        return f"A code has {LENGTH} letters and digits, and that one has {len(code)}."
    if strays := [symbol for symbol in code if symbol not in SYMBOLS]:
        return f"No code contains “{strays[0]}”. Check that character."
    return None


def show_code(code: str) -> str:
    return "-".join(code[start : start + 3] for start in range(0, len(code), 3))
