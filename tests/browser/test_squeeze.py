"""The squeeze, with real touch, mouse and pen events, judged by the pixels on the screen."""

import json

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.reading import is_glove, is_paper
from tests.browser.squeezing import (
    LEFT_EDGE,
    PART_WAY,
    Pointer,
    come_to_rest,
    comes_to_show,
    deal_to,
    eventually,
    glimpse,
    is_bent_part_way,
    large_cards,
    next_squeeze,
)

PAST_THE_MIDDLE = (0.68, 0.5)


def is_flat(seen):
    left_border = seen.share(is_paper, (0.015, 0.03), (0.1, 0.4))
    return left_border == 1 and seen.share(is_paper, (0.1, 0.9), (0.1, 0.9)) < 0.05


def peek(person, kind):
    """The large card with its long edge part-way up. It is then let go."""
    pointer = Pointer(person, kind).press(LEFT_EDGE).drag(PART_WAY)
    seen = comes_to_show(person, is_bent_part_way)
    pointer.let_go()
    return seen


def peek_at_hand(person, kind):
    first = peek(person, kind)
    person.press("Take up the other card")
    return first, peek(person, kind)


def on_to_banker(person):
    person.press("Hand back")
    expect(person.page.locator(".camp[data-side=banker][data-in-hand]")).to_be_visible()


def pip_rows(seen):
    """From the top row, 0, to the bottom one, 1."""
    heights = [y for _, y in seen.red_marks()]
    return [(y - heights[0]) / (heights[-1] - heights[0]) for y in heights]


@pytest.mark.parametrize("kind", ["touch", "mouse"])
def test_a_long_edge_shows_no_side_two_sides_three_sides_four_sides_or_a_frame(site, person, kind):
    ann = deal_to(person(has_touch=kind == "touch"), site, "3D 9D 5D KD  6D 8D 7D KD")
    # A page that times its frames as slow starts to paint another way, which shifts a few pixels.
    # So the cards' clock stands still. The buttons need theirs.
    ann.page.evaluate("""() => {
        const now = performance.now.bind(performance);
        performance.now = () => (new Error().stack.includes("/squeeze/") ? 0 : now());
    }""")
    three, five = peek_at_hand(ann, kind)
    on_to_banker(ann)
    nine, king = peek_at_hand(ann, kind)
    ann.press("Hand back")
    six, seven = peek_at_hand(next_squeeze(ann), kind)
    on_to_banker(ann)
    eight = peek(ann, kind)

    assert pip_rows(three) == []
    assert pip_rows(five) == [0, 1]
    assert pip_rows(seven) == pytest.approx([0, 1 / 2, 1], abs=0.02)
    assert pip_rows(nine) == pytest.approx([0, 1 / 3, 2 / 3, 1], abs=0.02)
    frame = king.frame_line()
    assert frame
    assert all(x < frame for x, _ in king.red_marks())
    assert [seen.frame_line() for seen in (three, five, seven, nine)] == [None] * 4
    for seen in (three, five, seven, nine, king):
        assert seen.share(is_glove, (0.42, 0.48), (0.04, 0.13)) > 0.8
        assert seen.share(is_glove, (0.42, 0.48), (0.87, 0.96)) > 0.8
    for seen in (six, eight):
        assert (
            max(high for _, high in ImageChops.difference(seen.image, seven.image).getextrema()) < 8
        )


def test_the_face_comes_up_the_right_way_round(site, person):
    """A queen has a pip in the top left of her frame, so the card's right edge brings it up."""
    ann = deal_to(person(), site, "QS 2S 9D 3C")

    def ink_near_the_ends(start, end, across):
        mouse = Pointer(ann, "mouse").press(start).drag(end)
        seen = glimpse(ann)
        mouse.let_go()
        return [1 - seen.share(is_paper, across, down) for down in ((0.1, 0.15), (0.85, 0.9))]

    top, bottom = ink_near_the_ends((0.98, 0.5), (0.46, 0.5), (0.66, 0.72))
    assert top > bottom + 0.4
    top, bottom = ink_near_the_ends(LEFT_EDGE, (0.54, 0.5), (0.28, 0.34))
    assert bottom > top + 0.4


def test_a_newcomer_sees_the_bend_but_no_face_and_the_squeezer_keeps_it(site, person):
    ann = deal_to(person(has_touch=True), site, "9D 2S 7H 3C")
    finger = Pointer(ann, "touch").press(LEFT_EDGE).drag(PART_WAY)

    ben = person().go(ann.page.url).sit("Ben")
    assert comes_to_show(ben, is_bent_part_way).red_marks() == []
    eventually(lambda: len(ann.view["seats"]) == 2)
    assert len(glimpse(ann).red_marks()) == 4
    expect(ben.page.get_by_role("group", name="Squeeze")).to_have_count(0)

    finger.drag(PAST_THE_MIDDLE).let_go()
    expect(ben.page.locator(".squeeze-aside").get_by_text("Seen")).to_be_visible()
    expect(ben.card("Nine of diamonds")).to_have_count(0)
    assert not any(f'"{face}"' in text for text in ben.received for face in ("9D", "7H"))
    bends = [message for message in map(json.loads, ben.received) if message["type"] == "bend"]
    assert {key for bend in bends for key in bend} == {
        "type",
        "coup",
        "card",
        "turn",
        "grip",
        "pull",
    }


@pytest.mark.parametrize("kind", ["touch", "pen"])
def test_a_card_springs_back_until_it_is_pulled_past_the_middle(site, person, kind):
    ann = deal_to(person(has_touch=True), site, "9D 2S 7H 3C")
    peek(ann, kind)
    comes_to_show(ann, is_flat)
    expect(ann.card("Nine of diamonds")).to_have_count(0)

    Pointer(ann, kind).press((0.98, 0.98)).drag((0.15, 0.3)).let_go()
    expect(ann.card("Nine of diamonds").first).to_be_visible()
    eventually(lambda: ann.view["coup"]["cards"][0]["looked"])
    ann.page.reload()
    expect(ann.page.locator(".squeeze").get_by_role("img", name="Nine of diamonds")).to_be_visible()
    expect(ann.card("Seven of hearts")).to_have_count(0)


def test_a_touch_that_the_system_takes_away_opens_nothing(site, person):
    ann = deal_to(person(has_touch=True), site, "9D 2S 7H 3C")
    finger = Pointer(ann, "touch").press(LEFT_EDGE).drag(PAST_THE_MIDDLE)
    finger.send("touchCancel", None, PAST_THE_MIDDLE)
    comes_to_show(ann, is_flat)
    expect(ann.card("Nine of diamonds")).to_have_count(0)


def test_a_turned_card_fits_and_offers_its_long_edge_from_below(site, person):
    ann = deal_to(person(SMALL_PHONE), site, "6D 2S 7H 3C")
    ben = person().go(ann.page.url)
    ann.press("Turn")
    Pointer(ann, "mouse").press((0.5, 0.98)).drag((0.5, 0.5))

    box = large_cards(ann).bounding_box()
    assert box["width"] / box["height"] == pytest.approx(1.4, abs=0.01)
    assert 0 <= box["x"] <= SMALL_PHONE[0] - box["width"]
    heights = [y for _, y in glimpse(ann).red_marks()]
    assert heights == pytest.approx([heights[0]] * 3, abs=0.02)
    comes_to_show(ben, lambda seen: is_bent_part_way(seen, from_below=True))


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE])
def test_the_card_is_large_on_a_phone_and_dragging_moves_nothing_else(site, person, size):
    ann = deal_to(person(size, has_touch=True, is_mobile=True), site, "9D 2S 7H 3C")
    card = ann.page.get_by_role("group", name="Squeeze")
    come_to_rest(ann)
    before = card.bounding_box()
    assert before["width"] >= 280
    for button in ann.page.locator(".squeeze button:visible").all():
        assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44

    # A browser that starts to scroll or refresh cancels the pointer, and the card would drop.
    Pointer(ann, "touch").press((0.5, 0.02)).drag((0.5, 0.45), steps=8)
    comes_to_show(ann, lambda seen: seen.share(is_paper, (0.3, 0.7), (0.38, 0.42)) == 1)
    assert card.bounding_box() == before
    assert ann.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_both_cards_are_large_on_a_desktop_and_open_by_keyboard(site, person):
    ann = deal_to(person(DESKTOP, reduced_motion="reduce"), site, "9D 2S 7H 3C")
    cards = ann.page.get_by_role("group", name="Squeeze")
    expect(cards.get_by_role("img", name="Face-down card")).to_have_count(2)

    ann.button("Look at card 1").press("Enter")
    expect(ann.button("Look at card 2")).to_be_focused()
    ann.page.keyboard.press("Enter")
    expect(cards.get_by_role("img", name="Face-down card")).to_have_count(0)
    expect(ann.page.get_by_text("Seven of hearts. Now hand back")).to_be_focused()
    # Nine pips, and a figure and a small pip in each of two corners.
    comes_to_show(ann, lambda seen: len(seen.red_marks()) == 13)


def test_a_practice_player_is_seen_to_uncover_its_pips(site, person):
    site.stack("9D 9H 9H 9D")
    (host,) = site.table("Ann")
    host.do("add_bot", number=2).cut()
    ben = person()
    ben.page.clock.install()
    ben.go(f"{site.url}/t/{host.code}/")
    bot = next(seat["id"] for seat in host.view["seats"] if seat["bot"])
    ben.page.clock.pause_at(ben.page.evaluate("Date.now() / 1000") + 1)
    host.bet(banker=10).do("pass_shoe", coup=host.coup["id"]).ready()
    while (host.coup["step"], host.coup["awaited"]) != ("squeeze", bot):
        version = host.view["version"]
        site.advance(5)
        host.wait_for(lambda view, version=version: view["version"] > version)
    eventually(lambda: ben.page.clock.run_for(1) or large_cards(ben).count())

    ben.page.clock.run_for(2000)
    seen = comes_to_show(ben, lambda seen: seen.share(is_paper, (0.1, 0.9), (0.1, 0.9)) > 0.05)
    assert seen.red_marks()
    expect(ben.card("Nine of")).to_have_count(0)


def test_nothing_is_drawn_while_the_card_lies_still(site, person):
    ann = deal_to(person(), site, "9D 2S 7H 3C")
    peek(ann, "mouse")
    ann.page.evaluate(
        """() => {
            const { clearRect } = CanvasRenderingContext2D.prototype;
            CanvasRenderingContext2D.prototype.clearRect = function (...box) {
                window.quietFrames = 0;
                clearRect.apply(this, box);
            };
            window.quietFrames = 0;
        }"""
    )
    ann.page.wait_for_function("() => ++window.quietFrames > 30")


def test_a_touch_on_the_card_is_kept_from_the_browser_and_a_tap_on_a_button_is_not(site, person):
    """Safari would take the first for Back."""
    ann = deal_to(person(has_touch=True), site, "9H 2S KD 3C")
    ann.page.evaluate("addEventListener('touchstart', (e) => (window.kept = e.defaultPrevented))")
    Pointer(ann, "touch").press(LEFT_EDGE).let_go()
    assert ann.page.evaluate("window.kept") is True
    ann.button("Look at card 1").tap()
    expect(ann.button("Look at card 1")).to_be_disabled()
