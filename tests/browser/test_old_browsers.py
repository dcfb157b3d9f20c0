"""Browsers at the floor get the table, and older ones a message."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import TV
from tests.browser.squeezing import deal_to

SINCE_CHROMIUM_94 = ("container-type", "dvh", "cqh", "@container")


def without(someone, features):
    """Misspells these in every style sheet, so that the browser knows them no better."""

    def misspell(route):
        styles = route.fetch().text()
        for feature in features:
            styles = styles.replace(feature, f"{feature}x")
        route.fulfill(body=styles, content_type="text/css")

    someone.page.route("**/*.css", misspell)
    return someone


@pytest.mark.parametrize(
    ("lacks", "page", "told"),
    [
        ((), "", False),
        (("container-type",), "", True),
        (("dvh",), "", True),
        (SINCE_CHROMIUM_94, "tv/", False),
        ((*SINCE_CHROMIUM_94, "scrollbar-gutter"), "tv/", True),
    ],
    ids=["today", "iOS 15", "Chrome 107", "Chromium 94 on a TV", "Chromium 93 on a TV"],
)
def test_a_browser_that_is_too_old_is_told_so(site, person, lacks, page, told):
    (ann,) = site.table("Ann")
    bo = without(person(TV), lacks).go(f"{site.url}/t/{ann.code}/{page}")
    in_sight = bo.page.evaluate("document.elementFromPoint(900, 500).textContent")
    assert ("too old" in in_sight) == told


def test_an_older_tv_has_six_rows_to_a_road_and_both_cards(site, person):
    ann = deal_to(person(), site, "9H 2S KD 3C")
    tv = without(person(TV), SINCE_CHROMIUM_94).go(f"{ann.page.url}tv/")
    expect(tv.page.locator(".squeeze-card:visible")).to_have_count(2)
    for road in tv.page.locator(".road").all():
        rows = road.locator("> span").bounding_box()["height"]
        assert rows == pytest.approx(road.bounding_box()["height"], abs=1)


def test_a_shout_is_seen_during_a_squeeze(site, person):
    ann = person()
    ann.page.add_init_script("delete Element.prototype.checkVisibility")
    deal_to(ann, site, "9H 2S KD 3C")
    tv = person(TV)
    tv.page.add_init_script("delete Element.prototype.checkVisibility")
    tv.go(f"{ann.page.url}tv/")
    bo = site.client().connect(ann.view["house"]["code"]).sit("Bo")
    bo.do("say", text="Monkey!", shout=True, token="a")
    expect(tv.page.locator(".bubble .words")).to_have_text("Monkey!")
    expect(ann.page.locator(".bubble", has_text="Monkey!")).to_be_visible()
