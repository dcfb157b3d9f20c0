"""The `baccarat` command: the management commands that someone who runs a site needs."""

import argparse
import os
import sys
from difflib import get_close_matches
from importlib import import_module, metadata

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from table.ops import flags
from table.proof import verify

COMMANDS = {
    "serve": "run the site",
    "admin-link": "print a one-use link that creates an administrator",
    "seat-link": "print a one-use link that gives a lost host, or anyone, their seat",
    "verify": "check a downloaded shoe record",
    "audit": "check every seat's chips and every finished shoe",
    "backup": "copy the database to a file, even during play",
    "restore": "replace the database with a backup",
    "migrate": "bring the database up to date, as serve does by itself",
    "check": "run Django's checks, or with --deploy those for a public site",
    "createsuperuser": "create an administrator at the terminal",
    "changepassword": "set a user's password",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="baccarat",
        usage="baccarat COMMAND [options]",
        description="Big-table baccarat with friends, for play chips, in the browser.",
        epilog="commands:\n"
        + "".join(f"  {name:<17}{what}\n" for name, what in COMMANDS.items())
        + "\n`baccarat COMMAND --help` lists a command's options.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    match sys.argv[1:]:
        case [] | ["help"]:
            parser.print_help()
        case ["help", command, *_] if command in COMMANDS:
            run([command, "--help"])
        case [command, *_] as arguments if command in COMMANDS:
            run(arguments)
        case ["help", word, *_] | [word, *_] if not word.startswith("-"):
            near = "".join(
                f" Did you mean {name}?" for name in get_close_matches(word, COMMANDS, 1)
            )
            sys.exit(f"There is no command {word!r}.{near} `baccarat --help` lists them.")
        case arguments:
            if parser.parse_args(arguments).version:
                print(metadata.version("baccarat-table"))


def manage() -> None:
    """`manage.py`, which takes all of Django's commands too."""
    run(sys.argv[1:])


def run(arguments: list[str]) -> None:
    if arguments and arguments[0] in COMMANDS:
        arguments[0] = arguments[0].replace("-", "_")
    if arguments[:1] == ["verify"]:
        # Anyone may check a record, so this must not load settings, which make a data folder.
        sys.exit(verify.main(arguments[1:]))
    os.environ["DJANGO_SETTINGS_MODULE"] = "baccarat_site.settings"
    try:
        arguments = flags.move_to_environment(arguments)
        # Django would put off a fault in the settings, and then show it as a traceback.
        import_module("baccarat_site.settings")
        execute_from_command_line([sys.argv[0], *arguments])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
