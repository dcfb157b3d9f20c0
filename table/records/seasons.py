"""A club's seasons, read from the results that its nights left behind."""

from django.db.models import Count, Exists, OuterRef, Prefetch, Q, QuerySet, Sum
from msgspec import Struct

from table.models import Club, Night, Result


class SeasonPlace(Struct, frozen=True):
    place: int
    person: str
    name: str
    points: int
    nights: int
    wins: int


def season_table(club: Club, season: int) -> list[SeasonPlace]:
    """Best first. Equal points share a place."""
    rows = list(
        _scored(club)
        .filter(night__season=season)
        .values_list("person", "person__name")
        .annotate(total=Sum("points"), nights=Count("id"), wins=Count("id", filter=_won()))
        .order_by("-total", "-wins", "person__name")
    )
    totals = [points for _, _, points, _, _ in rows]
    return [SeasonPlace(totals.index(row[2]) + 1, *row) for row in rows]


def last_champions(club: Club) -> list[Result]:
    """Whoever won the newest match that counted and that a person won, in any season."""
    wins = _scored(club).filter(_won())
    newest = wins.order_by("-night_id").values("night")[:1]
    return list(wins.filter(night=newest).select_related("night", "person").order_by("name"))


def past_nights(club: Club, season: int) -> QuerySet[Night]:
    """Newest first, each with its results in order."""
    results = Prefetch("results", Result.objects.order_by("place", "name"))
    nights = club.nights.filter(season=season).order_by("-id")
    return nights.select_related("table").prefetch_related(results)


def _scored(club: Club) -> QuerySet[Result]:
    return Result.objects.filter(night__club=club, points__gt=0)


def _won() -> Q:
    """Practice players do not count, but trailing them with nobody behind you is no win."""
    ahead = Result.objects.filter(
        night=OuterRef("night"), place__lt=OuterRef("place"), person__isnull=False
    )
    return Q(place=1) | Q(~Exists(ahead), points__gt=1)
