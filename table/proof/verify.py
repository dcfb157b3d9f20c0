"""`baccarat verify FILE`. It imports no Django, so it needs no settings, server or database."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from table.proof.record import (
    MOST_BYTES,
    DiscrepancyError,
    NotARecordError,
    check_record,
    read_record,
)

SOUND, WRONG, UNREADABLE = 0, 1, 2


def main(arguments: Sequence[str]) -> int:
    parser = ArgumentParser(
        prog="baccarat verify",
        description="Check a shoe record: its commitment, shuffle, cards, winners and payouts.",
        epilog="Exits 0 if all is right, 1 if something is wrong, 2 if FILE is no shoe record.",
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="a downloaded shoe record")
    path: Path = parser.parse_args(arguments).file
    try:
        with path.open("rb") as file:
            summary = check_record(read_record(file.read(MOST_BYTES + 1)))
    except OSError as error:
        print(f"Cannot read {path}: {error.strerror}.", file=sys.stderr)
        return UNREADABLE
    except NotARecordError as error:
        print(f"{path} is not a shoe record: {error}.", file=sys.stderr)
        return UNREADABLE
    except DiscrepancyError as error:
        print(f"The shoe does not check out. {error}", file=sys.stderr)
        return WRONG
    print(f"The shoe checks out.\n{summary}")
    return SOUND
