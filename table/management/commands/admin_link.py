"""`baccarat admin-link`: a way in for a new administrator, or for one who is locked out."""

from typing import Any

from django.core.management import CommandParser

from table.admin.invite import new_link
from table.management.base import DataCommand
from table.ops import flags, folder


class Command(DataCommand):
    help = "Print a one-use link that creates an administrator, at the address last served."

    def add_arguments(self, parser: CommandParser) -> None:
        flags.add_site_flags(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        self.require_data()
        link = new_link(folder.served_origin())
        self.stdout.write(f"To create an administrator, open this within an hour:\n  {link}")
