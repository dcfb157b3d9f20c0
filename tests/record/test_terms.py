"""The rules page and the record give the terms that were in force, and what came of each bet."""

import re

import pytest

from table.models import Bet
from table.ritual import commands as c
from table.rules import shoe
from tests.record.night import OPERATOR, Night
from tests.rig.stacking import stacked

pytestmark = pytest.mark.django_db


def words(page):
    return " ".join(re.sub("<[^>]*>", "", page).split())


def offered(page):
    return re.findall(r'<h3 class="for-(\w+)"', page.partition("<details>")[0])


def rules_link(page):
    return re.search(r'href="([^"#]+)[^"]*">Rules<', page)[1]


def test_the_rules_keep_the_limits_and_side_bets_of_the_coup_in_progress(read):
    night = Night("Ann", wagers=("big",)).bet("Ann", banker=10)
    night.do(OPERATOR, c.Configure(min_bet=5000, max_side_bet=9000, wagers=("small",)))
    page = read(night.url("rules/"))
    assert "from 10 to 5,000 on Player or Banker, and up to 500 on" in page
    assert offered(page) == ["player", "banker", "tie", "big"]
    assert "change from the next coup" in page

    page = read(night.play_coup().url("rules/"))
    assert "from 50 to 5,000 on Player or Banker, and up to 90 on" in page
    assert offered(page) == ["player", "banker", "tie", "small"]
    assert "next coup" not in page


def test_an_ended_shoe_links_to_what_it_paid(read):
    night = Night("Ann", wagers=("big",)).bet("Ann", big=10).play_coup()
    night.do(OPERATOR, c.Configure(wagers=("small",))).play_coup().end_shoe()
    night.do(OPERATOR, c.Configure(decks=6, tie_pays=9, banker_pays="half_on_six", wagers=()))
    first, second = (read(rules_link(read(night.url(f"record/shoe-{n}/")))) for n in (1, 2))
    assert ("With 8 decks" in first, "0.95 to 1" in first) == (True, True)
    assert ("With 6 decks" in second, "0.95 to 1" in second) == (True, False)
    assert "What shoe 1 paid" in first
    assert offered(first) == ["player", "banker", "tie", "big", "small"]


def test_a_closed_table_promises_no_next_shoe(read):
    night = Night("Ann").bet("Ann", banker=10).do(OPERATOR, c.Configure(decks=6, min_bet=5000))
    assert "the next" not in read(night.do(OPERATOR, c.Close()).url("rules/")).split('"bets"')[1]


@pytest.mark.parametrize("number", ["0", "2", "x", "²", "9" * 5000], ids=lambda text: text[:3])
def test_there_are_no_rules_for_a_shoe_that_never_was(client, number):
    assert client.get(Night("Ann").url(f"rules/?shoe={number}")).status_code == 404


def test_a_returned_stake_is_told_from_a_lost_one(read, monkeypatch):
    shuffled = shoe.shuffled
    monkeypatch.setattr(shoe, "shuffled", lambda *cut: stacked("9H 9S KD QC", shuffled(*cut)))
    night = Night("Ann", "Bo").bet("Ann", banker=20, tie=10, player_pair=15).bet("Bo", player=30)
    night.play_coup()
    for path in ("record/", "record/shoe-1/"):
        said = words(read(night.url(path)))
        assert "Ann Banker 20 (returned), Tie 10 (+80), Player pair 15 (lost) +65" in said
        assert "Bo Player 30 (returned) 0" in said


def test_an_ended_shoe_has_the_servers_verdict_and_the_way_to_your_own(read):
    night = Night("Ann").bet("Ann", banker=10).play_coup()
    assert "own check" not in read(night.url("record/shoe-1/"))
    said = words(read(night.end_shoe().url("record/shoe-1/")))
    assert "own check, this shoe checks out." in said
    assert "baccarat verify shoe-1.json" in said
    assert "pip install ." in said

    Bet.objects.update(net=700)
    said = words(read(night.url("record/shoe-1/")))
    assert "this shoe does not check out. Coup 1, seat 1: 10 on Banker should net" in said
    assert "checks out" not in said
