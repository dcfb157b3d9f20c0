"""Nothing on a page, or heard from it, gets ahead of the card."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE, TURN_MS, TV
from tests.browser.wire import Wire
from tests.rig.client import TURN, play_until
from tests.services import wait_until

# The chime of a win has oscillators, and the swish of a turning card has none.
LISTEN = """
    window.heard = [];
    speechSynthesis.speak = ({ text }) => heard.push(text);
    OscillatorNode.prototype.start = () => heard.push("a tone");
    OscillatorNode.prototype.stop = () => {};
    localStorage.voice = true;
"""
# Every word and name, seen or only read out, and the roads. The large card alone may change.
ALL_BUT_THE_CARD = """() => {
    const page = document.body.cloneNode(true);
    page.querySelectorAll(".squeeze, .clock").forEach((part) => part.remove());
    const all = (selector, read) => [...page.querySelectorAll(selector)].map(read);
    return [
      page.textContent.split(/\\s+/),
      all("[aria-label]", (part) => part.ariaLabel),
      all(".road", (road) => road.innerHTML),
      document.title,
      heard,
    ];
}"""


@pytest.fixture
def ann(site):
    """Player has 5 and draws a 2. Banker has 4, and will draw a 5 to win."""
    site.stack("2H 4S 3D KC 2C 5H")
    return site.table("Ann")[0].cut()


def at_the_last_card(site, ann, watcher):
    play_until(site, [ann.bet(player=50).ready()], "squeeze", card=6)
    wait_until(lambda: watcher.view["coup"] == ann.coup, "the last card to be dealt")
    watcher.pass_time(TURN_MS)
    watcher.hears("Card for the bank")


@pytest.mark.parametrize(("size", "path"), [(PHONE, ""), (DESKTOP, ""), (TV, "tv/")])
def test_the_page_says_nothing_until_the_card_has_turned(site, person, ann, size, path):
    bo = person(size)
    bo.page.add_init_script(LISTEN)
    bo.stop_time().go(f"{site.url}/t/{ann.code}/{path}")
    if not path:
        bo.sit("Bo").pass_time(1000)
        bo.bet("Banker", chip="500")
        bo.press("Ready")
        ann.wait_for(lambda view: view["coup"]["ready"])
    bo.page.get_by_role("heading", level=1).click()
    at_the_last_card(site, ann, bo)
    # Whatever was waiting to be read, or to fade, has now done so.
    bo.pass_time(4000)
    bo.pass_time(4000)
    before = bo.page.evaluate(ALL_BUT_THE_CARD)

    ann.take_turn()
    site.advance(TURN)
    bo.is_sent("result")
    bo.pass_time(TURN_MS - 1)
    assert bo.page.evaluate(ALL_BUT_THE_CARD) == before

    bo.pass_time(1)
    bo.hears("Banker wins")
    heard = bo.page.evaluate("heard")[len(before[-1]) :]
    assert heard[0] == "Banker draws a 5 and has 9."
    if not path:
        assert "a tone" in heard
        expect(bo.chips).to_have_text("10,475")


def test_a_page_that_opens_or_reconnects_at_a_turn_does_not_wait(site, person, ann):
    bo = person()
    wire = Wire(bo.page)
    play_until(site, [ann.bet(player=50).ready()], "turn")
    bo.stop_time().go(f"{site.url}/t/{ann.code}/").hears("Player has 5")

    wire.deaf.add(0)
    play_until(site, [ann], "turn", hand="banker")
    wire.drop()
    expect(bo.connection).to_have_text("Offline")
    bo.pass_time(200)
    bo.hears("Banker has 4")
