"""What a bettor can see without leaving the table."""

import re

import pytest
from playwright.sync_api import expect

from table.rules.wagers import WAGERS
from tests.browser.person import DESKTOP, PHONE_ON_ITS_SIDE, SMALL_PHONE
from tests.rig.client import play_until

PLAYER_WINS = "9H 2S KD 3C"


@pytest.fixture
def friends(site):
    site.stack(PLAYER_WINS)
    ann, cy = site.table("Ann", "Cy", wagers=list(WAGERS))
    return ann.cut(), cy


def play_a_coup(site, friends, bo, step="betting"):
    """Ann wins 500, Bo 100, and Cy loses 20."""
    ann, cy = friends
    bo.bet("Player", chip="100")
    bo.press("Ready")
    ann.wait_for(lambda view: view["coup"]["ready"])
    cy.bet(banker=20).ready()
    play_until(site, [ann.bet(player=500).ready(), cy], step)
    bo.at_step(step)


def test_your_place_and_the_last_result_are_in_sight_and_standings_open_in_place(
    site, person, friends
):
    bo = person(SMALL_PHONE).go(f"{site.url}/t/{friends[0].code}/").sit("Bo")
    expect(bo.button("Standings all level")).to_be_visible()
    limits = bo.page.get_by_text("Bets 10 to 5,000").filter(visible=True)
    expect(limits).to_be_in_viewport(ratio=1)
    play_a_coup(site, friends, bo)
    expect(bo.page.get_by_text("Last result: Player, 9 over 5")).to_be_in_viewport(ratio=1)
    for size in (DESKTOP, PHONE_ON_ITS_SIDE, SMALL_PHONE):
        bo.resize(size)
        expect(bo.button("2nd of 3 400 behind the leader")).to_be_in_viewport(ratio=1)
        expect(limits).to_be_in_viewport(ratio=1)

    bo.press("2nd of 3")
    rows = bo.page.get_by_role("dialog", name="Standings").locator("tbody tr")
    expect(rows).to_have_text(
        [re.compile(row, re.S) for row in ("1.*Ann.*10,500\\+500", "2.*Bo", "3.*Cy.*9,980.20")]
    )
    colours = rows.locator(".rank").evaluate_all(
        "all => all.map(one => getComputedStyle(one).backgroundColor)"
    )
    assert len(set(colours)) == 3
    assert bo.violations() == []

    bo.press("Close")
    friends[0].do("say", text="Hello", token="a")
    bo.press("Table talk")
    expect(bo.page.locator(".remarks [data-kind=talk] b")).to_have_css("color", colours[0])


def test_the_rules_open_in_place_and_say_what_the_table_pays(site, person, friends):
    bo = person().go(f"{site.url}/t/{friends[0].code}/")
    bo.press("Menu")
    bo.press("How to play")
    rules = bo.page.get_by_role("dialog", name="How to play")
    expect(rules.get_by_role("heading", name="Lucky six")).to_be_visible()
    expect(rules.get_by_role("img", name="Ace of spades")).to_be_visible()
    assert bo.violations() == []
    bo.page.keyboard.press("Escape")
    expect(bo.page.get_by_role("dialog")).to_have_count(0)
    assert len(bo.page.context.pages) == 1


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE_ON_ITS_SIDE, DESKTOP])
def test_side_bets_say_what_they_mean_and_leave_the_chips_and_undo_in_reach(
    site, person, friends, size
):
    bo = person(size).go(f"{site.url}/t/{friends[0].code}/").sit("Bo")
    bo.press("More bets")
    expect(bo.button("Small")).to_contain_text("Four cards are dealt")
    expect(bo.button("Small")).to_have_accessible_description("Four cards are dealt")
    bo.bet("Panda eight", chip="25")
    bo.bet("Small", chip="100")
    bo.press("Undo")
    friends[0].wait_for(lambda view: view["coup"]["bets"].get("3") == {"panda_eight": 2500})
    expect(bo.button("Ready")).to_contain_text("25 staked")
    bo.page.keyboard.press("Escape")
    expect(bo.button("Small")).to_be_hidden()
    expect(bo.button("More bets")).to_have_attribute("aria-expanded", "false")


WATCH_THE_PURSE = """() => {
    window.written = { counter: [], output: [] };
    for (const [part, selector] of [["counter", ".purse .counter"], ["output", ".purse output"]]) {
      const element = document.querySelector(selector);
      const note = () => written[part].push(element.textContent);
      new MutationObserver(note).observe(element, { childList: true });
    }
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_your_chips_count_up_and_a_screen_reader_hears_only_the_total(
    site, person, friends, motion
):
    bo = person(reduced_motion=motion).go(f"{site.url}/t/{friends[0].code}/").sit("Bo")
    bo.page.evaluate(WATCH_THE_PURSE)
    play_a_coup(site, friends, bo, "result")
    expect(bo.page.locator(".purse .counter")).to_be_empty()
    written = bo.page.evaluate("written")
    assert written["output"] == ["9,900", "10,100"]
    counted = [int(text.replace(",", "")) for text in written["counter"] if text]
    assert counted == sorted(counted)
    assert (counted[0] == 9900 and len(counted) > 2) if motion != "reduce" else not counted
