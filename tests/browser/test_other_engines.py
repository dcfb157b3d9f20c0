"""A whole coup, and getting a seat back, on WebKit and on Firefox, with real clicks and drags."""

import json

import pytest

from tests.browser.engines import Firefox, WebKit
from tests.services import wait_until

# Wider than a phone, because WebKit's window can be no narrower than its toolbar.
UPRIGHT = (480, 860)


class Player:
    def __init__(self, engine):
        self.engine = engine

    def box(self, selector, words=""):
        """Waits for such an element with these words to be on top and at rest, and measures it."""
        find = f"""[...document.querySelectorAll({json.dumps(selector)})]
            .filter((element) => element.textContent.includes({json.dumps(words)}))
            .map((element) => [element, element.getBoundingClientRect()])
            .find(([element, {{ x, y, width, height }}]) =>
                element.contains(document.elementFromPoint(x + width / 2, y + height / 2)) &&
                !element.closest(".squeezing, dialog")?.getAnimations().length,
            )?.[1].toJSON()"""
        return wait_until(lambda: self.engine.evaluate(find), f"{selector} {words}", seconds=30)

    def reads(self, selector, words):
        text = f"document.querySelector({json.dumps(selector)})?.textContent ?? ''"
        wait_until(lambda: words in self.engine.evaluate(text), f"{words} in {selector}")

    def drag(self, box, *shares):
        """Presses, moves and lets go, at these shares of the way across the box."""
        y = round(box["y"] + box["height"] / 2)
        first, *rest = (
            {"type": "pointerMove", "x": round(box["x"] + share * box["width"]), "y": y}
            for share in shares
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.engine.perform({"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]})

    def press(self, selector, words=""):
        self.drag(self.box(selector, words), 0.5)

    def move(self, words):
        self.press(".move[data-open]:not([aria-disabled=true])", words)

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.engine.perform({"type": "key", "id": "keyboard", "actions": keys})


@pytest.fixture(
    params=[
        pytest.param(WebKit, marks=pytest.mark.needs("webkit", "xvfb")),
        pytest.param(Firefox, marks=pytest.mark.needs("firefox")),
    ]
)
def player(request, site):
    with request.param() as engine:
        engine.open(*UPRIGHT)
        yield Player(engine)


def test_a_whole_coup(site, player):
    site.stack("9H 2S KD 3C")
    site.hurry()
    player.engine.go(site.url)
    player.press("input[name=name]")
    player.type("ann")
    player.press("button", "Open a table")
    player.box("body[data-loaded]")

    player.press(".invite")
    assert player.box("dialog[open]")["top"] > 100, "The panel is stretched to the screen's height"
    player.press("dialog[open] .close button")

    player.move("Cut")
    player.press("[data-step=betting] .spot[data-wager=player]")
    player.move("Ready")
    for count in range(1, 5):
        player.move("Deal card")
        player.box(f"body:has(.cards .dealt:nth-child({(count + 1) // 2}))")
    for name in ("Nine of hearts", "King of diamonds"):
        card = player.box(".squeeze-slot:not(.is-looked) .squeeze-card")
        player.drag(card, 0.02, 0.2, 0.5, 0.8, 1.1)
        player.reads(".squeeze-hint", name)
    player.move("Hand back")
    player.reads(".calls", "The Banker hand")
    player.move("Hand back")
    player.reads(".calls", "Player wins")
    player.reads(".purse output", "10,010")


def test_a_seat_is_asked_for_and_a_request_is_answered_in_an_open_panel(site, player):
    [ann] = site.table("Ann")
    player.engine.go(f"{site.url}/t/{ann.code}/")
    player.box("body[data-loaded]")
    player.press("input[name=name]")
    player.type("Ann")
    player.press("button", "Sit down")
    player.press(".request [aria-disabled=false]", "That's me")
    [request] = ann.wait_for(lambda view: view["you"].get("to_answer"))["you"]["to_answer"]
    player.reads(".request", str(request["number"]))
    ann.do("vouch", claim=request["number"], allow=True)
    player.reads(".news", "You are in")

    player.press("[data-opens=menu]")
    third = site.client().connect(ann.code).do("thats_me", seat=1)
    player.press("dialog .request [aria-disabled=false]", "Let them in")
    third.wait_for(lambda view: view["you"]["seat"] == 1)
