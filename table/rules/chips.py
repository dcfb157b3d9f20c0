"""Amounts are integer hundredths of a chip, so that no float ever touches one."""

import re

CHIP = 100

# A separator counts only before exactly three digits, so "1,5" is never read as fifteen.
_WHOLE_CHIPS = re.compile(r"[0-9]{1,12}|[1-9][0-9]{0,2}(?:[,\s'][0-9]{3}){1,3}")


def format_chips(amount: int, *, signed: bool = False) -> str:
    """Such as "1,000" or "9.50". With `signed`, a gain has a plus sign."""
    whole, hundredths = divmod(abs(amount), CHIP)
    sign = "-" if amount < 0 else "+" if signed and amount else ""
    return f"{sign}{whole:,}" + (f".{hundredths:02}" if hundredths else "")


def parse_chips(text: str) -> int | None:
    """Whole chips as people type them ("1000", "1,000", "1 000"), in hundredths, or None."""
    if not _WHOLE_CHIPS.fullmatch(text.strip()):
        return None
    return int(re.sub(r"\D", "", text)) * CHIP
