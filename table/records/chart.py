"""Everyone's chips over time, laid out in percentages so that it fits any screen."""

from collections.abc import Mapping, Sequence
from itertools import count

from msgspec import Struct

from table.records.standings import Standing
from table.rules.chips import CHIP

MOST_GAPS = 5
LABEL_HEIGHT = 5.5
ROOMY_LABEL_HEIGHT = 13
MOST_LABELS = 18


class Line(Struct):
    """`label_at` is None for those whose names there is no room for."""

    standing: Standing
    points: str
    ends_at: float
    label_at: float | None = None


class Chart(Struct, frozen=True):
    lines: list[Line]
    rules: list[tuple[int, float]]  # An amount, and how far down it is.


def chart(
    standings: Sequence[Standing],
    chips: Mapping[int, list[tuple[int, int]]],
    labels: int = MOST_LABELS,
) -> Chart:
    """The fewer `labels` are asked for, the more room each has, so the chart can be lower."""
    points = [point for standing in standings for point in chips[standing.seat.id]]
    last = max(max(at for at, _ in points), 1)
    amounts = _round_amounts(min(held for _, held in points), max(held for _, held in points))

    def down(amount: int) -> float:
        return round(100 * (amounts[-1] - amount) / (amounts[-1] - amounts[0]), 1)

    lines = [
        Line(
            standing,
            " ".join(f"{100 * at / last:.1f},{down(held)}" for at, held in chips[standing.seat.id]),
            down(chips[standing.seat.id][-1][1]),
        )
        for standing in standings
    ]
    height = min(LABEL_HEIGHT * MOST_LABELS / labels, ROOMY_LABEL_HEIGHT)
    _place_labels(sorted(lines[:labels], key=lambda line: line.ends_at), height)
    return Chart(lines, [(amount, down(amount)) for amount in amounts])


def _round_amounts(least: int, most: int) -> range:
    """Steps of 1, 2 or 5 times a power of ten, which take in both."""
    gaps = (CHIP * digit * 10**power for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if gap * MOST_GAPS >= most - least)
    first = least // gap * gap
    return range(first, max(most, first + 1) + gap, gap)


def _place_labels(from_the_top: Sequence[Line], height: float) -> None:
    """Each name goes beside the end of its line, or as near as its neighbours allow."""
    at = -height
    for place, line in enumerate(from_the_top, 1):
        lowest = 100 - height * (len(from_the_top) - place)
        at = min(max(line.ends_at, at + height), lowest)
        line.label_at = round(at, 1)
