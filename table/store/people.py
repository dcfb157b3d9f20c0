"""The rows that say who is who: people, and the browsers that stand for them."""

from collections import defaultdict
from collections.abc import Mapping

from table.models import Browser, Person, Remark, Result, Seat
from table.ritual.state import Erasure, Merger
from table.store import sql

_Link = Person.browsers.through


def load_guests(table: int) -> Mapping[str | None, set[str]]:
    """By person."""
    here = "person_id IN (SELECT person_id FROM table_seat WHERE table_id = %s AND NOT former)"
    guests = defaultdict(set)
    for link in sql.select(_Link, here, [table]):
        guests[link["person_id"]].add(link["browser_id"])
    return guests


def save_guests(guests: Mapping[str, frozenset[str]]) -> None:
    if not guests:
        return
    links = [
        {"person_id": id, "browser_id": guest} for id, each in guests.items() for guest in each
    ]
    browsers = sorted({link["browser_id"] for link in links})  # Or two servers could deadlock.
    Browser.objects.bulk_create((Browser(id=id) for id in browsers), ignore_conflicts=True)
    Person.objects.bulk_create((Person(id=id) for id in guests), ignore_conflicts=True)
    sql.delete(_Link, [{"person_id": id} for id in guests])
    sql.insert(_Link, links)


def merge(table: int, merger: Merger) -> None:
    """Their browsers now stand for the other person. A member of the club keeps their past.

    Anyone else only watched its earlier tables, so their names there become former ones too.
    """
    seats = Seat.objects.filter(person=merger.person)
    seats.filter(table=table).update(person=merger.into)
    watched = seats.filter(person__club=None, table__club__isnull=False, bought_in=0)
    watched.update(person=merger.into, former=True)
    _Link.objects.filter(person=merger.person).delete()
    Person.objects.filter(id=merger.person, seats=None, results=None).delete()


def erase(table: int, erasure: Erasure, last_line: int) -> None:
    """What they say after `last_line` is new, and stays."""
    seats = Seat.objects.filter(table=table, person=erasure.person)
    seats.filter(former=True).update(name=erasure.name)  # The state has only some of these.
    said = Remark.objects.filter(by__in=seats, number__lte=last_line)
    said.exclude(kind="notice").update(text="", key="")
    erase_from_club(erasure.person, erasure.name)


def erase_from_club(person: str, name: str) -> None:
    Person.objects.filter(id=person).exclude(name="").update(name=name)
    Result.objects.filter(person=person).update(name=name)
