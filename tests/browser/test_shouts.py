"""Shouts and reactions float up in their sender's colour, and pile up."""

import json

from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, TV
from tests.rig.client import play_until


def react(someone, kind):
    someone.socket.send(json.dumps({"type": "react", "kind": kind}))
    someone.catch_up()


def overlap(a, b):
    sides = (("x", "width"), ("y", "height"))
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in sides)


def test_the_same_words_pile_up_and_then_go(site, person):
    ann, bo = site.table("Ann", "Bo")
    cy = person(reduced_motion="reduce").stop_time().go(f"{site.url}/t/{ann.code}/")
    react(ann, "blow")
    react(ann, "monkey")
    ann.do("say", text="", shout="monkey", token="1")
    react(bo, "monkey")
    react(bo, "monkey")
    bubble = cy.page.locator(".balloon")
    expect(bubble).to_have_text(["BAMonkey! \N{MULTIPLICATION SIGN}4"])
    name = cy.page.locator(".seat .name", has_text="Bo")
    colour = name.evaluate("element => getComputedStyle(element).backgroundColor")
    expect(bubble).to_have_css("background-color", colour)
    expect(cy.page.locator(".shout-news")).to_have_text("Ann: Monkey!")
    cy.pass_time(3000)
    expect(bubble).to_have_count(0)


def test_no_shout_covers_the_large_card(site, person):
    people = site.table("Ann", "Bo", "Cy", "Di")
    people[0].cut().bet(player=20)
    play_until(site, [someone.ready() for someone in people], "squeeze")
    for page, sizes in (("", (SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, DESKTOP)), ("tv/", (TV,))):
        screen = person(sizes[0], reduced_motion="reduce").stop_time()
        screen.go(f"{site.url}/t/{people[0].code}/{page}").pass_time(100)
        for someone, kind in zip(people, ("monkey", "three_sides", "bravo", "groan"), strict=True):
            react(someone, kind)
        bubbles, cards = map(screen.page.locator, (".balloon", ".squeeze-card:visible"))
        expect(bubbles).to_have_count(4)
        for width, height in sizes:
            screen.page.set_viewport_size({"width": width, "height": height})
            screen.pass_time(100)
            expect(bubbles.first).to_be_in_viewport(ratio=0.9)
            expect(cards.first).to_be_visible()
            for card in cards.all():
                assert not overlap(bubbles.first.bounding_box(), card.bounding_box()), width
