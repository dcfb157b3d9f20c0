"""Who is up and who is down."""

from collections import defaultdict

from django.db.models import F, OuterRef, Subquery
from msgspec import Struct

from table.models import LedgerEntry, Seat, Table, ordinal, row_id
from table.ritual.standings import standings as ranked

MOST_STEPS = 160
MOST_POINTS = 3_000


class Standing(Struct, frozen=True):
    place: int | None
    seat: Seat
    net: int


def standings(table: Table) -> list[Standing]:
    """The table's places. Anyone removed has none, but is listed so that the night adds up."""
    seats = table.seats.filter(bought_in__gt=0).order_by(
        F("bought_in") * int(not table.match_coups) - F("chips"), "key"
    )
    places = {each.seat: each.place for each in ranked(seats, match=table.match_coups > 0)}
    return [Standing(places.get(seat.key), seat, seat.chips - seat.bought_in) for seat in seats]


def chips_over_time(table: Table, people: int) -> dict[int, list[tuple[int, int]]]:
    """By seat id: (round, chips after it) from their buy-in on, at evenly spaced rounds.

    Each point is one step down an index, so an old table costs no more than a young one.
    """
    newest = ordinal(table.round_id or 0)
    steps = max(1, min(newest, MOST_STEPS, MOST_POINTS // max(people, 1)))
    rounds = [row_id(table.id, newest * step // steps) for step in range(1, steps + 1)]
    seats = table.seats.filter(bought_in__gt=0)
    entries = LedgerEntry.objects.filter(seat=OuterRef("id")).order_by("round_id", "id")

    # Choosing a match levels the stacks with a second buy-in, and the line starts from that one.
    levelled = entries.filter(round_id=OuterRef("at"), kind=LedgerEntry.Kind.BUY_IN).reverse()
    buy_ins = seats.annotate(at=Subquery(entries.values("round_id")[:1])).annotate(
        held=Subquery(levelled.values("balance")[:1])
    )
    lines = {
        seat: [(ordinal(at) - 1, held)]
        for seat, at, held in buy_ins.values_list("id", "at", "held")
    }
    latest = entries.filter(round_id__lte=OuterRef("at")).reverse().values("balance")[:1]
    points = seats.annotate(at=F("table__rounds")).filter(at__in=rounds)
    for seat, at, held in sorted(
        points.annotate(held=Subquery(latest)).values_list("id", "at", "held")
    ):
        if held is not None and seat in lines:
            lines[seat].append((ordinal(at), held))
    return lines


def gains_over_time(table: Table, people: int) -> dict[int, list[tuple[int, int]]]:
    """The same lines, less what each person had bought in by then."""
    bought = defaultdict(list)
    entries = table.ledger.exclude(kind=LedgerEntry.Kind.COUP)
    for seat, round, amount in entries.values_list("seat_id", "round_id", "amount"):
        bought[seat].append((ordinal(round), amount))

    def gain(seat: int, at: int, held: int) -> int:
        return held - sum(amount for round, amount in bought[seat] if round <= at)

    return {
        seat: [(start, 0), *((at, gain(seat, at, held)) for at, held in later)]
        for seat, ((start, _), *later) in chips_over_time(table, people).items()
    }
