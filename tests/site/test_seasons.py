"""A season's table, its champion and its past nights."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from table.ops.purge import purge
from table.records.seasons import last_champions, season_table
from table.ritual import commands as c
from tests.site.club import Fridays, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def fridays():
    return Fridays("Ann", "Bo", "Cy").go_home()


def lines(fridays, season=1):
    places = season_table(fridays.club, season)
    return [(each.place, each.name, each.points, each.nights, each.wins) for each in places]


def champions(fridays):
    return [result.name for result in last_champions(fridays.club)]


def test_points_add_up_and_equal_points_share_a_place(fridays):
    fridays.note_night(Ann=(1, 3), Bo=(2, 2), Cy=(3, 1))
    fridays.note_night(Bo=(1, 2), Ann=(2, 1))
    fridays.note_night(Cy=(1, 0), Ann=(2, 0))  # It ended before half-way.
    assert lines(fridays) == [(1, "Ann", 4, 2, 1), (1, "Bo", 4, 2, 1), (3, "Cy", 1, 1, 0)]
    assert champions(fridays) == ["Bo"]


def test_practice_players_neither_win_nor_hand_out_wins(fridays):
    fridays.note_night(Bot=(1, 0), Ann=(2, 2), Bo=(3, 1))
    fridays.note_night(Bot=(1, 0), Bo=(2, 1))
    assert lines(fridays) == [(1, "Ann", 2, 1, 1), (1, "Bo", 2, 2, 0)]
    assert champions(fridays) == ["Ann"]


def test_a_played_match_counts_and_outlasts_its_table():
    fridays = Fridays("Ann", "Bo").play_coups(6).go_home()
    page = fridays.browser("Bo").get(fridays.link)
    assert fridays.url("record/") in page.text
    purge(fridays.table)
    page = fridays.browser("Bo").get(fridays.link)
    assert ("/t/" in page.text, "6 of 12 coups" in page.text) == (False, True)
    assert lines(fridays) == [(1, "Ann", 1, 1, 1), (1, "Bo", 1, 1, 1)]
    assert "Last champions Ann · Bo" in words(page)


def test_a_new_name_keeps_its_points(fridays):
    fridays.note_night(Ann=(1, 2), Bo=(2, 1)).meet_again().do("Ann", c.Sit("Annie"))
    assert lines(fridays)[0] == (1, "Annie", 2, 1, 1)


def test_old_seasons_stay_readable(fridays):
    ann = fridays.note_night(Ann=(1, 2), Bo=(2, 1)).browser("Ann")
    for _ in range(2):
        ann.post(f"{fridays.link}new-season/", {"season": 1})
    page = ann.get(fridays.link)
    assert (fridays.club.season, "Nobody has scored" in page.text) == (2, True)
    assert "season/?season=1" in page.text
    assert "1 Ann 1 1 2 2 Bo 1 0 1" in words(ann.get(f"{fridays.link}season/?season=1"))


@pytest.mark.parametrize("season", ["0", "2", "x", "9" * 5000], ids=lambda text: text[:3])
def test_there_is_no_page_for_a_season_that_never_was(fridays, client, season):
    assert client.get(f"{fridays.link}season/?season={season}").status_code == 404


def test_five_hundred_nights_are_paged_and_cost_no_more_queries(fridays):
    ann, link, queries = fridays.browser("Ann"), fridays.link, []
    for nights in 1, 499:
        for _ in range(nights):
            fridays.note_night(Ann=(1, 3), Bo=(2, 2), Cy=(3, 1))
        with CaptureQueriesContext(connection) as made:
            page = ann.get(link)
        queries.append(len(made))
    assert queries[0] == queries[1]
    assert (page.text.count("A match of 12"), "1 Ann 500 500 1500" in words(page)) == (10, True)
    assert "50 of 50" in ann.get(f"{link}season/?page=50").text
