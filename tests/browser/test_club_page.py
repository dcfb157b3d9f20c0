"""A club's page between nights."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import SMALL_PHONE
from tests.rig.client import play_until


@pytest.fixture
def club(site, person):
    """Its link, its host and a member, after half a match that Ann won."""
    ann, bo = players = site.table("Ann", "Bo", match_coups=12)
    site.stack("9H 2S KD 3C " * 6)
    ann.do("name_club", name="Fridays").cut()
    link = f"{site.url}/c/{ann.view['house']['club']['code']}/"
    for coup in range(1, 7):
        for player, hand in (ann, "player"), (bo, "banker"):
            player.wait_for_step("betting", id=coup)
            player.bet(**{hand: 100}).ready()
        play_until(site, players, "betting")
    ann.send("close")
    people = person(SMALL_PHONE), person(SMALL_PHONE)
    for player, each in zip(players, people, strict=True):
        cookie = {"name": "guest", "value": player.cookies["guest"], "url": site.url}
        each.page.context.add_cookies([cookie])
    return link, *people


def test_whoever_waits_on_the_page_goes_on_to_the_table_when_the_host_opens_it(club):
    link, ann, bo = club
    for each in ann, bo:
        each.page.goto(link)
    expect(bo.page.get_by_role("table", name="Season 1")).to_contain_text(
        re.compile(r"1\s+Ann\s+1\s+1\s+2\s+2\s+Bo\s+1\s+0\s+1")
    )
    expect(bo.page.get_by_role("region", name="Last champion")).to_contain_text("Ann")
    assert bo.violations() == []
    ann.button("Open tonight").dblclick()
    expect(ann.settle().chips).to_contain_text("10,000")
    expect(bo.page).to_have_url(ann.page.url)


def test_the_host_renames_it_starts_a_season_and_replaces_its_link(club, person):
    link, ann, _ = club
    ann.page.goto(link)
    ann.page.get_by_text("Rename the club").click()
    ann.page.get_by_role("textbox").fill("W" * 40)
    ann.press("Rename")
    expect(ann.page.get_by_role("heading", level=1)).to_have_text("W" * 40)
    assert ann.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]
    ann.page.get_by_text("Start a new season").click()
    ann.press("Start season 2")
    ann.page.get_by_role("link", name="Season 1").click()
    expect(ann.page.get_by_role("row", name="Ann")).to_be_visible()
    ann.page.get_by_text("Replace the club").click()
    assert ann.violations() == []
    ann.press("Replace the link")
    expect(ann.page.get_by_role("status")).to_contain_text("The link is replaced")
    assert not ann.page.url.startswith(link)
