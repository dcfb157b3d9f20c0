"""`baccarat restore FILE`."""

from itertools import islice
from pathlib import Path
from typing import Any

from django.contrib.sessions.models import Session
from django.core.management import CommandError, CommandParser, call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from table.management.base import DataCommand, holds_a_site
from table.models import AdminLink, MoveLink, Table
from table.ops import database, restoring
from table.ops.audit import Audit
from table.play import play
from table.ritual.commands import HOUSE, Retire
from table.ritual.refusal import Refusal

FINDINGS_SHOWN = 10


class Command(DataCommand):
    help = (
        "Replace the database with a backup, keeping a copy of the old one. Coups in progress are "
        "played out and live shoes ended, since their cards may have been seen. Stop every server "
        "first."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="made by `baccarat backup`")
        parser.add_argument(
            "--skip-audit", action="store_true", help="restore it even if its books do not balance"
        )

    def handle(self, *args: Any, file: Path, skip_audit: bool, **options: Any) -> None:
        def make_ready() -> None:
            _migrate()
            if not skip_audit:
                _audit()
            _retire()

        kept = restoring.restore(file, make_ready)
        in_play = Table.objects.filter(finished_at=None).count()
        self.stdout.write(f"Restored {file}. Open tables, each with a new shoe: {in_play}.")
        if kept:
            self.stdout.write(f"The database that it replaced is saved as {kept}")


def _migrate() -> None:
    if not holds_a_site():
        raise CommandError("It is a database, but not a baccarat site's.")
    database.refuse_newer(MigrationExecutor(connection))
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def _audit() -> None:
    with transaction.atomic():
        findings = list(islice(Audit(), FINDINGS_SHOWN))
    if findings:
        advice = "Use another backup, or add --skip-audit."
        raise CommandError("\n".join(["It fails the audit:", *findings, advice]))


@transaction.atomic
def _retire() -> None:
    """Whatever was secret or unused when the backup was made may not be so now."""
    for model in (AdminLink, MoveLink, Session):
        model.objects.all().delete()
    for id in Table.objects.filter(closed_at=None).values_list("id", flat=True):
        try:
            play(id, HOUSE, Retire())
        except Refusal:
            raise CommandError(f"The shoe at table {id} cannot be ended.") from None
