"""A match on the screen: its stages, its secret bets, and those who come late."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import SMALL_PHONE, TV
from tests.rig.client import play_until

PLAYER_WINS = "9H 2S KD 3C "


@pytest.fixture
def friends(site):
    """At the first coup of twelve, all of which Player will win."""
    site.stack(PLAYER_WINS * 12)
    ann, bo, cy = site.table("Ann", "Bo", "Cy", match_coups=12, pace="relaxed")
    ann.cut()
    return ann, bo, cy


def play_to(site, friends, count):
    """Ann wins 200 a coup. Bo loses 200, and Cy 300."""
    ann, bo, cy = friends
    while (now := ann.coup["count"]) < count:
        ann.bet(player=200).ready()
        bo.bet(banker=200).ready()
        cy.bet(banker=300).ready()
        play_until(site, friends, "betting", count=now + 1)


def screen_of(friend, someone, fragment=""):
    cookie = {"name": "guest", "value": friend.cookies["guest"], "url": friend.url}
    someone.page.context.add_cookies([cookie])
    return someone.go(f"{friend.url}/t/{friend.code}/{fragment}")


def chosen_chip(someone):
    return someone.page.get_by_role("radiogroup", name="Chip").get_by_role("radio", checked=True)


def test_rising_limits_are_announced_and_the_chosen_chip_is_still_a_bet(site, person, friends):
    play_to(site, friends, 6)
    bo = screen_of(friends[1], person(SMALL_PHONE))
    sign = bo.page.locator(".match-sign")
    expect(bo.page.locator(".bar")).to_contain_text("Coup 6 of 12")
    expect(bo.button("Ready")).to_contain_text("the croupier will put 100 on Banker")
    expect(sign).to_have_count(0)

    play_to(site, friends, 7)
    expect(sign).to_contain_text("The limits rise")
    expect(sign).to_contain_text("200 to 2,500")
    bo.bet("Tie")
    expect(sign).to_have_count(0)
    expect(bo.button("Ready")).to_contain_text("the croupier will put 200 on Banker")
    bo.bet("Player")
    expect(bo.button("Ready")).to_contain_text("400 staked")


def test_your_secret_bets_are_shown_to_you_alone_and_can_be_all_that_you_have(
    site, person, friends
):
    play_to(site, friends, 10)
    ann, _, cy = friends
    bo = screen_of(friends[1], person(SMALL_PHONE))
    expect(bo.page.locator(".match-sign")).to_contain_text("The last 3 coups")
    expect(bo.page.locator(".limits")).to_have_text("Bets 500 to all that you have")
    expect(bo.page.locator(".bet-limits")).to_have_text("Bets 500 to all that you have")
    ann.bet(player=777).ready()
    bo.bet("Tie", chip="100")
    bo.page.get_by_role("radio", name="All that you have").check()
    bo.press("Player")
    expect(bo.button("Player")).to_contain_text("8,100")
    expect(bo.chips).to_have_text("0")
    bo.press("Undo")
    expect(bo.chips).to_have_text("8,100")
    bo.bet("Player", chip="500")
    friends[1].wait_for(lambda view: view["you"]["bets"] == {"tie": 10_000, "player": 50_000})

    bo.page.reload()
    seats = bo.settle().page.get_by_role("list", name="Seats").get_by_role("listitem")
    expect(bo.button("Ready")).to_contain_text("600 staked")
    expect(seats.filter(has_text="Bo")).to_contain_text("500 on Player")
    expect(seats.filter(has_text="Ann")).to_contain_text("ready")
    expect(bo.page.locator(".stack")).to_have_count(2)

    bo.page.get_by_role("radio", name="All that you have").check()
    friends[1].ready()
    cy.ready()
    play_until(site, friends, "betting", count=11)
    expect(bo.page.locator(".match-sign")).to_contain_text("The last 2 coups")
    expect(chosen_chip(bo)).to_have_accessible_name("500 chip")
    bo.press("Repeat")
    expect(bo.button("Ready")).to_contain_text("600 staked")


def test_secret_bets_are_turned_over_last_place_first_while_the_holder_deals(site, person, friends):
    play_to(site, friends, 10)
    ann, bo, cy = friends
    [holder] = [friend for friend in friends if friend.seat["id"] == ann.coup["holder"]]
    dealer = screen_of(holder, person(SMALL_PHONE).stop_time())
    tv = person(TV).stop_time().go(f"{site.url}/t/{ann.code}/tv/")
    ann.bet(player=600, tie=100).ready()
    bo.bet(player=8200).ready()
    cy.ready()

    for screen in (dealer, tv):
        board = screen.page.get_by_role("region", name="The secret bets")
        expect(board).to_be_visible()
        turned = board.get_by_role("listitem")
        expect(turned).to_have_count(0)
        screen.pass_time(700)
        expect(turned).to_have_text(["3 Cy 7,300 500 on Banker"])
        screen.pass_time(700)
        expect(turned.first).to_have_text("2 Bo 8,200 8,200 on Player all in")
    dealer.press("Deal card")
    ann.wait_for_step("slide", card=2)
    tv.pass_time(700)
    expect(turned.first).to_have_text("1 Ann 11,800 600 on Player +100 side")
    tv.pass_time(2000)
    expect(board).to_have_count(0)


def test_someone_who_comes_after_half_way_gives_a_name_and_watches(site, person, friends):
    play_to(site, friends, 6)
    di = person(SMALL_PHONE).go(f"{site.url}/t/{friends[0].code}/")
    expect(di.button("Sit down")).to_be_visible()
    play_to(site, friends, 7)
    expect(di.page.get_by_text("Watch this one, and play the next.")).to_be_visible()
    expect(di.button("Sit down")).to_have_count(0)
    di.page.get_by_role("textbox", name="Your name").fill("Di")
    assert di.violations() == []
    di.page.keyboard.press("Enter")
    expect(di.button("Waiting for")).to_contain_text("You play the next match")
    assert (di.view["seats"][-1]["name"], di.view["seats"][-1]["number"]) == ("Di", None)


def test_someone_who_joined_late_is_placed_by_chips(site, person, friends):
    play_to(site, friends, 3)
    di = person().go(f"{site.url}/t/{friends[0].code}/").sit("Di")
    expect(di.chips).to_have_text("9,400")
    expect(di.page.get_by_text("1,000 behind the leader")).to_be_visible()


def test_play_now_starts_with_the_500_chip(site, person, friends):
    ann = screen_of(friends[0], person(), "#play-now")
    expect(chosen_chip(ann)).to_have_accessible_name("500 chip")
    play_to(site, friends, 7)
    ann.hears("The limits rise")
    expect(chosen_chip(ann)).to_have_accessible_name("500 chip")
