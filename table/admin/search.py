"""What a search means: a table's or club's name, code or link, or a person's name."""

import unicodedata

from django.db.models import Q, QuerySet

from table.access.codes import clean_code, fault_in
from table.models import Club, Person, Seat, Table

LONGEST = 500


def containing(field: str, typed: str) -> Q:
    text = unicodedata.normalize("NFC", " ".join(typed[:LONGEST].split()))
    # SQLite folds the case of ASCII alone, so other letters are tried in each usual case.
    cases = {
        case.encode().lower(): case for case in (text, text.lower(), text.title(), text.upper())
    }
    return Q(*((f"{field}__icontains", case) for case in cases.values()), _connector=Q.OR)


def _named_or_coded(typed: str) -> Q:
    code = clean_code(typed)
    coded = Q() if fault_in(code) else Q(code=code) | Q(old_codes__icontains=code)
    return containing("name", typed) | coded


def tables(typed: str) -> QuerySet[Table]:
    return Table.objects.filter(_named_or_coded(typed))


def clubs(typed: str) -> QuerySet[Club]:
    return Club.objects.filter(_named_or_coded(typed))


def clubs_of(typed: str) -> QuerySet[Club]:
    """Clubs of that name, and those with a member of that name."""
    members = Person.objects.filter(containing("name", typed))
    return clubs(typed) | Club.objects.filter(id__in=members.values("club"))


def people(typed: str) -> QuerySet[Seat]:
    return Seat.objects.filter(containing("name", typed))


def seats(typed: str) -> QuerySet[Seat]:
    """People of that name, and everyone at a table of that name."""
    return people(typed) | Seat.objects.filter(table__in=tables(typed))


def venues(typed: str) -> QuerySet[Table]:
    """Tables of that name, and those where someone of that name has been."""
    return tables(typed) | Table.objects.filter(id__in=people(typed).values("table"))
