"""The table before its first cut."""

import re

from playwright.sync_api import expect

from tests.browser.full_table import LONG_NAMES
from tests.browser.person import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, TV

OVERFLOW = "hall => [hall.scrollWidth - hall.clientWidth, hall.scrollHeight - hall.clientHeight]"


def lobby(someone):
    return someone.page.get_by_role("region", name="Lobby")


def names(someone):
    return lobby(someone).get_by_role("list", name="Who is here").locator("bdi")


def test_everyone_sees_who_has_come_the_game_and_who_starts_it(site, person):
    ann = person().open_table(site.url, "Ann")
    tv = person(TV).go(f"{ann.page.url}tv/")
    bo = person().go(ann.page.url).sit("<i>Bo")
    code = ann.view["house"]["code"]
    for screen in (ann, bo, tv):
        expect(names(screen)).to_have_text(["Ann", "<i>Bo"])
        expect(lobby(screen).get_by_role("img")).to_have_attribute("src", f"/t/{code}/qr.svg")
    expect(lobby(tv)).to_contain_text(f"{code[:3]}-{code[3:6]}-{code[6:]}")
    expect(lobby(tv)).to_contain_text("Just play, with no fixed end")
    expect(bo.page.get_by_role("radio")).to_have_count(0)
    expect(bo.button("Add a practice player")).to_have_count(0)

    ann.button("Add a practice player").dblclick()
    ann.page.get_by_role("radio", name="14 min match").check()
    for screen in (bo, tv):
        expect(lobby(screen)).to_contain_text("A match of about 14 minutes")
        expect(lobby(screen)).to_contain_text("most chips after 24 coups wins")
        expect(lobby(screen)).to_contain_text("Ann starts play")
        expect(names(screen)).to_have_count(3)
    assert ann.violations() + bo.violations() + tv.violations() == []

    ann.press("Cut")
    for screen in (ann, bo, tv):
        expect(screen.page.locator(".bar")).to_contain_text("Coup 1 of 24")
        expect(lobby(screen)).to_have_count(0)


def test_a_host_who_does_not_hold_the_shoe_is_told_who_starts(site, person):
    ann = person().open_table(site.url, "Ann")
    bo = site.client().connect(ann.view["house"]["code"]).sit("Bo")
    ann.press("Menu")
    ann.press("Stand up")
    ann.page.keyboard.press("Escape")
    expect(lobby(ann)).to_contain_text("Bo starts play")
    expect(names(ann)).to_have_text(["Bo"])
    ann.page.get_by_role("radio", name="7 min match").check()
    bo.wait_for(lambda view: view["house"]["settings"]["match_coups"] == 12)


def test_a_practice_card_bends_open_and_gives_way_to_the_game(site, person):
    [ann] = site.table("Ann")
    bo = person().go(f"{site.url}/t/{ann.code}/").sit("Bo")
    bo.press("Practise a bend")
    card, caption = lobby(bo).get_by_role("img"), lobby(bo).get_by_role("status")
    expect(card).to_have_accessible_name("Face-down card")
    box, mouse = card.bounding_box(), bo.page.mouse
    x, y = box["x"] + 4, box["y"] + box["height"] / 2
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 0.55 * box["width"], y, steps=4)
    expect(caption).to_have_text(re.compile("sides: |A frame: "))
    mouse.move(x + 1.1 * box["width"], y, steps=4)
    mouse.up()
    expect(caption).to_have_text(re.compile(r"^\w+ of \w+$"))
    expect(card).to_have_accessible_name(caption.inner_text())

    bo.press("Another card")
    expect(card).to_have_accessible_name("Face-down card")
    assert bo.violations() == []
    bo.press("Turn it over")
    expect(caption).to_have_text(re.compile(r"^\w+ of \w+$"))
    ann.cut()
    expect(lobby(bo)).to_have_count(0)
    expect(bo.button("Ready")).to_be_focused()


def test_a_full_lobby_fits_every_screen(site, person):
    ann = person(reduced_motion="reduce").open_table(site.url, "Ann")
    tv = person(TV, reduced_motion="reduce").go(f"{ann.page.url}tv/")
    code = ann.view["house"]["code"]
    friends = [site.client().connect(code).sit(name[:6]) for name in LONG_NAMES[:13]]
    ann.page.get_by_role("radio", name="21 min match").check()
    screens = [(ann, size) for size in (SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, DESKTOP)]
    for screen, size in [*screens, (tv, TV)]:
        expect(names(screen)).to_have_count(len(friends) + 1)
        expect(lobby(screen)).to_contain_text("36 coups")
        screen.resize(size)
        assert screen.page.locator(".lobby-hall").evaluate(OVERFLOW) == [0, 0], size
