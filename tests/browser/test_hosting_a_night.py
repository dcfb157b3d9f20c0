"""The host's panel at a match, at the end of a night, and for a club."""

import pytest
from playwright.sync_api import expect

from tests.browser.menu import answer, field, note, unfold
from tests.browser.person import SMALL_PHONE


@pytest.fixture
def ann(site, person):
    return person(SMALL_PHONE).open_table(site.url, "Ann")


@pytest.fixture
def bo(site, ann):
    return site.client().connect(ann.view["house"]["code"]).sit("Bo")


def test_a_match_offers_only_what_can_still_change(ann, bo):
    ann.press("Menu")
    unfold(ann, "Settings")
    field(ann, "Minimum bet").fill("50")
    field(ann, "24 coups").check()
    for fixed in ("Minimum bet", "Maximum", "Starting chips", "Allow rebuys"):
        expect(field(ann, fixed)).to_have_count(0)
    ann.press("Save settings")
    expect(note(ann)).to_have_text("Saved.")
    assert bo.catch_up()["house"]["settings"]["match_coups"] == 24

    field(ann, "36 coups").check()  # The cut overtakes this choice.
    field(ann, "Quick").check()
    ann.press("Move on")
    expect(field(ann, "36 coups")).to_have_count(0)
    ann.press("Save settings")
    settings = bo.wait_for(lambda view: view["house"]["settings"]["pace"] == "quick")
    assert settings["house"]["settings"]["match_coups"] == 24
    unfold(ann, "Shoe, link")
    expect(ann.button("End the night")).to_be_visible()
    expect(ann.button("End the shoe")).to_be_hidden()


def test_ending_the_night_asks_first(ann, bo):
    ann.press("Cut")
    ann.press("Menu")
    unfold(ann, "Shoe, link")
    ann.press("End the night")
    answer(ann, "Cancel")
    ann.press("Lock")
    assert not bo.wait_for(lambda view: view["house"]["locked"])["house"]["finished"]
    ann.press("End the night")
    answer(ann, "End the night")
    assert not bo.wait_for(lambda view: view["house"]["finished"])["house"]["closed"]

    expect(ann.page.get_by_role("dialog", name="Menu")).to_be_hidden()
    ann.press("Menu")
    expect(ann.button("Close the table")).to_be_visible()
    expect(ann.button("End the night")).to_be_hidden()
    expect(ann.page.locator("summary", has_text="Settings")).to_be_hidden()


def test_naming_the_club_shows_its_link(site, ann, bo):
    ann.press("Menu")
    unfold(ann, "Club")
    expect(field(ann, "s link")).to_have_count(0)
    ann.press("Save name")
    expect(note(ann)).to_have_attribute("data-kind", "refusal")
    field(ann, "s name").fill("Fridays <b>")
    ann.page.keyboard.press("Enter")
    club = bo.wait_for(lambda view: view["house"]["club"])["house"]["club"]
    assert club["name"] == "Fridays <b>"
    expect(field(ann, "s link")).to_have_value(f"{site.url}/c/{club['code']}/")
    season = ann.page.get_by_role("link", name="See the season")
    expect(season).to_have_attribute("href", f"/c/{club['code']}/season/")
    assert ann.violations() == []
