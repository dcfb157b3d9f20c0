"""What the commands that look after the database have in common."""

from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder

from table.ops import flags


class DataCommand(BaseCommand):
    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }
    cannot_run = 1  # The exit status when the database is of no use.

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        # An abbreviated flag would be accepted here without having reached the settings.
        parser = super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)
        flags.add_data_flag(parser)
        return parser

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except DatabaseError as error:
            message = f"Cannot use the database: {first_line(error)}"
            raise CommandError(message, returncode=self.cannot_run) from None

    def require_data(self) -> None:
        """A mistyped folder is made on the spot, and must not pass for a site in good order."""
        if not holds_a_site():
            place = "DATABASE_URL" if settings.DATABASE_URL else settings.DATA_DIR
            message = f"No site has been served from {place}. Check where its data is kept."
            raise CommandError(message, returncode=self.cannot_run)


def holds_a_site() -> bool:
    return any(app == "table" for app, _ in MigrationRecorder(connection).applied_migrations())


def first_line(error: Exception) -> str:
    """PostgreSQL goes on to quote rows."""
    return str(error).partition("\n")[0]
