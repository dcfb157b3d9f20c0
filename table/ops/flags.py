"""Flags that stand for settings. They are read before Django starts, and so before its parser."""

import argparse
import os


def add_site_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", metavar="ADDRESS", help="the address to listen on (default 127.0.0.1)")
    add("--port", metavar="N", help="the port to listen on (default 8000)")
    reach = parser.add_mutually_exclusive_group().add_argument
    reach("--lan", action="store_const", const="1", help="let phones on this network join")
    reach("--url", metavar="https://NAME", help="the public address of your tunnel or proxy")
    add(
        "--trust-proxy",
        action="store_const",
        const="1",
        help="believe that proxy's X-Forwarded-For and X-Forwarded-Proto headers",
    )
    add(
        "--anyone-opens",
        action="store_const",
        const="1",
        help="with --url, let anyone open a table, not only staff",
    )


def add_data_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", help="the folder that holds the site's data")


def move_to_environment(arguments: list[str]) -> list[str]:
    """Turn `--data-dir X` into BACCARAT_DATA_DIR=X and so on. Returns the other arguments."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, usage=argparse.SUPPRESS)
    add_data_flag(parser)
    if arguments[:1] in (["serve"], ["admin_link"], ["seat_link"], ["check"]):
        add_site_flags(parser)
    given, others = parser.parse_known_args(arguments)
    for name, value in vars(given).items():
        if value is not None:
            if (
                not value.strip()
            ):  # Such as a script's unset variable. It must not mean the default.
                parser.error(f"--{name.replace('_', '-')} needs a value")
            os.environ[f"BACCARAT_{name.upper()}"] = value
    return others
