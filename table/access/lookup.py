"""The way in to a table: its code, with wrong guesses throttled."""

from django.core.cache import cache
from django.http import Http404, HttpRequest

from table.access.codes import clean_code
from table.access.guests import guest_of
from table.access.throttle import GUESSES, request_address
from table.models import Seat, Table

REMEMBER_SECONDS = 7 * 24 * 3600


class NoSuchTable(Http404):
    pass


class TooManyGuesses(Exception):
    pass


def find_table(code: str, guest: str | None, address: str, *, trusted: bool = False) -> Table:
    """An address that keeps guessing learns nothing, even from a right code. Friends may share
    that address, so whoever has been at the table before, or is `trusted`, still gets in."""
    code = clean_code(code)
    table = Table.objects.filter(code=code).first() or _by_replaced_code(code, guest)
    if not trusted and GUESSES.spent(address) and not (table and _knows(guest, table)):
        raise TooManyGuesses
    if table is None:
        GUESSES.take(address)
        raise NoSuchTable
    if guest:
        cache.set(_visit(guest, table), True, REMEMBER_SECONDS)
    return table


def table_or_404(request: HttpRequest, code: str) -> Table:
    return find_table(
        code, guest_of(request), request_address(request), trusted=request.user.is_staff
    )


def _by_replaced_code(code: str, guest: str | None) -> Table | None:
    """An old link still leads to the table for those who were not shut out by its replacement."""
    if not (code and guest):
        return None
    tables = Table.objects.filter(id__in=Seat.objects.of(guest).following_link().values("table"))
    return next((table for table in tables if code in table.old_codes), None)


def _knows(guest: str | None, table: Table) -> bool:
    if guest is None:
        return False
    return _visit(guest, table) in cache or table.seats.of(guest).exists()


def _visit(guest: str, table: Table) -> str:
    """Watchers and TVs leave no row, so this process remembers them."""
    return f"visit:{guest}:{table.code}"
