"""One person in one browser, who finds everything by its accessible name."""

import json
import re
import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.services import wait_until

TURN_MS = 700  # How long the page holds back the news of a turned card.

PHONE = (390, 844)
SMALL_PHONE = (360, 640)
PHONE_ON_ITS_SIDE = (844, 390)
DESKTOP = (1440, 900)
TV = (1920, 1080)

# A name for loopback that is not "localhost", so that pages on it are not a secure context.
PLAIN_HOST = "table.test"

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def launch(playwright):
    """The Chromium on PATH, or else Playwright's own."""
    return playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, _BROWSERS)), None),
        args=[
            f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
            "--no-proxy-server",
            "--disable-gpu",  # Emulating one costs far more than drawing without it.
        ],
    )


class Person:
    def __init__(self, page):
        self.page = page
        self.received = []
        """The text of every socket message that this browser was sent."""
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def _hear(self, text):
        self.received.append(text)

    @property
    def view(self):
        """The newest of each part that has arrived."""
        self.page.evaluate("0")  # Lets Playwright deliver the events that are waiting.
        views = (m for m in map(json.loads, self.received) if m["type"] == "view")
        return {key: part for view in views for key, part in view.items()}

    def go(self, url):
        """Opens a table's page or its TV page, and waits for all of it."""
        self.page.goto(url)
        return self.settle()

    def stop_time(self):
        """Before `go`: the page's timers then run only by `page.clock.run_for`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        return self

    def settle(self):
        expect(self.page.locator("body[data-loaded]")).to_be_attached()
        expect(self.page.locator(".calls p").last).to_be_attached()
        return self

    def open_table(self, site_url, name):
        self.page.goto(site_url)
        self.page.get_by_role("textbox", name="Your name").fill(name)
        self.press("Open a table")
        return self.settle()

    def sit(self, name):
        self.page.get_by_role("textbox", name="Your name").fill(name)
        self.press("Sit down")
        expect(self.chips).to_be_visible()
        return self

    def button(self, name):
        """The button whose name starts with these words."""
        ending = "(,|$)" if name in ("Player", "Banker", "Tie") else ""
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}{ending}"))

    def press(self, name):
        self.button(name).click()

    def tap(self, control):
        """Puts a finger on the middle of it, whether or not it is ready for one."""
        box = control.bounding_box()
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def pass_time(self, milliseconds):
        """After `stop_time`."""
        self.page.clock.run_for(milliseconds)

    def bet(self, spot, chip=None):
        if chip:
            self.page.get_by_role("radio", name=f"{chip} chip", exact=True).check()
        self.press(spot)

    def deal(self, count=1):
        for _ in range(count):
            dealt = self.page.locator(".dealt:not([aria-hidden])")
            expect(self.button("Deal card")).to_be_enabled()
            before = dealt.count()
            self.press("Deal card")
            expect(dealt).to_have_count(before + 1)

    def card(self, name):
        return self.page.get_by_role("img", name=name)

    def hears(self, words):
        """Waits for the croupier to have said this."""
        expect(self.page.get_by_role("log", name="Croupier")).to_contain_text(words)

    def is_sent(self, step):
        """Waits for the socket to bring this step, whether or not the page shows it yet."""
        wait_until(lambda: self.view["coup"]["step"] == step, f"the {step} step to arrive")

    def at_step(self, step):
        expect(self.page.locator(".salon")).to_have_attribute("data-step", step)

    @property
    def chips(self):
        return self.page.get_by_role("status", name="Your chips")

    @property
    def connection(self):
        return self.page.get_by_role("status", name="Connection")

    @property
    def refusal(self):
        return self.page.locator(".refusal")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.next_frame()

    def next_frame(self):
        self.page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def violations(self):
        """What axe finds wrong with the page as it is now."""
        # To preload a shadow root's styles, axe would copy them inline, which the page forbids.
        options = {"resultTypes": ["violations"], "preload": False}
        found = Axe().run(self.page, options=options).response["violations"]
        return [(rule["id"], node["target"]) for rule in found for node in rule["nodes"]]
