"""The rules page is true of a match, and of who squeezes and sees."""

import re

import pytest

from table.ritual import commands as c
from tests.record.night import OPERATOR, Night
from tests.site.club import words

pytestmark = pytest.mark.django_db


def test_a_match_has_its_own_limits_and_no_rebuys(client):
    night = Night("Ann", match_coups=12)
    for coups, stage in (0, "The first half"), (6, "Then"), (3, "The last three"):
        for _ in range(coups):
            night.play_coup()
        page = client.get(night.url("rules/"))
        assert re.findall(r'aria-current="true">\s*<th scope="row">([^<]+)', page.text) == [stage]
    said = words(page)
    assert "This match of 12 coups" in said
    assert "100 to 1,000 Then 200 to 2,500 The last three 500 to all that you have Secret" in said
    assert ("Bets run from" in said, "buy in again" in said) == (False, False)


def test_an_open_ended_table_says_that_it_is_no_match(client):
    said = words(client.get(Night("Ann").url("rules/")))
    assert ("not playing a match" in said, "Bets run from 10 to" in said) == (True, True)


@pytest.mark.parametrize(
    ("squeezers", "banker_hand"),
    [("biggest_bets", "biggest Banker bet"), ("in_turn", "backers take turns")],
)
def test_who_squeezes_and_sees_is_as_in_the_coup_in_play(client, squeezers, banker_hand):
    def found(page="rules/"):
        said = words(client.get(night.url(page)))
        return re.findall(f"holder of the shoe does|{banker_hand}|squeeze is \\w+", said)

    night = Night("Ann").bet("Ann", banker=10)
    night.do(OPERATOR, c.Configure(squeezers=squeezers, squeeze="open"))
    assert found() == ["holder of the shoe does", "squeeze is private"]
    night.play_coup()
    assert found() == [banker_hand, "squeeze is open"]
    night.play_coup().end_shoe().do(OPERATOR, c.Configure(squeezers="shoe", squeeze="private"))
    assert found("rules/?shoe=1") == [banker_hand, "squeeze is open"]
