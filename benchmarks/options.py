"""The command line: what to measure, and at what size."""

import argparse
from collections.abc import Callable, Collection
from pathlib import Path

QUICK = ("busy", "saturated", "crowd")
TABLES, QUICK_TABLES = 500, 125  # Seating 4,000 people would take most of a quick run.


class Options(argparse.Namespace):
    quick: bool
    only: list[str]
    seed: int
    seconds: float | None
    tables: int
    seats: int
    saturated_tables: int
    cluster_tables: int
    watchers: int
    bets: int
    coups: int
    folder: Path

    def duration(self, full: float, quick: float) -> float:
        return self.seconds or (quick if self.quick else full)


def read(measures: Collection[str]) -> Options:
    parser = argparse.ArgumentParser(
        prog="benchmarks/run",
        description="Measure the site against its targets, on loopback. The last line is JSON.",
    )
    add = parser.add_argument
    add("--quick", action="store_true", help=f"short runs of {', '.join(QUICK)}")
    add("--only", action="append", choices=measures, help="run this measure; can be repeated")
    add("--seed", type=int, default=1, help="for stakes, timing and the old site (default 1)")
    add("--seconds", type=_between(1, 600), help="how long each load is timed")
    tables = f"tables in busy (default {TABLES}, or {QUICK_TABLES} with --quick)"
    add("--tables", type=_between(4, 2000), metavar="N", help=tables)
    for flag, default, least, most, what in (
        ("--seats", 8, 2, 14, "people at each table"),
        ("--saturated-tables", 125, 1, 2000, "tables in saturated"),
        ("--cluster-tables", 100, 4, 2000, "tables in cluster"),
        ("--watchers", 50, 0, 200, "watchers in crowd"),
        ("--bets", 1_000_000, 1, 20_000_000, "bets on the old site, at least"),
        ("--coups", 10_000, 100, 200_000, "the age of its oldest table"),
    ):
        kind = _between(least, most)
        add(flag, type=kind, default=default, metavar="N", help=f"{what} (default {default})")
    # Not /tmp, which is often in memory, where a commit costs nothing.
    add("--folder", type=Path, default=Path("/var/tmp"), help="on a real disk (default /var/tmp)")
    options = parser.parse_args(namespace=Options())
    if not options.folder.is_dir():
        parser.error(f"--folder: {options.folder} is not a folder")
    options.folder = options.folder.resolve()
    options.only = options.only or list(QUICK if options.quick else measures)
    options.tables = options.tables or (QUICK_TABLES if options.quick else TABLES)
    return options


def _between(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not least <= (number := int(text.replace(",", ""))) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least:,} to {most:,}")
        return number

    return whole_number
