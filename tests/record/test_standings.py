import csv
import io
from collections import Counter
from decimal import Decimal
from itertools import pairwise

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given
from hypothesis import strategies as st

from table.models import Seat, ordinal
from table.records import spreadsheets
from table.records import standings as sampling
from table.records.chart import LABEL_HEIGHT, chart
from table.records.coups import names_at
from table.records.standings import Standing, chips_over_time, standings
from table.ritual import commands as c
from table.rules.chips import format_chips
from tests.record.night import OPERATOR, Night

pytestmark = pytest.mark.django_db


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


@pytest.mark.parametrize("seed", [1, 2])
def test_standings_add_up_to_the_ledger_after_a_random_night(seed, read, monkeypatch):
    monkeypatch.setattr(spreadsheets, "ROUNDS_AT_A_TIME", 7)
    night = Night("Ann", "Bo", "Cy", "Di", starting_chips=30_000).play_at_random(seed, 20)
    night.end_shoe().play_at_random(seed + 10, 10)
    night.do(OPERATOR, c.Remove(night.seat("Di").key)).do(OPERATOR, c.Close())

    ledger, bets = (rows(read(night.url(f"record/{name}.csv"))) for name in ("ledger", "bets"))
    assert {row["kind"] for row in ledger} == {"buy_in", "rebuy", "gift", "coup"}
    assert any(not row["amount"].endswith(".00") for row in ledger)
    assert len(ledger) == night.table.ledger.count()
    page, found = read(night.url("record/")), standings(night.table)
    assert [each.net for each in found] == sorted((each.net for each in found), reverse=True)
    assert len(found) == 4
    for each in found:
        own = [row for row in ledger if row["name"] == each.seat.name]
        won = [Decimal(row["amount"]) * 100 for row in own if row["kind"] == "coup"]
        bought = [Decimal(row["amount"]) * 100 for row in own if row["kind"] != "coup"]
        nets = [Decimal(row["net"]) * 100 for row in bets if row["name"] == each.seat.name]
        assert each.net == sum(won) == sum(nets)
        assert each.seat.bought_in == sum(bought)
        assert each.seat.chips == sum(won + bought) == Decimal(own[-1]["balance"]) * 100
        assert each.seat.best_win == max(0, *won)
        assert f'"Holding">{format_chips(each.seat.chips)}<' in page


def test_people_who_are_level_share_a_place_and_the_rail_has_none():
    night = Night("Ann", "Bo", "Cy").do("Di", c.Name("Di")).bet("Ann", big=100, small=10)
    found = standings(night.play_coup().table)
    places = {each.seat.name: each.place for each in found}
    assert places in ({"Ann": 1, "Bo": 2, "Cy": 2}, {"Ann": 3, "Bo": 1, "Cy": 1})


@pytest.mark.parametrize("most_steps", [160, 5])
def test_the_chart_follows_the_ledger(most_steps, monkeypatch):
    monkeypatch.setattr(sampling, "MOST_STEPS", most_steps)
    Night("Eve").play_at_random(5, 1)
    night = Night("Ann", "Bo").play_at_random(3, 6).sit("Cy").play_at_random(4, 6)
    lines = chips_over_time(night.table, 3)
    assert sorted(line[0] for line in lines.values()) == [(0, 10**6), (0, 10**6), (6, 10**6)]
    assert max(map(len, lines.values())) == 1 + min(most_steps, 13)
    for seat in night.table.seats.all():
        moved = Counter()
        for entry in seat.ledger.all():
            moved[ordinal(entry.round_id)] += entry.amount
        for at, held in lines[seat.id][1:]:
            assert held == sum(amount for round, amount in moved.items() if round <= at)
        assert lines[seat.id][-1] == (13, seat.chips)


@given(st.lists(st.integers(0, 10**10), min_size=1, max_size=25))
def test_every_line_and_name_fits_the_chart(holdings):
    people = [Standing(1, Seat(id=id), 0) for id in range(len(holdings))]
    drawn = chart(people, {id: [(0, holdings[0]), (1, held)] for id, held in enumerate(holdings)})
    assert 2 <= len(drawn.rules) <= 7
    assert all(0 <= line.ends_at <= 100 for line in drawn.lines)
    labels = sorted(line.label_at for line in drawn.lines if line.label_at is not None)
    assert 0 <= labels[0] <= labels[-1] <= 100
    assert all(b - a > LABEL_HEIGHT - 0.2 for a, b in pairwise(labels))


def test_pages_ask_no_more_of_the_database_as_the_night_goes_on(read):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            for path in ("record/", "record/shoe-1/", "record/shoe-1.json"):
                read(night.url(path))
        return len(captured)

    night = Night("Ann").play_at_random(1, 1).end_shoe()
    at_first = queries()
    night = Night("Ann", "Bo", "Cy").play_at_random(2, 6).end_shoe().play_at_random(3, 3).end_shoe()
    assert queries() == at_first


def test_the_record_tells_apart_two_people_who_had_one_name(db):
    night = Night("Ann", "Bo").do("Ann", c.Remove(2)).do("another", c.Sit("Bo"))
    assert list(names_at(night.table).values()) == ["Ann", "Bo (2)", "Bo"]
