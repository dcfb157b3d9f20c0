"""`baccarat serve`: everything between an empty folder and a table to sit at."""

import errno
import io
import os
import socket
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection

from baccarat_site import address, database, flags, folder
from table.admin.invite import first_link
from table.live.server import run


class Command(BaseCommand):
    help = "Run the site. It makes its data folder and database when they are missing."
    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        # An abbreviated flag would be accepted here without having reached the settings.
        return super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)

    def add_arguments(self, parser: CommandParser) -> None:
        flags.add_site_flags(parser)
        flags.add_data_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        host = free_address(settings.LISTEN_HOST, settings.LISTEN_PORT)
        if not settings.SEVERAL_SERVERS:
            folder.claim(settings.DATA_DIR)
        try:
            database.upgrade()
            welcome = self.welcome()
            connection.close()
        except DatabaseError as error:
            raise CommandError(f"Cannot use the database: {str(error).splitlines()[0]}") from None

        from baccarat_site.asgi import application  # Not before the database is ready.

        def announce() -> None:
            self.stdout.write(welcome)
            self.stdout.flush()

        try:
            run(application, host, settings.LISTEN_PORT, announce)
        except OSError as error:  # Something took the port while the database was made ready.
            raise cannot_listen(error, host, settings.LISTEN_PORT) from None

    def welcome(self) -> str:
        origin = settings.ORIGINS[0]
        lines = [f"Baccarat is ready at {origin}/"]
        if settings.PUBLIC_URL:
            direct = address.origin("http", settings.LISTEN_HOST, settings.LISTEN_PORT)
            lines.append(f"Point your tunnel or proxy at {direct}")
        elif not address.is_loopback(origin):
            lines += ["Friends on this network can open that address, or scan this:", qr(origin)]
        elif settings.LISTEN_HOST in address.EVERYWHERE:
            lines.append("This computer has no network address, so friends cannot reach it yet.")
        else:
            lines.append("Only this computer can reach it. To invite friends, add --lan or --url.")
        if not settings.ANYONE_OPENS:
            lines.append("Only staff can open tables. To let anyone, add --anyone-opens.")
        if link := first_link(origin):
            lines += ["To create the administrator, open this within an hour:", f"  {link}"]
        lines.append(f"Data is kept in {settings.DATA_DIR}. Press Ctrl-C to stop.")
        return "\n".join(lines)


def free_address(host: str, port: int) -> str:
    """The numeric form of `host`, once it is known that a server could listen there."""
    try:
        family, *_, where = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        socket.create_server(where, family=family).close()
    except (socket.gaierror, UnicodeError):
        raise CommandError(f"Cannot listen on {host}: no such address. Check --host.") from None
    except OSError as error:
        raise cannot_listen(error, host, port) from None
    return str(where[0])


def cannot_listen(error: OSError, host: str, port: int) -> CommandError:
    if error.errno == errno.EADDRINUSE:
        return CommandError(f"Port {port} is in use. Choose another with --port.")
    return CommandError(f"Cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}.")


def qr(origin: str) -> str:
    """Light blocks on a black ground, so that it scans whatever the terminal's colours."""
    drawing = io.StringIO()
    segno.make_qr(f"{origin}/").terminal(drawing, compact=True, border=2)
    return "\n".join(f"  \x1b[97;40m{row}\x1b[0m" for row in drawing.getvalue().splitlines())
