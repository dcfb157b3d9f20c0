"""What the page says and sends when its connection fails at a bad moment."""

import pytest
from playwright.sync_api import expect

from tests.browser.wire import Wire
from tests.rig.client import play_until


@pytest.fixture
def table(site, person):
    """Betting is open. Ann hosts over a bare socket; Bo's clock and network are the test's."""
    site.stack("2H 4S 3D 5C")
    ann, bo = site.table("Ann")[0].cut(), person()
    wire = Wire(bo.page)
    bo.stop_time().go(f"{site.url}/t/{ann.code}/").sit("Bo").pass_time(1000)
    return ann, bo, wire


def go_offline(bo, wire):
    wire.drop()
    expect(bo.connection).to_have_text("Offline")


def reconnect(bo):
    """Returns once everything that the page sent again has been answered."""
    bo.pass_time(200)
    expect(bo.connection).to_have_text("Live")
    bo.page.evaluate("""async () => {
        const { send } = await import(document.querySelector("link[href$='/commands.js']").href);
        await send({ type: "back" });
    }""")


def bet_twice_and_ready_unanswered(ann, bo, wire):
    wire.deaf.add(0)
    for name in ("Banker", "Banker", "Ready"):
        bo.press(name)
    assert wire.count("ready") == 1
    ann.wait_for(lambda view: view["coup"]["ready"])
    ann.ready().wait_for_step("slide", bets={"2": {"banker": 2000}})


def test_a_bet_that_stands_is_not_called_too_late(table):
    ann, bo, wire = table
    bet_twice_and_ready_unanswered(ann, bo, wire)
    go_offline(bo, wire)
    reconnect(bo)
    expect(bo.button("Banker")).to_have_accessible_name("Banker, pays 0.95 to 1, your bet 20")
    expect(bo.refusal).to_be_empty()


def test_nor_is_one_that_has_been_paid(site, table):
    ann, bo, wire = table
    bet_twice_and_ready_unanswered(ann, bo, wire)
    play_until(site, [ann], "betting")
    go_offline(bo, wire)
    reconnect(bo)
    expect(bo.chips).to_have_text("10,019")
    expect(bo.refusal).to_contain_text("That coup ended while you were offline.")


def test_a_bet_that_never_arrived_is_called_too_late(site, table):
    ann, bo, wire = table
    go_offline(bo, wire)
    bo.press("Banker")
    ann.ready()
    site.advance(30)
    ann.wait_for_step("slide")
    reconnect(bo)
    expect(bo.refusal).to_have_text("Too late: betting has closed.")


@pytest.mark.parametrize(("seconds", "counts"), [(2, True), (60, False)])
def test_stand_pause_and_lock_are_sent_late_only_while_fresh(table, seconds, counts):
    ann, bo, wire = table
    ann.do("make_host", seat=2)
    bo.press("Menu")
    expect(bo.button("Pause")).to_be_visible()
    go_offline(bo, wire)
    for name in ("Pause", "Lock", "Stand up"):
        bo.press(name)
    bo.page.clock.set_system_time(3600 + 1 + seconds)
    reconnect(bo)
    view = ann.catch_up()
    stood = view["seats"][1]["number"] is None
    assert [view["house"]["paused"], view["house"]["locked"], stood] == [counts] * 3
    expect(bo.page.get_by_text("may not have counted")).to_have_count(0 if counts else 1)


def test_offline_taps_cannot_stake_more_than_you_have(table):
    _, bo, wire = table
    go_offline(bo, wire)
    for _ in range(3):
        bo.bet("Banker", chip="5,000")
    expect(bo.chips).to_have_text("0")
    expect(bo.refusal).to_have_text("You have only 10,000 chips.")


def test_an_open_menu_says_that_you_are_offline(table):
    _, bo, wire = table
    bo.press("Menu")
    go_offline(bo, wire)
    expect(bo.page.get_by_role("dialog").get_by_text("Reconnecting")).to_be_in_viewport()
    bo.press("Close")
    expect(bo.page.get_by_role("main").get_by_text("Reconnecting")).to_be_in_viewport()
