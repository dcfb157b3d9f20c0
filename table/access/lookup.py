"""The way in to a table or a club: its code, with wrong guesses throttled."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from django.core.cache import cache
from django.http import Http404, HttpRequest

from table.access.codes import clean_code
from table.access.guests import guest_of
from table.access.members import memberships
from table.access.throttle import GUESSES, request_address
from table.models import Club, Person, Seat, Table

REMEMBER_SECONDS = 7 * 24 * 3600

Found = TypeVar("Found", bound=Table | Club)
Search = Callable[[str, str | None], Found | None]


class NoSuchCode(Http404):
    pass


class TooManyGuesses(Exception):
    pass


def find_table(code: str, guest: str | None, address: str) -> Table:
    return _guarded(_table, code, guest, address, trusted=False)


def table_or_404(request: HttpRequest, code: str) -> Table:
    return _for_request(_table, request, code)


def club_or_404(request: HttpRequest, code: str) -> Club:
    return _for_request(_club, request, code)


def table_or_club_or_404(request: HttpRequest, code: str) -> Table | Club:
    return _for_request(_either, request, code)


def _for_request(search: Search[Found], request: HttpRequest, code: str) -> Found:
    guest, address = guest_of(request), request_address(request)
    return _guarded(search, code, guest, address, trusted=request.user.is_staff)


def _guarded(
    search: Search[Found], code: str, guest: str | None, address: str, *, trusted: bool
) -> Found:
    """An address that keeps guessing learns nothing, even from a right code. Friends may share
    that address, so whoever has been there before, or is `trusted`, still gets in."""
    found = search(clean_code(code), guest)
    if not trusted and GUESSES.spent(address) and not (found and _knows(guest, found)):
        raise TooManyGuesses
    if found is None:
        GUESSES.take(address)
        raise NoSuchCode
    if guest:
        cache.set(_visit(guest, found), True, REMEMBER_SECONDS)
    return found


def _table(code: str, guest: str | None) -> Table | None:
    """An old link still leads there for those who were not shut out by its replacement."""
    table = Table.objects.filter(code=code).first()
    if table or not guest:
        return table
    seats = Seat.objects.of(guest).following_link()
    return _once_called(code, Table.objects.filter(id__in=seats.values("table")))


def _club(code: str, guest: str | None) -> Club | None:
    """An old link still leads there for its members. No link does for someone it removed."""
    theirs = Person.objects.filter(browsers__in=[guest], club__isnull=False)
    clubs = Club.objects.exclude(id__in=theirs.filter(removed=True).values("club"))
    club = clubs.filter(code=code).first()
    return club or _once_called(code, clubs.filter(id__in=theirs.values("club")))


def _either(code: str, guest: str | None) -> Table | Club | None:
    return _table(code, guest) or _club(code, guest)


def _once_called(code: str, candidates: Iterable[Found]) -> Found | None:
    return next((each for each in candidates if code in each.old_codes), None)


def _knows(guest: str | None, found: Table | Club) -> bool:
    if guest is None:
        return False
    known = (
        found.seats.of(guest) if isinstance(found, Table) else memberships(guest).filter(club=found)
    )
    return _visit(guest, found) in cache or known.exists()


def _visit(guest: str, found: Table | Club) -> str:
    """Watchers and TVs leave no row, so this process remembers them."""
    return f"visit:{guest}:{found.code}"
