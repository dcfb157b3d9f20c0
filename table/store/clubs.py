"""A club's rows, which follow its open table."""

import msgspec
from django.db.models import F, Min

from table import clock, models
from table.ritual.people.hosting import OLD_CODES_KEPT
from table.ritual.people.seating import NAMES_AT_THE_RAIL
from table.ritual.state import Club, Seat, State
from table.ritual.viewing.view import places
from table.rules import match


def load(id: str) -> Club:
    return Club(*models.Club.objects.values_list("id", "code", "name").get(id=id))


def members(club: models.Club) -> list[Seat]:
    """As a new table should know them: by name, and not yet seated.

    The host comes first, and the rest as they joined, because that limits what a stand-in may do.
    """
    people = (
        club.people.prefetch_related("browsers")
        .alias(first_seat=Min("seats"))
        .order_by("removed", F("first_seat").asc(nulls_first=True), "name")
    )
    return [
        Seat(
            0,
            person.name,
            person.id,
            frozenset(browser.id for browser in person.browsers.all()),
            removed_by="host" if person.removed else "",
        )
        for person in sorted(people, key=lambda each: each.id != club.host_id)[:NAMES_AT_THE_RAIL]
    ]


def what_it_keeps(state: State) -> object:
    """When this changes, `follow` has something to write."""
    return state.club and (
        state.club,
        state.settings,
        state.owner,
        state.finished_at,
        _people(state),
    )


def save(club: Club, **columns: object) -> None:
    row, _ = models.Club.objects.select_for_update(no_key=True).get_or_create(
        {"code": club.code}, id=club.id
    )
    replaced = [row.code] if row.code != club.code else []
    models.Club.objects.filter(id=club.id).update(
        code=club.code,
        name=club.name,
        old_codes=[*row.old_codes, *replaced][-OLD_CODES_KEPT:],
        **columns,
    )


def follow(state: State) -> None:
    assert state.club
    host = state.seats[state.owner].person if state.owner else None
    save(state.club, settings=msgspec.to_builtins(state.settings), host=host)
    people = [
        models.Person(id=id, club_id=state.club.id, name=name, removed=removed)
        for id, name, removed in _people(state)
    ]
    models.Person.objects.bulk_update(people, ["club", "name", "removed"])
    if (
        state.finished_at
        and state.played
        and not models.Night.objects.filter(table=state.id).exists()
    ):
        _record_the_night(state, state.club, state.finished_at)


def _people(state: State) -> list[tuple[str, str, bool]]:
    """Sitting down makes a member. Being removed, even from the rail, keeps a person out."""
    return [
        (seat.person, seat.name, bool(seat.removed_by))
        for seat in state.seats.values()
        if seat.person and not seat.former and (seat.bought_in or seat.removed_by)
    ]


def _record_the_night(state: State, club: Club, finished_at: int) -> None:
    night = models.Night.objects.create(
        club_id=club.id,
        table_id=state.id,
        season=models.Club.objects.get(id=club.id).season,
        finished_at=clock.to_datetime(finished_at),
        match_coups=state.settings.match_coups,
        played=state.played,
    )
    standings = [(each, state.seats[each.seat]) for each in places(state)]
    counts = match.counts_for_the_season(state.played, state.settings.match_coups)
    of_people = [each.place for each, seat in standings if not seat.bot]
    models.Result.objects.bulk_create(
        models.Result(
            night=night,
            person_id=seat.person,
            name=seat.name,
            place=each.place,
            chips=each.chips,
            net=each.net,
            points=match.points(each.place, of_people) if counts and not seat.bot else 0,
        )
        for each, seat in standings
    )
