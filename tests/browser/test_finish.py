"""The podium of a finished table, and its picture."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.finishing import as_client, expect_podium, play, verdict
from tests.browser.person import SMALL_PHONE, TV

MARKUP = "<b>Di</b> 🇫🇷"

# Keeps each text that a canvas is given.
WATCH_THE_PEN = """
    window.written = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        written.push(text);
        fillText.call(this, text, ...rest);
    };
"""


@pytest.fixture
def four(site):
    """Bo and Cy share first place, and Ann comes last."""
    people = site.table("Ann", "Bo", "Cy", MARKUP, name="Fridays")
    play(site, people, "PPP", [{"banker": 50}, {"player": 200}, {"player": 200}, {"player": 10}])
    return people


def test_the_podium_rises_from_third_to_first_on_a_phone_and_the_tv(site, person, four):
    host = four[0]
    ann = as_client(site, person(SMALL_PHONE), host)
    tv = person(TV).go(f"{ann.page.url}tv/")
    ann.press("Menu")
    host.do("end_night")

    for screen in ann, tv:
        expect(verdict(screen)).to_have_text("Bo and Cy share the win")
        expect_podium(screen, "Bo Cy 1 +600", f"{MARKUP} 3 +30")
        page = screen.page
        expect(page.get_by_role("list", name="The other places")).to_have_text(
            "4 Ann \N{MINUS SIGN}150"
        )
        expect(page.get_by_role("list", name="Awards")).to_contain_text("200 in one coup")
        expect(page.locator(".finish-chart polyline")).to_have_count(4)
    expect(verdict(ann)).to_be_focused()
    expect(ann.button("Play again")).to_be_in_viewport(ratio=1)
    expect(tv.page.get_by_text("Waiting for Ann to play again")).to_be_in_viewport()

    delay = "element => parseFloat(getComputedStyle(element).animationDelay)"
    first, third = (step.evaluate(delay) for step in ann.page.locator(".podium > li").all())
    assert third < first < verdict(ann).evaluate(delay)
    ink = "line => getComputedStyle(line).stroke"
    medal = "medal => getComputedStyle(medal).backgroundColor"
    winners_line = ann.page.locator(".finish-chart polyline").last
    assert winners_line.evaluate(ink) == ann.page.locator(".podium i").first.evaluate(medal)

    ann.page.emulate_media(reduced_motion="reduce")
    assert verdict(ann).evaluate(delay) == 0
    assert ann.violations() == []
    assert ann.page.locator(".finish-page").evaluate("e => e.scrollWidth <= e.clientWidth")

    host.do("remove", seat=2)
    expect(verdict(tv)).to_have_text("Cy wins the night")
    expect(tv.page.locator(".finish-chart polyline")).to_have_count(3)


def test_a_latecomer_gives_a_name_talks_and_finds_the_season(site, person):
    [host] = site.table("Ann")
    host.do("name_club", name="Fridays").do("end_night")
    wil = person().go(f"{site.url}/t/{host.code}/")
    expect(verdict(wil)).to_have_text("The night is over")
    expect(wil.page.get_by_text("No coup was played")).to_be_visible()
    expect(wil.button("Play again")).to_have_count(0)
    season = f"/c/{host.view['house']['club']['code']}/season/"
    expect(wil.page.get_by_role("link", name="See the season")).to_have_attribute("href", season)

    wil.press("Score sheets")
    expect(wil.page.get_by_role("radio", name="Proof")).to_be_visible()
    wil.page.keyboard.press("Escape")

    wil.page.get_by_role("textbox", name="Your name").fill("Wil")
    wil.press("Join in")
    wil.press("Table talk")
    wil.page.get_by_role("textbox", name="Say something").fill("Again!")
    wil.press("Send")
    assert host.wait_for(lambda view: view["talk"][-1]["kind"] == "talk")["talk"][-1]["seat"] == 2


def test_share_saves_a_picture_without_the_code_over_plain_http(site, person, four):
    code = four[0].do("close").code
    reader = person()
    reader.page.add_init_script(WATCH_THE_PEN)
    reader.go(f"{site.other_url}/t/{code}/")
    expect(reader.page.locator(".finish-chart")).to_be_visible()
    expect(reader.page.locator(".finish").get_by_text("The table is closed")).to_be_visible()
    with reader.page.expect_download() as saved:
        reader.press("Share")

    assert saved.value.suggested_filename == "baccarat.png"
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    written = reader.page.evaluate("written")
    assert {
        "Fridays",
        "Bo and Cy share the win",
        MARKUP,
        "\N{MINUS SIGN}150",
        "Biggest win",
    } <= set(written)
    assert code not in re.sub(r"\W", "", "".join(written))


def test_share_uses_a_share_sheet_and_saves_the_picture_if_that_fails(site, person):
    [host] = site.table("Ann")
    play(site, [host], "P", [{"player": 20}])
    ann = as_client(site, person(), host.do("end_night"))
    expect(verdict(ann)).to_have_text("Ann beats the house")
    saved = []
    ann.page.on("download", lambda download: saved.append(download))
    ann.page.evaluate("""() => {
        const outcomes = ["AbortError", "NotAllowedError"];
        window.offered = [];
        navigator.canShare = () => true;
        navigator.share = async ({ files, ...rest }) => {
            offered.push([files[0].type, rest]);
            throw new DOMException("", outcomes.shift());
        };
    }""")

    ann.press("Share")
    expect(ann.button("Share")).to_be_enabled()
    assert (ann.page.evaluate("offered"), saved) == ([["image/png", {}]], [])
    with ann.page.expect_download():
        ann.press("Share")
