"""A table at the moment of the squeeze, and a finger or a mouse to bend its cards with."""

import time

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE
from tests.browser.person import PHONE
from tests.browser.reading import Glimpse, is_paper
from tests.rig.client import TURN

LEFT_EDGE = (0.02, 0.5)
PART_WAY = (0.5, 0.5)


def deal_to(person, site, cards):
    """Opens a table alone, and plays on until the Player hand is this person's to squeeze."""
    site.stack(cards)
    site.hurry()
    person.open_table(site.url, "Ann")
    person.press("Cut")
    return next_squeeze(person)


def next_squeeze(person):
    person.at_step("betting")
    person.bet("Player")
    person.press("Ready")
    person.deal(4)
    expect(large_cards(person).first).to_be_visible()
    return person


def large_cards(person):
    return person.page.locator(".squeeze-card:visible")


def glimpse(person):
    return Glimpse(person.page, large_cards(person).first.bounding_box())


def eventually(find):
    deadline = time.monotonic() + PATIENCE / 1000
    while not (found := find()):
        assert time.monotonic() < deadline, "It never happened"
    return found


def comes_to_show(person, condition):
    """Waits for the large card to look like this."""
    return eventually(lambda: condition(seen := glimpse(person)) and seen)


def is_bent_part_way(seen, from_below=False):
    if from_below:
        return seen.share(is_paper, (0.25, 0.75), (0.53, 0.6)) == 1
    return seen.share(is_paper, (0.42, 0.48), (0.25, 0.75)) > 0.95


def caption(person):
    return person.page.locator(".squeeze-hint")


def table_at_the_squeeze(site, person, cards, size=PHONE, **settings):
    """Ann, in a browser, has 500 on Player and its cards. Ben, in another, has 100 on Banker.

    The host, who has no browser, holds the shoe and has 25 on Tie.
    """
    site.stack(cards)
    (host,) = site.table("Hal", **settings)
    host.cut()
    ann, ben = (person(size).go(f"{site.url}/t/{host.code}/").sit(name) for name in ("Ann", "Ben"))
    for someone, spot, chip in ((ann, "Player", "500"), (ben, "Banker", "100")):
        someone.bet(spot, chip=chip)
        someone.press("Ready")
    host.wait_for(lambda view: len(view["coup"]["ready"]) == 2)
    host.bet(tie=25).ready()
    for _ in range(4):
        host.take_turn()
    for someone in (ann, ben):
        expect(large_cards(someone).first).to_be_visible()
    return host, ann, ben


def on_to_the_third_card(site, host, ann):
    ann.press("Hand back")
    host.wait_for_step("turn")
    site.advance(TURN)
    host.take_turn().wait_for_step("turn")
    site.advance(TURN)
    host.take_turn()
    expect(ann.page.get_by_role("group", name="Squeeze card", exact=True)).to_be_visible()


def come_to_rest(person):
    """Waits for the stage to stop arriving or turning, and for the card to be drawn sharp."""
    person.page.evaluate(
        """async () => {
            const frame = () => new Promise(requestAnimationFrame);
            await frame();
            const moving = document.getAnimations().filter(({ effect }) =>
                effect.target.matches(".squeezing, .squeeze *"));
            await Promise.allSettled(moving.map(({ finished }) => finished));
            const isRough = (curl) => curl.width < curl.offsetWidth - 1;
            const curls = ".is-bent:not(.is-open):not(.is-aside) canvas:last-child";
            do await frame();
            while ([...document.querySelectorAll(curls)].some(isRough));
        }"""
    )


class Pointer:
    """Real input events. Places are shares of the large card's box as it was when pressed."""

    def __init__(self, person, kind):
        self.person, self.kind = person, kind
        self.devtools = person.page.context.new_cdp_session(person.page)

    def press(self, place):
        come_to_rest(self.person)
        self.box = large_cards(self.person).first.bounding_box()
        self.send("touchStart", "mousePressed", place)
        return self

    def move(self, place):
        self.send("touchMove", "mouseMoved", place)

    def drag(self, to, steps=4):
        start = self.place
        for step in range(1, steps + 1):
            self.move([a + (b - a) * step / steps for a, b in zip(start, to, strict=True)])
        come_to_rest(self.person)
        return self

    def let_go(self):
        self.send("touchEnd", "mouseReleased", self.place)

    def send(self, touch_type, mouse_type, place):
        self.place = place
        point = {
            "x": self.box["x"] + place[0] * self.box["width"],
            "y": self.box["y"] + place[1] * self.box["height"],
        }
        if self.kind == "touch":
            points = [point] if touch_type in ("touchStart", "touchMove") else []
            event = {"type": touch_type, "touchPoints": points}
            self.devtools.send("Input.dispatchTouchEvent", event)
        else:
            event = {"type": mouse_type, "button": "left", "pointerType": self.kind, **point}
            self.devtools.send("Input.dispatchMouseEvent", event)
