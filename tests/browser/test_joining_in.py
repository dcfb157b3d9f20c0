"""Giving the cards to a friend, and blowing on them."""

import json

from playwright.sync_api import expect

from tests.browser.squeezing import LEFT_EDGE, Pointer, eventually, table_at_the_squeeze

CARDS = "7D 2S 9H 3C"


def test_the_cards_can_be_given_to_a_friend(site, person):
    _, ann, ben = table_at_the_squeeze(site, person, CARDS)
    ann.press("Give to a friend")
    choices = ann.page.get_by_role("dialog").get_by_role("button")
    expect(choices).to_have_text(["Hal", "Ben", "Keep the cards"])
    assert ann.violations() == []
    ann.press("Ben")
    expect(ann.page.locator(".squeezer")).to_have_text("Ben squeezes")
    expect(ann.page.get_by_role("group", name="Squeeze")).to_have_count(0)
    expect(ben.button("Give to a friend")).to_have_count(0)
    ben.press("Look at card 1")
    expect(ben.card("Seven of diamonds").first).to_be_visible()
    expect(ann.card("Seven of diamonds")).to_have_count(0)


def test_a_card_that_has_been_bent_cannot_be_given(site, person):
    _, ann, _ = table_at_the_squeeze(site, person, CARDS)
    expect(ann.button("Give to a friend")).to_be_enabled()
    Pointer(ann, "mouse").press(LEFT_EDGE).drag((0.1, 0.5)).let_go()
    expect(ann.button("Give to a friend")).to_be_disabled()


def test_holding_blows_in_the_blowers_colour_until_it_is_let_go(site, person):
    host, ann, ben = table_at_the_squeeze(site, person, CARDS)
    colour = next(seat["colour"] for seat in host.view["seats"] if seat["name"] == "Ben")
    blows = ann.page.get_by_role("status").filter(has_text="Ben blows")

    def puffs():
        host.catch_up()
        return sum(json.loads(text).get("kind") == "blow" for text in host.received)

    ben.button("Hold to blow").focus()
    keyboard, mouse = ben.page.keyboard, ben.page.mouse
    ben.page.locator(".squeeze-card").first.hover()
    for press, release in (
        (lambda: keyboard.down("Space"), lambda: keyboard.up("Space")),
        (mouse.down, mouse.up),
    ):
        enough = puffs() + 3
        press()
        eventually(lambda enough=enough: puffs() >= enough)
        expect(ann.page.locator(f".puff[data-colour='{colour}']").first).to_be_attached()
        expect(blows).to_be_visible()
        release()
        expect(blows).to_have_count(0)
