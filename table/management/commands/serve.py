"""`baccarat serve`: everything between an empty folder and a table to sit at."""

import atexit
import errno
import io
import os
import signal
import socket
import sys
from typing import Any

import segno
from channels.routing import get_default_application
from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connection

from table.admin.invite import first_link
from table.live.daphne.server import run
from table.management.base import DataCommand
from table.ops import address, database, flags, folder


class Command(DataCommand):
    help = "Run the site. It makes its data folder and database when they are missing."

    def add_arguments(self, parser: CommandParser) -> None:
        flags.add_site_flags(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        stop_cleanly_on_signals()
        host = free_address(settings.LISTEN_HOST, settings.LISTEN_PORT)
        if not settings.SEVERAL_SERVERS:
            folder.claim(settings.DATA_DIR)
        database.upgrade()
        atexit.register(database.checkpoint)  # By then, the threads that write have finished.
        welcome = self.welcome()
        connection.close()

        application = get_default_application()  # Not before the database is ready.

        def announce() -> None:
            folder.address_file(settings.DATA_DIR).write_text(settings.ORIGINS[0])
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
            lines.append("Friends on this network can open that address, or scan this:")
            lines.append(qr(origin, colour=self.stdout.isatty()))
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


def stop_cleanly_on_signals() -> None:
    """Once it is serving, Daphne takes SIGTERM over. A closed terminal then goes the same way."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    hang_up = getattr(signal, "SIGHUP", None)  # Windows has none.
    if hang_up and signal.getsignal(hang_up) != signal.SIG_IGN:  # As it is under nohup.
        signal.signal(hang_up, lambda *_: signal.raise_signal(signal.SIGTERM))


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


def qr(origin: str, colour: bool) -> str:
    """Light blocks on a black ground, so that it scans whatever the terminal's colours."""
    drawing = io.StringIO()
    segno.make_qr(f"{origin}/").terminal(drawing, compact=True, border=2)
    start, end = ("\x1b[97;40m", "\x1b[0m") if colour else ("", "")
    return "\n".join(f"  {start}{row}{end}" for row in drawing.getvalue().splitlines())
