"""`baccarat backup FILE`."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from baccarat_site import database, folder
from baccarat_site.restoring import kind_of
from table.management.base import DataCommand


class Command(DataCommand):
    help = "Copy the database to FILE. It is safe during play."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="a new file, or an old backup")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        self.require_data()
        try:
            _require_room_at(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        database.back_up(file.resolve())
        self.stdout.write(f"Backed up to {file}. Keep it private: it holds the live shoes.")


def _require_room_at(file: Path) -> None:
    file.resolve().parent.stat()
    if str(file.resolve()).startswith(str(folder.sqlite_file(settings.DATA_DIR))):
        raise CommandError(f"{file} is too like the database's own files. Choose another name.")
    if file.exists() and not (file.is_file() and (kind_of(file) or not file.stat().st_size)):
        raise CommandError(f"{file} is there already and is not a backup. Choose another name.")
