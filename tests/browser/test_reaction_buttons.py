"""Whoever is not acting can call out to the table."""

import json

from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE_ON_ITS_SIDE, SMALL_PHONE
from tests.rig.client import play_until

BUTTONS = {"monkey": "Monkey!", "three_sides": "Three sides!", "bravo": "Bravo!", "groan": "Oh no!"}


def test_reactions_are_in_reach_from_ready_to_the_result(site, person):
    (ann,) = site.table("Ann")
    bo = person().go(f"{site.url}/t/{ann.cut().code}/").sit("Bo")
    expect(bo.button("Bravo!")).to_be_hidden()
    bo.press("Ready")
    expect(bo.button("Bravo!")).to_be_visible()
    ann.bet(player=20).ready()
    for step, kind in zip(("slide", "squeeze", "turn", "result"), BUTTONS, strict=True):
        play_until(site, [ann], step)
        bo.at_step(step)
        for size in (DESKTOP, PHONE_ON_ITS_SIDE, SMALL_PHONE):
            bo.resize(size)
            bo.button(BUTTONS[kind]).click(trial=True)
        bo.press(BUTTONS[kind])
        reaction = {"type": "react", "kind": kind, "seat": 2}
        ann.wait_for(lambda _, reaction=reaction: json.loads(ann.received[-1]) == reaction)

    bo.press("What the shouts mean")
    expect(bo.page.get_by_role("dialog")).to_contain_text("You want a picture card")
    assert bo.violations() == []


def test_the_chips_come_back_after_ready_for_whoever_wants_them(site, person):
    (ann,) = site.table("Ann")
    bo = person().go(f"{site.url}/t/{ann.cut().code}/").sit("Bo")
    bo.press("Ready")
    bo.press("Choose a chip")
    expect(bo.page.get_by_role("radio", name="10 chip")).to_be_focused()
    bo.bet("Tie", chip="25")
    bo.press("Ready 25")
    expect(bo.button("Bravo!")).to_be_visible()
