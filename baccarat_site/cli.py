"""The `baccarat` command. Each of its subcommands is the management command of that name."""

import argparse
import os
import sys
from importlib import import_module, metadata

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from baccarat_site import flags
from table import verify

COMMANDS = {
    "serve": "run the site",
    "admin-link": "print a one-use link that creates an administrator",
    "verify": "check a downloaded shoe record",
    "audit": "check every seat's chips and every finished shoe",
    "backup": "copy the database to a file, even during play",
    "restore": "replace the database with a backup",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="baccarat",
        usage="baccarat COMMAND [options]",
        description="Big-table baccarat with friends, for play chips, in the browser.",
        epilog="commands:\n"
        + "".join(f"  {name:<12}{what}\n" for name, what in COMMANDS.items())
        + "\n`baccarat COMMAND --help` lists a command's options.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    arguments = [] if sys.argv[1:] == ["help"] else sys.argv[1:]
    if arguments and not arguments[0].startswith("-"):
        manage()
    elif parser.parse_args(arguments).version:
        print(metadata.version("baccarat-table"))
    else:
        parser.print_help()


def manage() -> None:
    program, *arguments = sys.argv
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
        execute_from_command_line([program, *arguments])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
