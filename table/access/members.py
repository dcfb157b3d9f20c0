"""Who a browser is to a club, and which codes it may be told."""

from django.db.models import QuerySet

from table.models import Person, Seat


def memberships(guest: str) -> QuerySet[Person]:
    return Person.objects.filter(browsers=guest, club__isnull=False, removed=False)


def shut_out_seats(guest: str) -> QuerySet[Seat]:
    """At tables whose link was replaced without this browser."""
    return Seat.objects.of(guest).filter(shut_out=True)


def clubs_holding_back(guest: str) -> set[str]:
    """A club's link leads to its open table, so whoever is shut out of that is told neither."""
    seats = shut_out_seats(guest).filter(table__closed_at=None, table__club__isnull=False)
    return set(seats.values_list("table__club", flat=True))


def club_code_for(guest: str, club: str | None) -> str | None:
    """That club's present code, if this browser is a member who may be told it."""
    if club is None or club in clubs_holding_back(guest):
        return None
    return memberships(guest).filter(club=club).values_list("club__code", flat=True).first()
