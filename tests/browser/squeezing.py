"""A table at the moment of the squeeze, and a finger or a mouse to bend its cards with."""

from playwright.sync_api import expect

LEFT_EDGE = (0.02, 0.5)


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
