"""The podium's chart and awards, against a count made from the ledger's download."""

import csv
import io
import json
import re
from decimal import Decimal
from itertools import accumulate

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from table import play
from table.records.awards import feats_of
from table.records.standings import chips_over_time, gains_over_time
from table.ritual import commands as c
from tests.record.night import OPERATOR, Night
from tests.ritual.story import BANKER_NATURAL, PLAYER_NATURAL, TIE
from tests.site.club import Fridays
from tests.stored_story import StoredStory

pytestmark = pytest.mark.django_db

CARDS = {"P": PLAYER_NATURAL, "B": BANKER_NATURAL, "T": TIE}


class LinkedStory(StoredStory):
    """Its table's code is one that an address can hold."""

    def open(self, chosen):
        self.chance = play.CHANCE
        return super().open(chosen)


@pytest.fixture
def story(monkeypatch):
    """Plays those results, with each person making the same bet every time."""
    monkeypatch.setattr(LinkedStory, "patch", monkeypatch, raising=False)

    def tell(results, settings=None, **people):
        table = LinkedStory(*people, starting_chips=500_000)
        if settings:
            table.do(table.host, c.Configure(**settings))
        table.cut(" ".join(CARDS[result] for result in results))
        for _ in results:
            for name, bets in people.items():
                table.bet(name, **bets)
            table.play_coup()
        return table

    return tell


@pytest.fixture
def finish(read):
    return lambda table: json.loads(read(f"/t/{table.state.code}/record/finish.json"))


def given(finish):
    return {award["feat"]: (award["seats"], award["figure"]) for award in finish["awards"]}


def counted(ledger, people):
    """Each feat's leaders and figure, worked out another way."""
    rows = list(csv.DictReader(io.StringIO(ledger.removeprefix("\ufeff"))))
    figures = {"biggest_win": {}, "best_comeback": {}, "longest_run": {}}
    for person in people:
        own = [row for row in rows if row["person"] == str(person) and row["kind"] == "coup"]
        nets = [int(Decimal(row["amount"]) * 100) for row in own]
        story = "".join("W" if net > 0 else "L" for net in nets if net)
        figures["biggest_win"][person] = max(nets)
        figures["best_comeback"][person] = -min(accumulate(nets)) if sum(nets) > 0 else 0
        figures["longest_run"][person] = max(map(len, story.split("L")))
    return {
        feat: ([person for person in people if of[person] == max(of.values())], max(of.values()))
        for feat, of in figures.items()
    }


@pytest.mark.parametrize(("seed", "awards"), [(1, 2), (2, 3), (3, 1)])
def test_awards_agree_with_the_ledger_after_a_random_night(seed, awards, read, finish):
    night = Night("Ann", "Bo", "Cy", "Di", "Ed", starting_chips=30_000).play_at_random(seed, 25)
    night.do(OPERATOR, c.Remove(5)).do(OPERATOR, c.Close())
    expected = counted(read(night.url("record/ledger.csv")), [1, 2, 3, 4])
    least = {"biggest_win": 1, "best_comeback": 5_000, "longest_run": 3}

    found = {
        feat: (sorted(seats), figure) for feat, (seats, figure) in given(finish(night)).items()
    }
    assert found == {feat: best for feat, best in expected.items() if best[1] >= least[feat]}
    assert len(found) == awards


def test_a_tie_does_not_end_a_run_and_a_comeback_must_finish_ahead():
    assert feats_of([-70, 20, 0, 30, 40, -10]) == {
        "biggest_win": 40,
        "best_comeback": 70,
        "longest_run": 3,
    }
    assert feats_of([-70, 70])["best_comeback"] == 0


def test_awards_are_worded_for_the_podium_and_the_record(story, finish, read):
    table = story("BBPTPP", Ann={"player": 50}, Bo={"banker": 200}).do("Ann", c.EndNight())
    assert [(x["title"], x["seats"], x["detail"]) for x in finish(table)["awards"]] == [
        ("Biggest win", [2], "190 in one coup"),
        ("Best comeback", [1], "From 100 down"),
        ("Longest run", [1], "3 wins in a row"),
    ]
    assert "From 100 down" in read(f"/t/{table.state.code}/record/")


@pytest.mark.parametrize(
    ("results", "people", "feats"),
    [
        pytest.param("PPP", {"Ann": {"player": 50}, "Bo": {}}, [], id="no rival"),
        pytest.param("PPP", {"Ann": {"player": 50}, "Bo": {"player": 50}}, [], id="all alike"),
        pytest.param("BB", {"Ann": {"player": 50}, "Bo": {"player": 20}}, [], id="nobody won"),
        pytest.param(
            "PPP",
            {**dict.fromkeys("ABCD", {"player": 50}), "Ed": {"tie": 10}},  # noqa: RUF024
            [],
            id="a crowd",
        ),
        pytest.param(
            "BPP", {"Ann": {"player": 10}, "Bo": {"tie": 10}}, ["biggest_win"], id="too slight"
        ),
    ],
)
def test_no_award_is_hollow(story, finish, results, people, feats):
    table = story(results, **people)
    assert list(given(finish(table.do(table.host, c.EndNight())))) == feats


def test_there_is_no_finish_during_play_and_an_empty_one_without_play(client, finish):
    night = Night("Ann")
    assert client.get(night.url("record/finish.json")).status_code == 404
    assert finish(night.do("Ann", c.EndNight())) == {"chart": None, "awards": []}


def test_the_ledger_is_read_once_and_someone_removed_later_loses_their_awards(story, finish):
    table = story("PP", Ann={"player": 20}, Bo={"player": 90}, Cy={"tie": 10})
    table.do("Ann", c.EndNight())
    with CaptureQueriesContext(connection) as first:
        assert given(finish(table)) == {"biggest_win": ([2], 9_000)}
    asked_at_first = len(first)
    table.do("Ann", c.Remove(2))
    with CaptureQueriesContext(connection) as second:
        after = finish(table)
    assert len(second) == asked_at_first - 1
    assert given(after) == {"biggest_win": ([1], 2_000)}
    assert [line["seat"] for line in after["chart"]["lines"]] == [1, 3]


def test_an_open_ended_tables_chart_leaves_out_rebuys_and_gifts():
    night = Night("Ann", "Bo", starting_chips=30_000).play_at_random(1, 20).sit("Cy")
    table = night.play_at_random(2, 3).do(OPERATOR, c.Close()).table
    assert table.ledger.filter(kind__in=["rebuy", "gift"]).exists()
    lines = gains_over_time(table, 3)
    for seat in table.seats.all():
        won = list(seat.ledger.filter(kind="coup").values_list("round__number", "amount"))
        for at, gain in lines[seat.id]:
            assert gain == sum(amount for coup, amount in won if coup <= at)


def test_the_record_of_a_match_names_its_winner_and_ranks_by_chips(story, read):
    table = story("PP", {"match_coups": 12}, Ann={"banker": 100}, Bo={"player": 300})
    address = f"/t/{table.state.code}/record/"
    assert "won the match" not in read(address)

    table.do("Ann", c.EndNight())
    page = read(address)
    assert "A match of 12 coups · 2 played" in page
    assert "Bo</bdi> won the match" in page
    assert re.findall(r'class="net">(.*?)<', page) == ["10,600", "9,800"]
    assert re.findall(r'<g data-colour="(\d+)" data-seat="(\d+)"', page) == [("0", "1"), ("1", "2")]


def test_a_matchs_chart_starts_from_its_own_stacks():
    night = Night("Ann", "Bo", starting_chips=30_000).do("Ann", c.Configure(match_coups=12))
    lines = chips_over_time(night.play_coup().table, 2)
    assert [line[0] for line in lines.values()] == [(0, 1_000_000)] * 2


def test_a_closed_table_shows_the_way_to_its_season_to_members_only():
    night = Fridays("Ann", "Mal").do("Ann", c.Remove(2)).go_home()
    pages = {name: night.browser(name).get(night.url("")).text for name in ("Ann", "Mal", "Wil")}
    assert [name for name, page in pages.items() if night.link in page] == ["Ann"]
