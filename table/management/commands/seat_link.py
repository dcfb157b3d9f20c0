"""`baccarat seat-link`: a way back in for a host, or anyone, who has lost their browser."""

from typing import Any

from django.core.management import CommandError, CommandParser

from table.access import seat_links
from table.access.codes import clean_code
from table.management.base import DataCommand
from table.models import Table
from table.ops import flags, folder
from table.ritual.text import likeness


class Command(DataCommand):
    help = "Print a one-use link that gives a person their seat on a new browser."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("code", metavar="TABLE", help="the table's code or link")
        parser.add_argument("name", metavar="NAME", nargs="?", help="whose seat (default the host)")
        flags.add_site_flags(parser)

    def handle(self, *args: Any, code: str, name: str | None, **options: Any) -> None:
        self.require_data()
        code = clean_code(code)
        open_tables = Table.objects.filter(closed_at=None)
        table = next((each for each in open_tables if code in (each.code, *each.old_codes)), None)
        if table is None:
            raise CommandError("No open table has that code.")
        people = seat_links.movable().filter(table=table).order_by("id")
        for seat in people:
            if likeness(seat.name) == likeness(name) if name else seat.id == table.owner_id:
                link = seat_links.new_link(folder.served_origin(), seat, seat_links.OPERATORS)
                self.stdout.write(f"Send this to {seat.name}, to open within an hour:\n  {link}")
                return
        names = ", ".join(seat.name for seat in people.filter(bought_in__gt=0)) or "nobody"
        raise CommandError(f"That table has no such person. With chips there: {names}.")
