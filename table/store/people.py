"""The rows that say who is who: people, and the browsers that stand for them."""

from collections import defaultdict
from collections.abc import Mapping

from table.models import Browser, Person, Remark, Seat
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


def merge(merger: Merger) -> None:
    Seat.objects.filter(person=merger.person).update(person=merger.into)
    Person.objects.filter(id=merger.person).delete()


def erase(erasure: Erasure, last_line: int) -> None:
    """What they say after `last_line` is new, and stays."""
    seats = Seat.objects.filter(person=erasure.person)
    seats.filter(former=True).update(name=erasure.name)  # The state has only some of these.
    said = Remark.objects.filter(by__in=seats, number__lte=last_line)
    said.exclude(kind="notice").update(text="", key="")
