"""The score sheets: the bead plate, the Big Road, and the three roads derived from it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final, Literal, TypeAlias

from msgspec import Struct

ROWS = 6
Colour: TypeAlias = Literal["R", "B", "G"]
RED: Final = "R"
BLUE: Final = "B"
GREEN: Final = "G"
_COLOURS: dict[str, Colour] = {"banker": RED, "player": BLUE, "tie": GREEN}
_LOOKS_BACK = (1, 2, 3)  # Big Eye Boy, Small Road, Cockroach Pig


class Mark(Struct, frozen=True, array_like=True):
    column: int
    row: int
    colour: Colour


class BigMark(Mark, frozen=True):
    """`coup` counts from 0. The mark is green while ties are all that the shoe has dealt."""

    ties: int
    coup: int


class Roads(Struct, frozen=True):
    bead_plate: list[Mark]
    big_road: list[BigMark]
    big_eye_boy: list[Mark]
    small_road: list[Mark]
    cockroach_pig: list[Mark]
    ask: dict[str, list[Colour | None]]


def roads(winners: Sequence[str]) -> Roads:
    results = [_COLOURS[winner] for winner in winners]
    wins: list[Colour] = [colour for colour in results if colour != GREEN]
    streaks = _streaks(wins)
    big_eye_boy, small_road, cockroach_pig = (
        list(_fold(_derived(streaks, back))) for back in _LOOKS_BACK
    )
    return Roads(
        bead_plate=[Mark(*divmod(coup, ROWS), colour) for coup, colour in enumerate(results)],
        big_road=_big_road(results),
        big_eye_boy=big_eye_boy,
        small_road=small_road,
        cockroach_pig=cockroach_pig,
        ask={hand: _ask([*wins, _COLOURS[hand]]) for hand in ("banker", "player")},
    )


def _streaks(colours: Sequence[Colour]) -> list[int]:
    return [len(list(streak)) for _, streak in groupby(colours)]


def _fold(colours: Sequence[Colour]) -> Iterator[Mark]:
    """Each streak runs down from the top row, and turns right for good when it is blocked."""
    taken: set[tuple[int, int]] = set()
    opening = 0
    for colour, streak in groupby(colours):
        while (opening, 0) in taken:
            opening += 1
        column, row = opening, 0
        for _ in streak:
            taken.add((column, row))
            yield Mark(column, row, colour)
            if column == opening and row + 1 < ROWS and (column, row + 1) not in taken:
                row += 1
            else:
                column += 1


def _big_road(results: Sequence[Colour]) -> list[BigMark]:
    won = [coup for coup, colour in enumerate(results) if colour != GREEN]
    if not won:
        return [BigMark(0, 0, GREEN, len(results), 0)] if results else []
    # A cell spans the coups up to the next win. The first also takes the ties before it.
    spans = zip([0, *won[1:]], [*won[1:], len(results)], strict=True)
    marks = _fold([results[coup] for coup in won])
    return [
        BigMark(mark.column, mark.row, mark.colour, end - start - 1, coup)
        for mark, coup, (start, end) in zip(marks, won, spans, strict=True)
    ]


def _derived(streaks: Sequence[int], back: int) -> list[Colour]:
    return [
        colour
        for streak, length in enumerate(streaks)
        for depth in range(length)
        if (colour := _derived_colour(streaks, streak, depth, back))
    ]


def _derived_colour(streaks: Sequence[int], streak: int, depth: int, back: int) -> Colour | None:
    """Red when the Big Road repeats what it did `back` streaks earlier, blue when it does not."""
    if depth == 0 and streak > back:
        return RED if streaks[streak - 1] == streaks[streak - 1 - back] else BLUE
    if depth > 0 and streak >= back:
        return BLUE if streaks[streak - back] == depth else RED
    return None


def _ask(wins: Sequence[Colour]) -> list[Colour | None]:
    """What the last of `wins` adds to each derived road."""
    streaks = _streaks(wins)
    last, depth = len(streaks) - 1, streaks[-1] - 1
    return [_derived_colour(streaks, last, depth, back) for back in _LOOKS_BACK]
