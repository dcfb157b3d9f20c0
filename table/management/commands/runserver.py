"""Daphne's development server, serving static files straight from the source."""

from typing import Any

from daphne.management.commands import runserver
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, CommandParser

from baccarat_site import folder


class Command(runserver.Command):  # type: ignore[misc]
    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(insecure_serving=True)  # Django's name for that, with debug off.

    def handle(self, *args: Any, **options: Any) -> None:
        # The server starts on a thread, where a refusal would go unseen.
        try:
            if not settings.SEVERAL_SERVERS:
                folder.claim(settings.DATA_DIR).release()
                folder.claim.cache_clear()
        except ImproperlyConfigured as error:
            raise CommandError(error) from None
        super().handle(*args, **options)
