"""A tap that was meant for one thing does not do another."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, TURN_MS
from tests.browser.wire import Wire


@pytest.fixture
def dealer(site, person):
    """Ann, whose clock the test holds, has backed Player and is about to deal."""
    ann = person()
    wire = Wire(ann.page)
    ann.stop_time().open_table(site.url, "Ann").press("Cut")
    ann.bet("Player")
    for move in ("Ready 10", "Deal card"):
        expect(ann.button(move)).to_be_visible()
        ann.pass_time(1000)
        if move != "Deal card":
            ann.press(move)
    return ann, wire


@pytest.mark.parametrize("by", ["finger", "keyboard"])
def test_drumming_on_deal_card_does_not_hand_back_unseen_cards(dealer, by):
    ann, wire = dealer
    big = ann.page.locator(".move")
    press = {"finger": lambda: ann.tap(big), "keyboard": lambda: big.press("Enter")}[by]
    for then in ("for Banker", "for Player", "for Banker", *["Hand back"] * 3):
        press()
        expect(big).to_contain_text(then)
        ann.pass_time(500)
    assert (wire.count("slide"), wire.count("hand_back")) == (4, 0)

    ann.pass_time(500)
    expect(big).to_be_enabled()
    press()
    ann.is_sent("turn")
    ann.pass_time(TURN_MS)
    ann.at_step("turn")


def test_a_tap_just_after_the_croupier_deals_for_you_does_not_hand_back(site, dealer):
    ann, wire = dealer
    for dealt in range(1, 5):
        site.advance(6)
        expect(ann.page.locator(".dealt")).to_have_count(dealt)
    expect(ann.button("Hand back")).to_be_visible()
    ann.pass_time(200)
    ann.tap(ann.button("Hand back"))
    assert wire.count("hand_back") == 0


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE, PHONE_ON_ITS_SIDE, DESKTOP])
def test_the_banker_box_takes_a_bet_from_whoever_holds_the_shoe(site, person, size):
    ann = person(size).open_table(site.url, "Ann")
    ann.press("Cut")
    expect(ann.button("Pass the shoe")).to_be_visible()
    passing = ann.button("Pass the shoe").bounding_box()
    for hand in ann.page.locator(".hand").all():
        assert passing["y"] + passing["height"] <= hand.bounding_box()["y"]
    ann.tap(ann.page.get_by_role("region", name="Banker hand"))
    expect(ann.page.locator(".seat[data-you]")).to_contain_text("holds the shoe, 10 on Banker")


@pytest.fixture
def host(site, person):
    """Ann, with her menu open and her clock held, and Bo."""
    ann = person(DESKTOP)
    wire = Wire(ann.page)
    ann.stop_time().open_table(site.url, "Ann")
    site.client().connect(ann.page.url.split("/")[-2]).sit("Bo")
    ann.press("Menu")
    ann.page.locator("summary", has_text="Bo").click()
    return ann, wire


def test_a_slow_double_tap_in_the_hosts_menu_counts_once(host):
    ann, wire = host
    for act, command, notice in [
        ("pause", "pause", "paused"),
        ("lock", "lock", "locked"),
        ("mute", "mute", "muted"),
        ("add-bot", "add_bot", "practice player"),
    ]:
        control = ann.page.locator(f"[data-act={act}]:visible")
        control.click()
        expect(ann.page.locator(".remarks p").last).to_contain_text(notice)
        ann.pass_time(400)
        ann.tap(control)
        assert wire.count(command) == 1, act
    ann.press("Resume")
    expect(ann.button("Pause")).to_be_visible()


def test_a_question_is_not_answered_by_the_tap_that_raised_it(host):
    ann, wire = host
    ann.press("Remove")
    yes = ann.page.get_by_role("alertdialog").get_by_role("button", name="Remove")
    ann.tap(yes)
    expect(yes).to_be_visible()
    assert wire.count("remove") == 0


def test_add_a_practice_player_stays_where_it_is(site, person):
    ann = person(DESKTOP).open_table(site.url, "Ann")
    ann.press("Menu")
    add, places = ann.button("Add a practice player"), []
    for people in (2, 3, 4):
        add.click()
        expect(ann.page.locator(".desk-person")).to_have_count(people)
        places.append(add.bounding_box())
    assert places == [places[0]] * 3


def test_selecting_text_out_of_a_panel_leaves_it_open(site, person):
    ann = person(DESKTOP).open_table(site.url, "Ann")
    ann.press("Invite")
    link, mouse = ann.page.get_by_role("textbox", name="Link"), ann.page.mouse
    link.hover()
    mouse.down()
    mouse.move(5, 400)
    mouse.up()
    expect(link).to_be_visible()
    mouse.click(5, 400)
    expect(link).to_be_hidden()


def test_a_line_sent_while_scrolled_back_comes_into_sight(site, person):
    friends = site.table("Ann", "Cy", "Di")
    for friend in friends:
        for line in range(5):
            friend.do("say", text="word " * 39, token=str(line))
    bo = person().go(f"{site.url}/t/{friends[0].code}/").sit("Bo")
    bo.press("Table talk")
    lines = bo.page.locator(".remarks p")
    lines.first.scroll_into_view_if_needed()
    expect(lines.last).not_to_be_in_viewport()
    bo.page.get_by_role("textbox", name="Say something").fill("Hello")
    bo.press("Send")
    expect(lines.filter(has_text="Hello")).to_be_in_viewport()
