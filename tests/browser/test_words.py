"""The croupier's explanations, and what someone who was away is told."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import TURN_MS
from tests.rig.client import play_until

PLAYER_WINS, BANKER_WINS = "9H 2S KD 3C ", "2H 4S 3D 5C "
OPENING = "Bet on the hand that you think will be nearer to 9."


@pytest.fixture
def ann(site):
    site.stack(BANKER_WINS + PLAYER_WINS + BANKER_WINS)
    return site.table("Ann")[0].cut()


@pytest.fixture
def link(site, ann):
    return f"{site.url}/t/{ann.code}/"


def play_a_coup(site, ann):
    play_until(site, [ann.ready()], "betting", number=ann.coup["number"] + 1)


def test_an_explanation_stays_long_enough_to_read_and_then_until_the_next(site, person, ann, link):
    bo = person().stop_time().go(link)
    why = bo.page.locator(".why")
    ann.bet(player=20).ready()
    bo.hears("No more bets")
    bo.pass_time(3000)
    expect(why).to_have_text(OPENING)
    bo.pass_time(500)
    expect(why).to_have_text("Two cards go to each hand, face down.")

    play_until(site, [ann], "squeeze")
    bo.at_step("squeeze")
    bo.pass_time(3500)
    last = ann.coup["why"]
    expect(why).to_have_text(last)
    ann.take_turn()
    bo.is_sent("turn")
    bo.pass_time(TURN_MS + 3000)
    bo.hears("Player has 5")
    assert not ann.coup["why"]
    expect(why).to_have_text(last)


def test_an_explanation_seen_several_times_is_left_out_unless_asked_for(person, link):
    bo = person()
    why = bo.page.locator(".why")
    for _ in range(4):
        bo.go(link)
        expect(why).to_have_text(OPENING)
    bo.go(link)
    expect(why).to_be_empty()
    bo.press("Menu")
    bo.page.get_by_role("checkbox", name="Explain every coup").check()
    bo.go(link)
    expect(why).to_have_text(OPENING)


def test_the_large_cards_caption_leaves_out_a_familiar_explanation_too(site, person, ann, link):
    play_until(site, [ann.bet(player=20).ready()], "squeeze")
    bo = person().go(link)
    caption = bo.page.locator(".squeezing .squeeze-hint")
    expect(caption).to_have_text(ann.coup["why"])
    for _ in range(5):
        bo.go(link)
    expect(caption).to_have_text("The Player hand, please.")


def test_someone_who_comes_back_is_told_what_they_missed_once(site, person, ann, link):
    bo = person().go(link).sit("Bo")
    bo.bet("Banker", chip="100")
    ann.wait_for(lambda view: view["coup"]["bets"])
    bo.press("Ready")
    ann.wait_for(lambda view: view["coup"]["ready"])
    bo.page.goto(f"{site.url}/rules/")
    ann.wait_for(lambda view: not view["seats"][1]["connected"])
    for _ in range(3):
        ann.bet(player=200).ready()
        if ann.coup["step"] == "betting":
            site.advance(30)
        ann.wait_for_step("slide")
        play_until(site, [ann], "betting")

    recap = bo.go(link).page.locator(".recap")
    expect(recap).to_have_text("You missed 3 coups. Player 1, Banker 2, Tie 0. You won 95.")
    bo.go(link)
    assert recap.text_content() == ""


HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_only_coups_played_while_the_tab_was_hidden_count_as_missed(site, person, ann, link):
    bo = person().go(link)
    recap = bo.page.locator(".recap")
    for number, hidden, news in ((2, False, ""), (3, True, "You missed 1 coup.")):
        bo.page.evaluate(HIDE, hidden)
        play_a_coup(site, ann)
        expect(bo.page.locator(".coup")).to_contain_text(f"Coup {number}")
        assert recap.text_content() == ""
        bo.page.evaluate(HIDE, False)
        assert recap.text_content() == news
