"""`baccarat backup FILE`."""

from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from table.management.base import DataCommand
from table.ops import backups, database, folder
from table.ops.audit import Audit


class Command(DataCommand):
    help = "Check the database and copy it to FILE. It is safe during play."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="a new file, or an old backup")
        parser.add_argument(
            "--skip-audit", action="store_true", help="back it up even if its books do not balance"
        )

    def handle(self, *args: Any, file: Path, skip_audit: bool, **options: Any) -> None:
        self.require_data()
        try:
            target = _room_at(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None

        def audit() -> None:
            # Only this release's tables can be audited.
            if not skip_audit and database.is_current() and any(Audit()):
                raise CommandError(
                    "It fails `baccarat audit`. To copy it anyway, add --skip-audit."
                )

        backups.back_up(target, audit)
        self.stdout.write(f"Backed up to {file}. Keep it private: it holds the live shoes.")


def _room_at(file: Path) -> Path:
    """Where `file` really is, once it is known that nothing but a backup would be replaced."""
    target = file.resolve()
    target.parent.stat()
    if folder.is_a_sites_own(target):
        raise CommandError(f"{file} is too like a site's own files. Choose another name.")
    if target.exists() and not (
        target.is_file() and (not target.stat().st_size or backups.is_backup(target))
    ):
        raise CommandError(f"{file} is there already and is not a backup. Choose another name.")
    return target
