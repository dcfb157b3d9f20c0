"""`baccarat admin-link`: a way in for a new administrator, or for one who is locked out."""

from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from baccarat_site import flags
from table.admin.invite import new_link


class Command(BaseCommand):
    help = "Print a one-use link that creates an administrator. Give it the flags that serve has."
    requires_system_checks = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        return super().create_parser(prog_name, "admin-link", allow_abbrev=False, **kwargs)

    def add_arguments(self, parser: CommandParser) -> None:
        flags.add_site_flags(parser)
        flags.add_data_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            link = new_link(settings.ORIGINS[0])
        except DatabaseError as error:
            raise CommandError(
                f"Cannot use the site's database ({str(error).splitlines()[0]}). "
                "Run `baccarat serve` first, and give both commands the same --data-dir."
            ) from None
        self.stdout.write(f"Open this within an hour to create an administrator:\n{link}")
