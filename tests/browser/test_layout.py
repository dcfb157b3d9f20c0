"""A full table fits every screen, and is accessible, at every step."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.full_table import LONG_NAMES, every_step, seat_friends
from tests.browser.person import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, TV

LAPTOP = (1366, 700)
SMALL_TV = (960, 540)  # A full HD screen that counts two of its pixels as one.
IPHONES = ((390, 664), (375, 635))  # What Safari's bars leave.
SIZES = (SMALL_PHONE, *IPHONES, PHONE, PHONE_ON_ITS_SIDE, LAPTOP, DESKTOP, TV)
MISFITS = Path(__file__).with_name("misfits.js").read_text()


def full_table(site, person, size=PHONE):
    host = person(size, reduced_motion="reduce").open_table(site.url, "Wolfgang Amadeus Moz")
    return host, seat_friends(site, host, LONG_NAMES[:13])


def misfits(someone, sizes=SIZES):
    found = []
    for size in sizes:
        someone.resize(size)
        found += [f"{size}: {misfit}" for misfit in someone.page.evaluate(MISFITS)]
    return found


def assert_none(found):
    report = "\n".join(f"{step}: {fault}" for step, faults in found.items() for fault in faults)
    assert not report, report


def test_nothing_scrolls_overlaps_or_is_cut_off(site, person):
    host, friends = full_table(site, person)
    tv = person(TV, reduced_motion="reduce").go(f"{host.page.url}tv/")
    found = {}
    for step in every_step(site, host, friends):
        tv.at_step(host.page.locator(".salon").get_attribute("data-step"))
        found[step] = misfits(host) + misfits(tv, [TV, SMALL_TV])
        if step.startswith("watch"):
            assert tv.page.locator(".squeeze-card").first.bounding_box()["width"] >= 150
        if step.startswith("squeeze"):
            for size in (SMALL_PHONE, *IPHONES, PHONE):
                host.resize(size)
                card = host.page.get_by_role("group", name="Squeeze").first.bounding_box()
                assert card["width"] >= 280
                assert 24 <= card["x"] <= size[0] - card["width"] - 24, "A drag there means Back"
    found["newcomer"] = misfits(person(reduced_motion="reduce").go(host.page.url))
    assert_none(found)
    tv.resize(PHONE)
    expect(tv.page.get_by_text(f"{host.page.url}tv/")).to_be_visible()


def test_a_large_default_font_fits_and_a_panel_follows_it(site, person):
    host, friends = full_table(site, person)
    devtools = host.page.context.new_cdp_session(host.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    assert_none({step: misfits(host) for step in every_step(site, host, friends)})
    host.resize(PHONE)
    host.press("Menu")
    expect(host.page.get_by_text("The croupier speaks")).to_have_css("font-size", "24px")


def test_axe_finds_nothing_at_any_step(site, person):
    host, friends = full_table(site, person)
    found = {}
    for step in every_step(site, host, friends):
        found[step] = host.violations()
        if step in ("betting", "squeeze", "result"):
            host.resize(DESKTOP)
            found[f"{step}, desktop"] = host.violations()
            host.resize(PHONE)
    found["newcomer"] = person(reduced_motion="reduce").go(host.page.url).violations()
    found["tv"] = person(TV, reduced_motion="reduce").go(f"{host.page.url}tv/").violations()
    assert_none(found)


def test_axe_finds_nothing_in_the_panels_or_on_a_stopped_table(site, person):
    (host,) = site.table("Ann", wagers=["big", "small", "lucky_six", "player_pair"])
    host.cut().do("say", text="Good luck", token="a")
    bo = person(reduced_motion="reduce").go(f"{site.url}/t/{host.code}/").sit("Bo")
    for panel in ("Invite", "Menu", "More bets", "Table talk"):
        bo.press(panel)
        expect(bo.page.get_by_role("dialog")).to_be_visible()
        assert bo.violations() == [], panel
        bo.page.keyboard.press("Escape")

    host.do("pause", on=True)
    expect(bo.button("The table is paused")).to_be_visible()
    assert bo.violations() == []
    host.do("close")
    expect(bo.connection).to_have_text("Closed")
    assert bo.violations() == []
    bo.page.get_by_role("link", name="See the night").click()
    expect(bo.page).to_have_url(f"{site.url}/t/{host.code}/record/")
