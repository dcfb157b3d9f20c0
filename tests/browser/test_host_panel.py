"""The host's panel and the seat panel, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from table.ritual.commands import Configure, Pause
from tests.browser.menu import answer, field, note, unfold
from tests.browser.person import SMALL_PHONE
from tests.rig import inside


@pytest.fixture
def ann(site, person):
    """The host, with her menu open."""
    host = person(SMALL_PHONE).open_table(site.url, "Ann")
    host.press("Menu")
    expect(host.button("Pause")).to_be_visible()
    return host


@pytest.fixture
def bo(site, ann):
    return site.client().connect(ann.view["house"]["code"]).sit("Bo")


def test_the_host_runs_the_table_and_is_asked_before_what_cannot_be_undone(ann, bo):
    expect(ann.button("Pause")).to_be_in_viewport()
    ann.press("Pause")
    bo.wait_for(lambda view: view["house"]["paused"])
    ann.press("Resume")
    ann.press("Lock")
    bo.wait_for(lambda view: view["house"]["locked"] and not view["house"]["paused"])

    unfold(ann, "Shoe, link")
    ann.press("End the shoe")
    assert ann.violations() == []
    answer(ann, "End the shoe")
    expect(note(ann)).to_have_text("That shoe has not been cut yet.")
    ann.press("Move on")
    bo.wait_for_step("betting")
    ann.press("End the shoe")
    answer(ann, "End the shoe")
    bo.wait_for(lambda view: view["score"]["shoe"]["number"] == 2)

    ann.press("Replace the link")
    answer(ann, "Replace the link")
    bo.wait_for(lambda view: view["house"]["code"] != bo.code)
    ann.press("Close the table")
    answer(ann, "Cancel")
    ann.press("Unlock")
    assert not bo.wait_for(lambda view: not view["house"]["locked"])["house"]["closed"]
    ann.press("Close the table")
    answer(ann, "Close the table")
    bo.wait_for(lambda view: view["house"]["closed"])


def test_settings_keep_what_is_typed_explain_refusals_and_send_only_changes(site, ann, bo):
    unfold(ann, "Settings")
    field(ann, "Maximum bet").fill("1,5")
    field(ann, "Lucky six").check()
    site.call(inside.play_as_operator, "olga", Configure(min_bet=2500, max_bet=70000))
    expect(field(ann, "Minimum bet")).to_have_value("25")
    expect(field(ann, "Maximum bet")).to_have_value("1,5")
    ann.press("Save settings")
    expect(note(ann)).to_contain_text("Maximum bet: type a whole number")
    field(ann, "Maximum bet").fill("20")
    ann.press("Save settings")
    expect(note(ann)).to_have_text("The maximum bet cannot be less than the minimum bet.")
    assert ann.violations() == []

    field(ann, "Maximum bet").fill("1 000")
    field(ann, "Table name").fill("Salon")
    field(ann, "Relaxed").check()
    field(ann, "Player pair").last.uncheck()
    field(ann, "Allow rebuys").uncheck()
    field(ann, "A tie pays").select_option("9 to 1")
    field(ann, "A Banker win pays").select_option("half_on_six")
    ann.press("Save settings")
    expect(field(ann, "Maximum bet")).to_have_value("1,000")
    assert bo.catch_up()["house"]["settings"] == {
        **{"name": "Salon", "pace": "relaxed", "rebuys": False, "decks": 8, "tie_pays": 9},
        **{"min_bet": 2500, "max_bet": 100_000, "max_side_bet": 50_000},
        **{"starting_chips": 1_000_000, "banker_pays": "half_on_six"},
        **{"match_coups": 0, "squeezers": "shoe", "squeeze": "private"},
        "wagers": ["player", "banker", "tie", "banker_pair", "lucky_six"],
    }
    field(ann, "Starting chips").fill("5")
    ann.press("Discard")
    expect(field(ann, "Starting chips")).to_have_value("10,000")


def test_the_host_looks_after_people(site, ann, bo):
    ann.press("Add a practice player")
    unfold(ann, "practice player")
    ann.press("Remove")
    bo.wait_for(lambda view: view["seats"][-1]["bot"] and view["seats"][-1]["removed"])

    cy = site.client().connect(bo.code).sit("Cy")
    unfold(ann, "Bo")
    field(ann, "Chips to give").fill("1,000")
    bo.do("sit", number=9)  # His row moves below Cy's while she types.
    expect(ann.page.locator(".desk-person").last).to_contain_text("Bo")
    ann.page.keyboard.press("Enter")
    bo.wait_for(lambda view: bo.seat["chips"] == 1_100_000)
    assert ann.violations() == []
    ann.press("Mute")
    bo.wait_for(lambda view: bo.seat["muted"])

    bo.disconnect()
    again = site.client().connect(bo.code).do("name", name="Bo again")
    ann.press("Hand over")
    answer(ann, "Hand over")
    again.wait_for(lambda view: view["you"]["seat"] == 2)

    unfold(ann, "Cy")
    ann.press("Remove")
    field(ann, "Replace the link").uncheck()
    field(ann, "Lock the table too").check()
    answer(ann, "Remove")
    cy.wait_for(lambda view: cy.seat["removed"] and view["house"]["locked"])

    unfold(ann, "Bo")
    ann.press("Make host")
    answer(ann, "Make host")
    again.wait_for(lambda view: view["house"]["host"] == 2)
    expect(ann.button("Pause")).to_be_hidden()


def test_a_player_renames_changes_seats_takes_over_and_moves_to_another_device(site, person):
    [host] = site.table("Ann")
    bo = person(SMALL_PHONE).go(f"{site.url}/t/{host.code}/").sit("Bo")
    bo.press("Menu")
    field(bo, "Name at this table").fill("ann")
    expect(bo.button("Pause")).to_be_hidden()
    bo.press("Rename")
    expect(bo.page.get_by_role("region", name="Are you Ann?")).to_contain_text("already called")
    field(bo, "Name at this table").fill("Zoë")
    bo.press("Seat 14, free")
    expect(bo.button("Seat 14, yours")).to_be_visible()
    expect(bo.button("Seat 1, Ann")).to_be_disabled()
    bo.press("Rename")
    host.wait_for(
        lambda view: (view["seats"][-1]["name"], view["seats"][-1]["number"]) == ("Zoë", 14)
    )
    bo.press("Stand up")
    host.wait_for(lambda view: view["seats"][1]["number"] is None)
    bo.press("Seat 5, free")

    host.disconnect()
    expect(bo.page.locator(".salon .tag", has_text="offline")).to_be_attached()
    site.advance(180)
    expect(bo.page.locator(".news")).to_contain_text("You can take over")
    bo.press("Take over as host")
    expect(bo.button("Pause")).to_be_visible()

    bo.press("Move to another device")
    expect(bo.page.get_by_role("img", name="QR code that moves your seat")).to_be_visible()
    assert bo.violations() == []
    tablet = site.client()
    tablet.get("/move/").close()
    tablet.post("/move/", token=field(bo, "Or send it").input_value().split("#")[1]).close()
    assert tablet.connect(host.code).seat["name"] == "Zoë"
    expect(bo.page.get_by_role("dialog")).to_have_count(0)
    bo.press("Menu")
    expect(bo.button("Give name")).to_be_visible()
    expect(bo.button("Stand up")).to_be_hidden()
    expect(field(bo, "Or send it")).to_have_count(0)


def test_removing_someone_makes_a_link_that_they_never_learn_and_shows_it(site, person, ann):
    cy = person().go(ann.page.url).sit("Cy")
    old = ann.view["house"]["code"]
    unfold(ann, "Cy")
    ann.press("Remove")
    expect(field(ann, "Replace the link")).to_be_checked()
    expect(field(ann, "Lock the table")).not_to_be_checked()
    answer(ann, "Remove")
    expect(ann.page.get_by_role("dialog")).to_have_accessible_name("Invite friends")
    expect(field(ann, "Link to this table")).not_to_have_value(re.compile(old))
    new = ann.view["house"]["code"]
    expect(field(ann, "Link to this table")).to_have_value(f"{site.url}/t/{new}/")
    expect(cy.page.get_by_text("This link no longer works")).to_be_visible()
    assert new not in "".join(cy.received)


def test_a_stand_in_is_offered_only_what_they_may_do(site, person):
    [host] = site.table("Ann")
    bo = person(SMALL_PHONE).go(f"{site.url}/t/{host.code}/").sit("Bo")
    cy = site.client().connect(host.code).sit("Cy")
    host.disconnect()
    cy.wait_for(lambda view: not view["seats"][0]["connected"])
    site.advance(180)
    bo.press("Menu")
    expect(bo.page.get_by_text("You would stand in")).to_be_visible()
    bo.press("Take over as host")
    expect(bo.page.get_by_role("heading", name="Standing in for Ann")).to_be_visible()
    unfold(bo, "Ann")
    expect(bo.button("Mute")).to_be_visible()
    expect(bo.button("Remove")).to_be_hidden()
    unfold(bo, "Cy")
    expect(bo.button("Remove")).to_be_visible()
    unfold(bo, "Shoe, link")
    expect(bo.button("Replace the link")).to_be_visible()
    expect(bo.button("Close the table")).to_be_hidden()
    expect(bo.button("End the night")).to_be_hidden()
    expect(bo.page.locator("summary", has_text="Club")).to_be_hidden()
    site.call(inside.play_as_operator, "olga", Pause(on=True))
    expect(bo.button("Resume")).to_be_disabled()
