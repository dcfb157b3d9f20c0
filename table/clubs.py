"""What is done to a club from outside a table: on its page, in the admin or by a command."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import msgspec
from django.db import transaction

from table import clock, models
from table.play import CHANCE, open_with, play
from table.ritual.commands import HOUSE, Close, Forget, NoteClub, Operator, Remove
from table.ritual.people.ending import reconvene
from table.ritual.settings import TABLE_NAME_LENGTH, Settings
from table.ritual.state import Club, State
from table.ritual.text import tidy
from table.ritual.values import replace
from table.store import clubs, people


def open_table_of(club: models.Club) -> models.Table | None:
    return club.tables.filter(closed_at=None).first()


def tonights_table(club: models.Club) -> models.Table | None:
    """Where its link leads. A podium that everyone has left belongs to a past night."""
    table = open_table_of(club)
    return table if table and (table.finished_at is None or table.attendance) else None


def open_next_table(club: models.Club) -> models.Table:
    """Members are known there by name, and sit down as they arrive. Two presses open one."""
    with _locked(club) as table:
        if table and table.finished_at is None:
            return table
        if table:
            play(table.id, HOUSE, Close())
        settings = msgspec.convert(club.settings, Settings)
        return models.Table.objects.get(
            id=open_with(settings, CHANCE.code(), partial(_fill, club)).id
        )


def rename(club: models.Club, name: str) -> None:
    with _locked(club) as table:
        _change(table, Club(club.id, club.code, tidy(name, "club_name", TABLE_NAME_LENGTH)))


def replace_link(club: models.Club, code: str) -> None:
    """Only if `code` is still its own. Members follow the old link, and nobody else does."""
    with _locked(club) as table:
        if club.code == code:
            _change(table, Club(club.id, CHANCE.code(), club.name))


def start_season(club: models.Club, number: int) -> None:
    models.Club.objects.filter(id=club.id, season=number - 1).update(season=number)


def remove_member(club: models.Club, person: models.Person, by: Operator) -> None:
    with _locked(club) as table:
        club.people.filter(id=person.id).update(removed=True)
        staying = (each.person for each in clubs.members(club) if not each.removed_by)
        models.Club.objects.filter(id=club.id).update(host=next(staying, None))
        for seat in person.seats.filter(table=table, former=False):
            play(seat.table_id, by, Remove(seat.key))


@transaction.atomic
def erase(person: models.Person, by: Operator) -> None:
    """From every table that they have been at, and from their club's results."""
    people.erase_from_club(person.id, f"Guest {person.id[:4]}")
    seats = person.seats.order_by("table", "-former")  # So that each table's last is the real one.
    for table, key in dict(seats.values_list("table", "key")).items():
        play(table, by, Forget(key))


def delete(club: models.Club) -> None:
    """Its seasons go. Its tables stay, each with its own record."""
    with _locked(club) as table:
        if table:
            play(table.id, HOUSE, NoteClub(None))
        members = list(club.people.values_list("id", flat=True))
        club.people.update(name="", removed=False)
        club.tables.update(next_code="")
        models.Club.objects.filter(id=club.id).delete()
        models.Person.objects.filter(id__in=members, seats=None).delete()


@contextmanager
def _locked(club: models.Club) -> Iterator[models.Table | None]:
    """Yields its open table, which is locked before the club, as `play` does it."""
    with transaction.atomic():
        list(club.tables.filter(closed_at=None).select_for_update(no_key=True))
        club.refresh_from_db(from_queryset=models.Club.objects.select_for_update(no_key=True))
        yield open_table_of(club)


def _change(table: models.Table | None, club: Club) -> None:
    clubs.save(club)
    if table:
        play(table.id, HOUSE, NoteClub(club))


def _fill(club: models.Club, state: State) -> State:
    state = replace(state, club=clubs.load(club.id))
    return reconvene(state, clubs.members(club), club.host_id, club.host_id, clock.now())
