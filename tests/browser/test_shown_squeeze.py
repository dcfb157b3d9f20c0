"""Who sees a squeezed card's face, judged by the pixels on each screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import TV
from tests.browser.squeezing import (
    LEFT_EDGE,
    PART_WAY,
    Pointer,
    caption,
    come_to_rest,
    comes_to_show,
    glimpse,
    is_bent_part_way,
    table_at_the_squeeze,
)

CARDS = "7D 2S 9H 3C"


def pips(someone):
    """Where the red pips are on the large card, once it has settled, as x, y, x, y..."""
    come_to_rest(someone)
    return [length for mark in sorted(glimpse(someone).red_marks(), key=sum) for length in mark]


def comes_to_show_the_same_pips(watcher, squeezer):
    same = pytest.approx(pips(squeezer), abs=0.015)
    comes_to_show(watcher, lambda _: pips(watcher) == same)


def audience(someone):
    return someone.page.locator(".audience")


def test_an_open_squeeze_uncovers_the_same_pips_on_every_screen(site, person):
    _, ann, ben = table_at_the_squeeze(site, person, CARDS, squeeze="open")
    tv = person(TV).go(f"{ann.page.url}tv/")
    assert pips(ben) == []
    expect(ann.button("Show the table")).to_have_count(0)

    mouse = Pointer(ann, "mouse").press(LEFT_EDGE).drag(PART_WAY)
    comes_to_show(ann, lambda seen: len(seen.red_marks()) == 3)
    for watcher in (ben, tv):
        comes_to_show_the_same_pips(watcher, ann)
        expect(caption(watcher)).to_have_text("Three sides: 6, 7 or 8")
        assert "Seven of" not in watcher.page.locator("main").inner_html()

    mouse.drag((0.7, 0.5)).let_go()
    for watcher in (ben, tv):
        expect(watcher.card("Seven of diamonds")).to_be_visible()
        expect(watcher.card("Nine of hearts")).to_have_count(0)


def test_a_private_squeeze_uncovers_none_until_the_table_is_shown(site, person):
    _, ann, ben = table_at_the_squeeze(site, person, CARDS)
    ann.press("Turn")
    ben.press("Ask to see")
    expect(ann.page.get_by_role("status").filter(has_text="Ben asks to see")).to_be_visible()
    expect(audience(ann)).to_have_text("Only you see")

    Pointer(ann, "mouse").press((0.5, 0.98)).drag(PART_WAY)
    expect(caption(ann)).to_have_text("Three sides: 6, 7 or 8")
    ann.button("Show the table").focus()
    comes_to_show(ben, lambda seen: is_bent_part_way(seen, from_below=True))
    assert (len(pips(ann)), pips(ben)) == (6, [])
    expect(caption(ben)).not_to_contain_text("sides")

    expect(ann.button("Show the table")).to_be_enabled()
    ann.page.keyboard.press("Enter")
    comes_to_show_the_same_pips(ben, ann)
    expect(caption(ben)).to_have_text("Three sides: 6, 7 or 8")
    expect(audience(ann)).to_have_text("The table sees")
    expect(ann.page.get_by_text("Ben asks to see")).to_have_count(0)
    expect(ben.button("Ask to see")).to_be_disabled()


def test_a_card_that_was_looked_at_in_private_opens_when_it_is_shown(site, person):
    _, ann, ben = table_at_the_squeeze(site, person, CARDS)
    ann.press("Look at card 1")
    expect(ben.page.locator(".squeeze-aside").get_by_text("Seen")).to_be_visible()
    expect(ben.card("Seven of diamonds")).to_have_count(0)
    ann.press("Show the table")
    expect(ben.card("Seven of diamonds")).to_be_visible()
    expect(ben.card("Nine of hearts")).to_have_count(0)
