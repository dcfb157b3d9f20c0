"""Daphne's development server, serving static files straight from the source."""

from typing import Any

from daphne.management.commands import runserver
from django.conf import settings
from django.core.management import CommandParser

from table.ops import folder


class Command(runserver.Command):  # type: ignore[misc]
    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(insecure_serving=True)  # Django's name for that, with debug off.

    def handle(self, *args: Any, **options: Any) -> None:
        # The server starts on a thread, where a refusal would go unseen.
        if not settings.SEVERAL_SERVERS:
            folder.claim(settings.DATA_DIR).release()  # The reloader's child needs it.
            folder.claim.cache_clear()
        super().handle(*args, **options)
