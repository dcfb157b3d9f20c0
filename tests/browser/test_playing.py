"""One person's controls: the keyboard, the betting tools, the shoe, and company."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP
from tests.rig.client import RESULT, play_until
from tests.services import wait_until


def tab_to(someone, name, key="Tab"):
    for _ in range(40):
        if someone.button(name).and_(someone.page.locator(":focus")).count():
            return
        someone.page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {name}")


def test_a_coup_by_keyboard_alone(site, person):
    site.stack("9H 2S KD 3C")
    site.hurry()
    ann = person()
    keys = ann.page.keyboard
    ann.page.goto(site.url)
    while not ann.page.evaluate("document.activeElement.name === 'name'"):
        keys.press("Tab")
    keys.type("Ann\n")
    ann.settle()

    def enter(name):
        expect(ann.button(name)).to_be_enabled()
        expect(ann.button(name)).to_be_focused()
        keys.press("Enter")

    tab_to(ann, "Cut")
    enter("Cut")
    expect(ann.button("Ready")).to_be_enabled()
    tab_to(ann, "Banker", "Shift+Tab")
    keys.press("Tab")
    keys.press("ArrowRight")
    tab_to(ann, "Player", "Shift+Tab")
    keys.press("Space")
    expect(ann.button("Player")).to_have_accessible_name("Player, pays 1 to 1, your bet 25")
    tab_to(ann, "Ready")
    enter("Ready")
    for _ in range(4):
        enter("Deal card")
    for card in ("King of diamonds", "Three of clubs"):
        expect(ann.button("Hand back")).to_be_enabled()
        tab_to(ann, "Look at card 2", "Shift+Tab")
        keys.press("Enter")
        expect(ann.card(card)).to_be_visible()
        tab_to(ann, "Hand back")
        enter("Hand back")
    ann.hears("Player wins")
    expect(ann.chips).to_have_text("10,025")


@pytest.fixture
def betting(site, person):
    """Ann hosts over a bare socket, and Bo sits down in a browser, with betting open."""
    site.stack("2H 4S 3D 5C")
    (ann,) = site.table("Ann", starting_chips=100_000, wagers=["lucky_six"])
    ann.cut()
    return ann, person().go(f"{site.url}/t/{ann.code}/").sit("Bo")


def bets_become(ann, **chips):
    stakes = {wager: stake * 100 for wager, stake in chips.items()}
    ann.wait_for(lambda view: view["coup"]["bets"].get("2", {}) == stakes)


def test_undo_clear_double_repeat_and_the_drawer(site, betting):
    ann, bo = betting
    bo.bet("Banker")
    bo.press("More bets")
    bo.press("Lucky six")
    bo.press("Close")
    bo.press("Double")
    bets_become(ann, banker=20, lucky_six=20)
    bo.press("Clear")
    bets_become(ann)
    bo.press("Undo")
    bets_become(ann, banker=20, lucky_six=20)
    expect(bo.chips).to_have_text("960")

    bo.press("Ready")
    ann.wait_for(lambda view: view["coup"]["ready"])
    play_until(site, [ann.ready()])
    expect(bo.button("You lose 1")).to_be_visible()
    expect(bo.chips).to_have_text("999")
    site.advance(RESULT)
    expect(bo.button("Undo")).to_be_disabled()
    bo.press("Repeat")
    ann.wait_for_step("betting")
    bets_become(ann, banker=20, lucky_six=20)


@pytest.fixture
def broke(site, betting):
    ann, bo = betting
    bo.bet("Player", chip="1,000")
    bo.press("Ready")
    ann.wait_for(lambda view: view["coup"]["ready"])
    ann.ready()
    for _ in range(4):
        ann.take_turn()
    bo.press("Hand back")
    ann.wait_for_step("turn")
    play_until(site, [ann])
    site.advance(RESULT)
    expect(bo.chips).to_have_text("0")
    return ann, bo


def test_a_broke_player_is_not_asked_to_bet(broke):
    ann, bo = broke
    expect(bo.button("Rebuy")).to_be_visible()
    expect(bo.page).to_have_title("Baccarat")
    ann.do("configure", rebuys=False)
    expect(bo.button("You have no chips The host can give you some")).to_be_disabled()
    expect(bo.button("Banker")).to_be_disabled()
    ann.do("give", seat=2, amount=5000, bought_in=100_000)
    expect(bo.button("Ready")).to_be_enabled()


def test_losing_everything_offers_a_rebuy(broke):
    _, bo = broke
    bo.press("Rebuy")
    expect(bo.chips).to_have_text("1,000")
    expect(bo.page.locator(".remarks")).to_contain_text("Bo bought 1,000 more chips")


def test_the_big_button_turns_brass_only_after_the_bet_and_the_squeeze(site, person):
    ann = person().open_table(site.url, "Ann")
    big = ann.page.locator(".move")
    ann.press("Cut")
    expect(big).to_have_text("Ready with no bet")
    expect(big).to_have_css("background-image", "none")
    ann.bet("Player")
    expect(big).not_to_have_css("background-image", "none")
    expect(ann.page.get_by_role("heading", name="Player")).to_have_text("Player")
    ann.press("Ready")
    expect(ann.page).to_have_title("Your move · Baccarat")
    ann.deal(4)
    ann.press("Look at card 1")
    expect(big).to_have_text("Hand back once you have looked")
    expect(big).to_have_css("background-image", "none")
    ann.press("Look at card 2")
    expect(big).to_have_text("Hand back for everyone to see")
    expect(big).not_to_have_css("background-image", "none")


def test_the_clock_runs_down_and_a_slow_table_can_be_moved_on(site, betting):
    ann, bo = betting
    ann.do("configure", pace="relaxed")
    bo.press("Ready")
    expect(bo.button("Waiting for Ann")).to_be_disabled()
    expect(bo.page.get_by_role("timer")).to_be_hidden()
    site.advance(61)
    ann.do("configure", name="Slow table")
    bo.press("Move on")
    expect(bo.button("Waiting for Ann to deal")).to_be_visible()
    ann.do("configure", pace="standard")
    expect(bo.page.get_by_role("timer")).to_have_text("0s")


def test_a_watcher_gives_a_name_and_talks(site, person, betting):
    _, bo = betting
    cy = person(DESKTOP).stop_time().go(bo.page.url)
    cy.page.get_by_role("textbox", name="Your name").fill("Cy")
    cy.press("Just watch")
    expect(bo.page.locator(".coup")).to_contain_text("1 watching")
    cy.page.get_by_role("textbox", name="Say something").fill("<i>Hello</i>")
    cy.press("Send")
    bo.press("Table talk")
    expect(bo.page.get_by_role("log", name="Table talk")).to_contain_text("Cy <i>Hello</i>")


MARK_ANY_SOUND = """
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      document.body.dataset.sounded = "";
      start.call(this, when);
    };
"""


def test_the_tv_plays_sounds_after_a_click(site, person):
    ann = site.table("Ann")[0].cut()
    tv = person(DESKTOP)
    tv.page.add_init_script(MARK_ANY_SOUND)
    tv.go(f"{site.url}/t/{ann.code}/tv/").page.get_by_role("heading", level=1).click()
    sounded, stakes = tv.page.locator("body[data-sounded]"), cycle((10, 20))
    wait_until(lambda: ann.bet(tie=next(stakes)) and sounded.count(), "a chip to be heard")
    expect(tv.page.get_by_role("checkbox", name="The croupier speaks")).to_be_visible()


def test_sound_starts_after_a_tap_and_muting_is_remembered(betting):
    ann, bo = betting
    bo.page.add_init_script(MARK_ANY_SOUND)
    sounded = bo.page.locator("body[data-sounded]")
    bo.page.reload()
    bo.settle().press("Menu")
    stakes = cycle((10, 20))
    wait_until(lambda: ann.bet(tie=next(stakes)) and sounded.count(), "a chip to be heard")

    bo.page.get_by_role("checkbox", name="Sounds").uncheck()
    bo.page.reload()
    bo.settle().press("Menu")
    expect(bo.page.get_by_role("checkbox", name="Sounds")).not_to_be_checked()
    ann.bet(tie=30)
    expect(bo.page.locator(".seat").first).to_contain_text("30 on Tie")
    expect(sounded).not_to_be_attached()


def test_the_first_load_is_at_most_150_kb_as_sent(site, person):
    """On a wide screen, which also loads the score sheets."""
    (ann,) = site.table("Ann")
    bo = person(DESKTOP)
    requests = []
    bo.page.on("requestfinished", lambda request: requests.append(request))
    bo.go(f"{site.url}/t/{ann.code}/")
    bo.page.wait_for_load_state("networkidle")
    sizes = [request.sizes() for request in requests]
    sent = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    print(f"{sent} bytes in {len(requests)} responses")
    assert any(request.url.endswith("sheets/sheets.js") for request in requests)
    assert sent <= 150_000


def test_someone_who_misses_two_coups_is_away_until_they_say_they_are_back(site, betting):
    ann, bo = betting
    for _ in range(2):
        ann.ready()
        site.advance(30)
        ann.wait_for_step("slide")
        play_until(site, [ann], "betting")
    expect(bo.page.locator(".seat[data-you] .tag")).to_have_text("away")
    bo.press("I\u2019m back")
    expect(bo.button("Ready")).to_be_visible()
    assert not bo.view["seats"][1]["away"]
