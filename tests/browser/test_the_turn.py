"""The large card turns over where it is, before anything is said about it."""

from playwright.sync_api import expect

from tests.browser.squeezing import (
    caption,
    come_to_rest,
    large_cards,
    on_to_the_third_card,
    table_at_the_squeeze,
)
from tests.rig.client import TURN

# Notes the stage's words at the moment that the large card is given its face.
WATCH_THE_FLIP = """() => {
    const stage = document.querySelector(".squeezing");
    const words = () => [...stage.querySelectorAll(".camp, .chances, .squeeze-hint, .ranks")]
        .map((part) => part.innerHTML).join();
    const before = words();
    window.flip = new Promise((done) => stage.addEventListener("animationstart", (event) => {
        if (event.animationName === "flip-up") done({ wordsChanged: words() !== before });
    }));
}"""


def test_a_third_card_turns_in_place_on_every_screen_and_then_is_called(site, person):
    host, ann, ben = table_at_the_squeeze(site, person, "2H 4S 2D 3C 4D")
    on_to_the_third_card(site, host, ann)
    places = []
    for someone in (ann, ben):
        expect(someone.page.locator(".ranks")).to_be_visible()
        come_to_rest(someone)
        places.append(large_cards(someone).bounding_box())
        someone.page.evaluate(WATCH_THE_FLIP)

    ann.press("Hand back")
    for someone, place in zip((ann, ben), places, strict=True):
        assert someone.page.evaluate("window.flip") == {"wordsChanged": False}
        expect(caption(someone)).to_contain_text("has 8")
        come_to_rest(someone)
        assert someone.card("Four of diamonds").bounding_box() == place
        expect(someone.page.locator(".ranks span:not([aria-hidden])")).to_have_text(["4"])
    site.advance(TURN)
    ben.hears("Player wins")
    expect(large_cards(ben)).to_have_count(0)


def test_a_hand_that_nobody_holds_is_turned_large_too(site, person):
    site.stack("9H 2S KD 3C")
    (host,) = site.table("Hal")
    ben = person().go(f"{site.url}/t/{host.code}/")
    host.cut().bet(banker=10).ready()
    for _ in range(4):
        host.take_turn()
    expect(large_cards(ben).get_by_role("img", name="Face-down card")).to_have_count(2)
    site.advance(1)
    for name in ("Nine of hearts", "King of diamonds"):
        expect(large_cards(ben).get_by_role("img", name=name)).to_be_visible()
    expect(caption(ben)).to_contain_text("natural 9")
