"""`baccarat seat-link`: a way back in for a host, or anyone, who has lost their browser."""

from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import transaction
from django.db.models import Q

from table import clubs
from table.access import seat_links
from table.access.codes import clean_code
from table.management.base import DataCommand
from table.models import Club, Seat, Table
from table.ops import flags, folder
from table.ritual.text import likeness


class Command(DataCommand):
    help = "Print a one-use link that gives a person their seat on a new browser."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "code", metavar="TABLE", help="the code or link of a table, or of its club"
        )
        parser.add_argument("name", metavar="NAME", nargs="?", help="whose seat (default the host)")
        flags.add_site_flags(parser)

    def handle(self, *args: Any, code: str, name: str | None, **options: Any) -> None:
        self.require_data()
        with transaction.atomic():  # A mistyped name opens no table.
            seat = _seat_at(_table_for(clean_code(code)), name)
            link = seat_links.new_link(folder.served_origin(), seat, seat_links.OPERATORS)
        self.stdout.write(f"Send this to {seat.name}, to open within an hour:\n  {link}")


def _table_for(code: str) -> Table:
    """A club that is between nights gets its next table, where the others can say That's me."""
    for table in Table.objects.filter(closed_at=None):
        if code in (table.code, *table.old_codes):
            return table
    for club in Club.objects.all():
        if code in (club.code, *club.old_codes):
            return clubs.tonights_table(club) or clubs.open_next_table(club)
    raise CommandError("No open table has that code, and no club.")


def _seat_at(table: Table, name: str | None) -> Seat:
    people = seat_links.movable().filter(table=table).order_by("id")
    for seat in people:
        if likeness(seat.name) == likeness(name) if name else seat.id == table.owner_id:
            return seat
    players = people.filter(Q(bought_in__gt=0) | Q(person__club__isnull=False))
    names = ", ".join(seat.name for seat in players) or "nobody"
    raise CommandError(f"That table has no such person. Its players are: {names}.")
