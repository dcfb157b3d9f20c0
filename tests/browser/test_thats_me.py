"""Getting a seat back on another browser, and what the host sees of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, TV


@pytest.fixture
def ann(site, person):
    return person(SMALL_PHONE).open_table(site.url, "Ann")


@pytest.fixture
def bo(site, ann):
    """On the browser that he is about to lose."""
    return site.client().connect(ann.view["house"]["code"]).sit("Bo")


def card(person, title):
    return person.page.get_by_role("region", name=title)


def type_name(person, name):
    person.page.get_by_role("textbox", name="Your name").fill(name)
    person.press("Sit down")


def ask(person, name):
    """Returns the request's number, as the screen shows it."""
    type_name(person, name)
    person.press("That's me")
    return re.search(r"\d{3}", card(person, "Waiting for").inner_text())[0]


def stranger_asks(site, code, seat):
    stranger = site.client().connect(code).do("thats_me", seat=seat)
    stranger.wait_for(lambda view: view["you"].get("claim"))
    return stranger


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("locked", [False, True])
def test_the_host_lets_a_friend_back_in_with_one_tap(person, ann, bo, locked):
    ann.press("Menu")
    if locked:
        ann.press("Lock")
        bo.wait_for(lambda view: view["house"]["locked"])
    tv = person(TV).go(f"{ann.page.url}tv/")
    again = person().go(ann.page.url)
    number = ask(again, "bo")
    expect(card(again, "Waiting for Ann")).to_be_visible()

    request = ann.page.locator("[aria-live]").get_by_role("region", name="Is this Bo?")
    expect(request).to_contain_text(number)
    assert ann.violations() == again.violations() == []
    expect(tv.page.get_by_text("Is this")).to_have_count(0)
    ann.press("Let them in")
    expect(again.chips).to_contain_text("10,000")
    assert again.view["you"]["seat"] == bo.seat["id"]
    expect(request).to_have_count(0)

    again.press("Menu")
    again.press("Sign out my other browsers")
    bo.wait_for(lambda view: view["you"]["seat"] is None)
    expect(again.page.get_by_text("Only this browser")).to_be_visible()
    expect(again.button("Sign out my other browsers")).to_be_hidden()


def test_the_asker_can_take_it_back_hears_a_no_and_can_choose_another_name(person, ann, bo):
    again = person().go(ann.page.url)
    ask(again, "Bo")
    expect(ann.button("Let them in")).to_be_visible()
    again.press("Take it back")
    expect(ann.button("Let them in")).to_be_hidden()

    ask(again, "Bo")
    ann.press("Refuse")
    expect(card(again, "The answer was no")).to_be_visible()
    again.press("OK")
    expect(card(again, "The answer was no")).to_be_hidden()

    type_name(again, "Bo")
    again.press("That's me")
    too_soon = again.page.get_by_text("The answer was no. You can ask again")
    expect(too_soon).to_be_visible()

    type_name(again, "Bo")
    expect(card(again, "Are you Bo?")).to_contain_text("already called Bo")
    again.sit("Bob")
    expect(again.button("That's me")).to_be_hidden()


def test_a_lost_host_is_told_who_can_help_and_their_old_browser_does(person, ann):
    again = person().go(ann.page.url)
    ask(again, "Ann")
    expect(card(again, "Waiting for your old browser")).to_contain_text("the site’s operator")  # noqa: RUF001
    card(ann, "Is this you?").get_by_role("button", name="Let them in").click()
    again.press("Menu")
    expect(again.button("Pause")).to_be_visible()


def test_a_second_you_asks_by_renaming(person, ann, bo):
    second = person().go(ann.page.url).sit("Bo 2")
    second.press("Menu")
    second.page.get_by_label("Name at this table").fill("Bo")
    second.press("Rename")
    expect(card(second, "Are you Bo?")).to_contain_text("you leave the seat and chips")
    second.press("That's me")
    ann.press("Let them in")
    expect(second.button(f"Seat {bo.seat['number']}, yours")).to_be_visible()


def test_a_tap_meant_for_something_else_lets_nobody_in(site, person):
    ann = person(reduced_motion="reduce").stop_time().open_table(site.url, "Ann")
    bo = site.client().connect(ann.view["house"]["code"]).sit("Bo")
    first, second = (stranger_asks(site, bo.code, bo.seat["id"]) for _ in range(2))
    expect(card(ann, "Is this Bo?")).to_contain_text("1 more is waiting")
    expect(ann.button("Let them in")).to_be_in_viewport(ratio=1)
    ann.tap(ann.button("Let them in"))
    ann.pass_time(1000)
    ann.tap(ann.button("Refuse"))
    assert first.wait_for(lambda view: view["you"]["claim"]["refused"])["you"]["seat"] is None

    expect(card(ann, "Is this Bo?")).to_contain_text(str(second.view["you"]["claim"]["number"]))
    expect(ann.button("Refuse")).to_be_in_viewport(ratio=1)
    ann.tap(ann.button("Refuse"))  # The second half of a double tap.
    ann.pass_time(1000)
    ann.tap(ann.button("Let them in"))
    second.wait_for(lambda view: view["you"]["seat"] == bo.seat["id"])


def test_a_request_covers_no_squeeze_and_no_way_on(site, ann, bo):
    site.hurry()
    ann.press("Cut")
    bo.bet(banker=20).ready()
    ann.bet("Player")
    ann.press("Ready")
    ann.deal(4)
    expect(ann.button("Hand back")).to_be_visible()
    stranger_asks(site, bo.code, bo.seat["id"])
    ann.button("Let them in").hover()  # Waits for the card to come to rest.
    squeezes = ann.page.get_by_role("group", name="Squeeze")
    for size in SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, DESKTOP:
        ann.resize(size)
        expect(ann.button("Let them in")).to_be_in_viewport(ratio=1)
        for wanted in squeezes.first, squeezes.last, ann.button("Hand back"), ann.button("Menu"):
            assert not overlap(card(ann, "Is this Bo?"), wanted), (size, wanted)
