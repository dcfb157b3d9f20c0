"""What a podium shows beyond the standings. It names seats by key: the view has their names."""

from msgspec import Struct

from table.models import Table
from table.records.awards import Feat, awards
from table.records.chart import chart
from table.records.standings import chips_over_time, gains_over_time, standings

NAMED_LINES = 3


class Line(Struct, frozen=True):
    seat: int
    points: str
    ends_at: float
    label_at: float | None


class Chart(Struct, frozen=True):
    lines: list[Line]
    rules: list[tuple[int, float]]


class Award(Struct, frozen=True):
    feat: Feat
    seats: list[int]
    figure: int
    title: str
    detail: str


class Finish(Struct, frozen=True):
    chart: Chart | None
    awards: list[Award]


def finish(table: Table) -> Finish:
    placed = [each for each in standings(table) if each.place]
    if not (placed and table.played):
        return Finish(None, [])
    # The chart is of whatever the places go by, so that the winner's line ends on top.
    amounts = (chips_over_time if table.match_coups else gains_over_time)(table, len(placed))
    drawn = chart(placed, amounts, NAMED_LINES)
    lines = [Line(x.standing.seat.key, x.points, x.ends_at, x.label_at) for x in drawn.lines]
    given = [
        Award(x.feat, [seat.key for seat in x.seats], x.figure, x.title(), x.detail())
        for x in awards(table, placed)
    ]
    return Finish(Chart(lines, drawn.rules), given)
