"""A club's seasons say what happened at its tables."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Q, Sum

from table.models import Club, Night, Result, Table
from table.ops.audit.chips import person
from table.rules import match
from table.rules.chips import format_chips


def check_club(club: Club, checked: Counter[str]) -> Iterator[str]:
    """What can be checked even when a night's table has been deleted."""
    checked["clubs"] += 1
    if (count := club.tables.filter(closed_at=None).count()) > 1:
        yield f"tables: {count} are open at once."
    for night in club.nights.order_by("id").prefetch_related("results"):
        checked["nights"] += 1
        if not 0 < night.season <= club.season:
            yield f"night {night.id}: it is in season {night.season} of {club.season}."
        yield from (f"night {night.id}, {finding}" for finding in _check_places(night))


def _check_places(night: Night) -> Iterator[str]:
    results = list(night.results.all())
    scores = [result.chips if night.match_coups else result.net for result in results]
    places = [1 + sum(other > score for other in scores) for score in scores]
    of_people = [place for place, result in zip(places, results, strict=True) if result.person_id]
    counts = match.counts_for_the_season(night.played, night.match_coups)
    for place, result in zip(places, results, strict=True):
        points = match.points(place, of_people) if counts and result.person_id else 0
        for what, kept, due in (("place", result.place, place), ("points", result.points, points)):
            if kept != due:
                yield f"result {result.id}: {what} {kept}, but the chips make it {due}."


def check_night(table: Table) -> Iterator[str]:
    """A club's table has a night once it has finished, and its results are the ledger's."""
    night = Night.objects.filter(table=table).first()
    is_due = table.club_id and table.finished_at and table.played
    if night is None:
        if is_due:
            yield "night: it has finished, but its club has no results for it."
        return
    if not is_due or night.club_id != table.club_id:
        yield f"night {night.id}: this is no finished table of that club."
    if (night.played, night.match_coups) != (table.played, table.match_coups):
        yield f"night {night.id}: it has another number of coups than its table."
    yield from (f"night {night.id}, {finding}" for finding in _check_results(table, night))


def _check_results(table: Table, night: Night) -> Iterator[str]:
    """Someone who was removed has a result only if that happened after the finish."""
    unclaimed: list[Result] = list(night.results.all())
    seats = table.seats.filter(bought_in__gt=0).annotate(
        held=Sum("ledger__amount", default=0),
        won=Sum("ledger__amount", filter=Q(ledger__kind="coup"), default=0),
    )
    for seat in seats.order_by("id"):
        theirs = (
            result
            for result in unclaimed
            if result.person_id == seat.person_id and (seat.person_id or result.name == seat.name)
        )
        if (result := next(theirs, None)) is None:
            if not seat.removed_by:
                yield f"{person(seat.id)}: no result."
            continue
        unclaimed.remove(result)
        for what, kept, due in (("chips", result.chips, seat.held), ("net", result.net, seat.won)):
            if kept != due:
                yield (
                    f"{person(seat.id)}: {what} {format_chips(kept)}, "
                    f"but the ledger makes it {format_chips(due)}."
                )
    for result in unclaimed:
        yield f"result {result.id}: nobody at the table earned it."
