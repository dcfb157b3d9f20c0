import json
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from table.rules.roads import ROWS, roads

CASES = json.loads((Path(__file__).parents[1] / "data/roads.json").read_text())
WINNERS = {"B": "banker", "P": "player", "T": "tie"}
DERIVED = ("big_eye_boy", "small_road", "cockroach_pig")

# Built from streaks, so that long tails which block each other are common.
shoes = st.lists(st.tuples(st.sampled_from("BPT"), st.integers(1, 12)), max_size=20).map(
    lambda streaks: [WINNERS[letter] for letter, length in streaks for _ in range(length)]
)


def colours(marks):
    return "".join(mark.colour for mark in marks)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["results"][:20])
def test_worked_cases(case):
    sheets = roads([WINNERS[letter] for letter in case["results"]])
    side = {"R": "B", "B": "P", "G": None}
    assert [[m.column, m.row, side[m.colour], m.ties] for m in sheets.big_road] == case["big_road"]
    for name in DERIVED:
        assert colours(getattr(sheets, name)) == case[name]
    for letter, marks in case["ask"].items():
        assert sheets.ask[WINNERS[letter]] == [marks[name] for name in DERIVED]


def test_the_shape_on_the_wire():
    assert json.loads(msgspec.json.encode(roads(["tie", "banker", "player", "player"]))) == {
        "bead_plate": [[0, 0, "G"], [0, 1, "R"], [0, 2, "B"], [0, 3, "B"]],
        "big_road": [[0, 0, "R", 1, 1], [1, 0, "B", 0, 2], [1, 1, "B", 0, 3]],
        "big_eye_boy": [[0, 0, "B"]],
        "small_road": [],
        "cockroach_pig": [],
        "ask": {"banker": ["B", None, None], "player": ["R", None, None]},
    }


@settings(derandomize=True)
@given(shoes)
def test_no_road_overlaps_a_mark_or_leaves_the_sheet(winners):
    sheets = roads(winners)
    for name in ("bead_plate", "big_road", *DERIVED):
        cells = [(mark.column, mark.row) for mark in getattr(sheets, name)]
        assert len(set(cells)) == len(cells)
        assert all(column >= 0 and 0 <= row < ROWS for column, row in cells)


@settings(derandomize=True)
@given(shoes)
def test_no_road_loses_a_mark(winners):
    sheets = roads(winners)
    won = [coup for coup, winner in enumerate(winners) if winner != "tie"]
    assert len(sheets.bead_plate) == len(winners)
    assert [mark.coup for mark in sheets.big_road if mark.colour != "G"] == won
    assert sum(mark.ties for mark in sheets.big_road) == winners.count("tie")
    wins = [winners[coup] for coup in won]
    changes = [place for place, (a, b) in enumerate(pairwise(wins), 1) if a != b]
    for name, change in zip(DERIVED, [*changes, *[len(wins)] * 3], strict=False):
        assert len(getattr(sheets, name)) == len(wins[change + 1 :])


@settings(derandomize=True)
@given(shoes, st.sampled_from(["banker", "player"]))
def test_asking_the_road_gives_the_next_mark_and_no_mark_moves(winners, hand):
    before, after = roads(winners), roads([*winners, hand])
    for name, asked in zip(DERIVED, before.ask[hand], strict=True):
        old, new = getattr(before, name), getattr(after, name)
        assert new[: len(old)] == old
        assert colours(new[len(old) :]) == (asked or "")
