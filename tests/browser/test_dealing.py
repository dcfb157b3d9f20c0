"""Deal all, by its button and by one long swipe."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import SMALL_PHONE
from tests.browser.wire import Wire


@pytest.fixture
def dealer(site, person):
    ann = person(SMALL_PHONE)
    wire = Wire(ann.page)
    ann.stop_time().open_table(site.url, "Ann").press("Cut")
    expect(ann.button("Ready")).to_be_visible()
    ann.pass_time(1000)
    ann.bet("Player")
    expect(ann.button("Ready 10")).to_be_visible()
    ann.press("Ready")
    expect(ann.button("Deal all")).to_be_visible()
    return ann, wire


def swipe(someone, distance):
    box = someone.page.locator(".lip").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    someone.page.mouse.move(x, y)
    someone.page.mouse.down()
    someone.page.mouse.move(x - distance, y, steps=3)
    someone.page.mouse.up()


@pytest.mark.parametrize(
    "how", [lambda ann: ann.press("Deal all"), lambda ann: swipe(ann, 140)], ids=["button", "swipe"]
)
def test_one_gesture_deals_the_first_four_cards(site, dealer, how):
    ann, wire = dealer
    site.hurry()
    ann.pass_time(1000)
    how(ann)
    expect(ann.button("Hand back")).to_be_visible()
    assert (wire.count("deal_all"), wire.count("slide")) == (1, 0)


def test_a_short_swipe_deals_one_card_and_a_touch_none(dealer):
    ann, wire = dealer
    ann.pass_time(1000)
    for distance in (10, 90):
        swipe(ann, distance)
    expect(ann.button("Deal card for Banker")).to_be_visible()
    assert (wire.count("deal_all"), wire.count("slide")) == (0, 1)


def test_a_tap_meant_for_a_chip_does_not_deal_all(dealer):
    ann, wire = dealer
    ann.pass_time(200)
    ann.tap(ann.button("Deal all"))
    assert wire.count("deal_all") == 0
