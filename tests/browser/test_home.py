"""The pages before the table: home, moving a seat, and errors."""

import re

from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE_ON_ITS_SIDE, SMALL_PHONE
from tests.rig import inside


def test_a_friend_joins_by_code_and_finds_the_table_again(site, person, expected_errors):
    expected_errors.append("status of 400")
    [ann], bo = site.table("Ann"), person()
    bo.page.goto(site.other_url)
    code = bo.page.get_by_role("textbox", name="Table code")
    code.fill("abc")
    bo.press("Join")
    expect(code).to_have_accessible_description(re.compile("that one has 3"))
    assert bo.violations() == []
    code.fill(f" {ann.code[:4].lower()}-{ann.code[4:]} ")
    code.press("Enter")
    bo.settle().sit("Bo")

    bo.page.goto(site.other_url)
    expect(bo.page.get_by_role("textbox", name="Your name")).to_have_value("Bo")
    assert bo.violations() == []
    bo.page.get_by_role("link", name="hosted by Ann").click()
    expect(bo.chips).to_be_visible()


def test_a_double_tap_opens_one_table_and_no_request_gives_away_its_link(site, person):
    ann, referers = person(), set()
    ann.page.on("request", lambda request: referers.add(request.headers.get("referer")))
    ann.page.goto(site.url)
    ann.page.get_by_role("textbox", name="Your name").fill("Ann")
    ann.button("Open a table").dblclick()
    expect(ann.settle().chips).to_be_visible()
    assert site.call(inside.count_tables) == 1
    assert f"{site.url}/" in referers
    assert [referer for referer in referers if "/t/" in str(referer)] == []


def test_the_front_page_fits_every_screen(site, person):
    ann = person()
    ann.page.goto(site.url)
    for size in SMALL_PHONE, PHONE_ON_ITS_SIDE, DESKTOP:
        ann.resize(size)
        for name in "Play now", "Open a table", "Join":
            expect(ann.button(name)).to_be_in_viewport(ratio=1)
        assert ann.page.evaluate("document.documentElement.scrollWidth") == size[0]


def test_a_seat_moves_to_another_device_only_on_a_tap(site, person, expected_errors):
    expected_errors.append("status of 400")
    [ann], preview, phone = site.table("Ann"), person(), person()
    link = re.search(r'"link": "(.*?)"', ann.post(f"/t/{ann.code}/move/").read().decode())[1]
    preview.page.goto(link)
    assert preview.violations() == []
    phone.page.goto(link)
    phone.press("Move my seat here")
    expect(phone.settle().chips).to_contain_text("10,000")
    assert phone.page.url == f"{site.url}/t/{ann.code}/"
    ann.wait_for(lambda view: view["you"]["seat"] is None)
    preview.press("Move my seat here")
    expect(preview.page.get_by_role("alert")).to_contain_text("used or has expired")


def test_a_table_whose_link_was_replaced_is_listed_and_leads_nowhere(site, person):
    [ann] = site.table("Ann")
    bo = person().go(f"{site.url}/t/{ann.code}/").sit("Bo")
    bo.press("Menu")
    bo.press("Stand up")
    ann.wait_for(lambda view: len(view["seats"]) == 2 and view["seats"][1]["number"] is None)
    ann.do("replace_link", code=ann.code)
    bo.page.goto(site.url)
    tables = bo.page.get_by_role("region", name="Your tables")
    expect(tables).to_contain_text("Ask the host for the new link")
    expect(tables.get_by_role("link")).to_have_count(0)
    assert bo.violations() == []


def test_play_now_puts_a_card_in_hand_in_four_taps(site, person):
    ann = person()
    site.hurry()
    ann.page.goto(site.url)
    for tap in "Play now", "Player", "Ready", "Deal all":
        ann.press(tap)
    expect(ann.page.get_by_role("group", name="Squeeze").first).to_be_visible()
    assert ann.view["you"]["bets"] == {"player": 50_000}
    assert ann.view["you"]["faces"]
