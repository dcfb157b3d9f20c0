"""What has broken other online tables, as the page meets it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, TV
from tests.browser.wire import Wire
from tests.rig.client import TURN
from tests.services import wait_until


@pytest.fixture
def ann(site):
    site.stack("9H 2S KD 3C")
    return site.table("Ann")[0].cut()


@pytest.fixture
def link(site, ann):
    return f"{site.url}/t/{ann.code}/"


def test_a_woken_phone_leaves_its_dead_socket_within_a_second(person, ann, link):
    bo = person()
    wire = Wire(bo.page)
    bo.stop_time().go(link).sit("Bo")
    wire.dead.add(0)
    bo.bet("Banker")
    expect(bo.chips).to_have_text("9,990")

    bo.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    bo.page.clock.run_for(1000)
    expect(bo.page.locator(".seat[data-you]")).to_contain_text("10 on Banker")
    expect(bo.connection).to_have_text("Live")
    assert ann.catch_up()["coup"]["bets"] == {"2": {"banker": 1000}}


def test_the_heartbeat_finds_a_dead_socket_and_a_resent_move_counts_once(person, ann, link):
    bo = person(DESKTOP)
    wire = Wire(bo.page)
    bo.stop_time().go(link).sit("Bo")
    wire.deaf.update((0, 1))
    bo.page.get_by_role("textbox", name="Say something").fill("Hello?")
    bo.press("Send")

    bo.page.clock.run_for(9000)
    expect(bo.connection).to_have_text("Offline")
    expect(bo.page.get_by_role("alert").first).to_contain_text("Reconnecting")
    bo.page.clock.run_for(5200)
    expect(bo.connection).to_have_text("Live")
    wait_until(lambda: wire.count("say") == 2, "the move to be sent again")
    bo.bet("Tie")
    expect(bo.page.locator(".seat[data-you]")).to_contain_text("10 on Tie")
    assert [line["text"] for line in ann.catch_up()["talk"] if line["kind"] == "talk"] == ["Hello?"]


def test_a_page_carries_on_through_a_restart_mid_squeeze(site, person, expected_errors):
    expected_errors.append("WebSocket connection to .* failed")
    site.stack("9H 2S KD 3C")
    ann = person().open_table(site.url, "Ann")
    ann.press("Cut")
    ann.bet("Player")
    ann.press("Ready")
    ann.deal(4)
    ann.press("Look at card 2")
    expect(ann.button("Hand back")).to_be_enabled()

    site.kill()
    expect(ann.connection).to_have_text("Offline")
    ann.press("Hand back")
    site.start()
    ann.hears("Player has a natural 9")
    site.advance(TURN)
    ann.press("Hand back")
    ann.hears("Banker has 5")
    site.advance(TURN)
    expect(ann.chips).to_have_text("10,010")


def test_the_table_is_told_when_it_waits_for_a_lost_connection(person, ann, link):
    bo = person().go(link).sit("Bo")
    ann.ready()
    bo.press("Ready")
    expect(bo.button("Waiting for Ann to deal")).to_be_visible()
    ann.disconnect()
    expect(bo.button("Waiting for Ann to reconnect")).to_be_visible()


def test_a_new_build_reloads_the_page_once(person, link):
    bo = person()
    Wire(bo.page, lambda text: re.sub(r'"build": ?"\w+"', '"build":"newer"', text))
    loads = []
    bo.page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    bo.page.goto(link, wait_until="commit")
    bo.page.wait_for_function(
        "() => performance.getEntriesByType('navigation')[0].type === 'reload'"
    )
    bo.settle().sit("Bo")
    assert len(loads) == 2


def test_a_replaced_link_is_followed_by_a_seat_and_ends_for_a_watcher(site, person, ann, link):
    bo, watcher = person().go(link).sit("Bo"), person().go(link)
    code = ann.do("replace_link", code=ann.code).view["house"]["code"]
    expect(bo.page).to_have_url(f"{site.url}/t/{code}/")
    bo.press("Invite")
    expect(bo.page.get_by_role("textbox", name="Link")).to_have_value(re.compile(f"/t/{code}/$"))
    expect(watcher.page.get_by_role("alert").first).to_contain_text("Ask the host for the new one")
    assert watcher.page.url == link


def test_a_menu_that_did_not_arrive_says_what_to_do(person, link, expected_errors):
    expected_errors.append("net::ERR_FAILED|Failed to fetch")
    bo = person().stop_time().go(link)
    bo.page.route("**/*", lambda route: route.abort())
    bo.press("Menu")
    expect(bo.refusal).to_contain_text("Reload")


def test_a_refused_bet_is_taken_back_with_the_reason(person, ann, link):
    bo = person().stop_time().go(link).sit("Bo")
    bo.bet("Tie", chip="500")
    shown_at_once = bo.button("Tie").evaluate("spot => (spot.click(), spot.ariaLabel)")
    assert shown_at_once == "Tie, pays 8 to 1, your bet 1,000"
    expect(bo.refusal).to_have_text("Tie takes bets from 10 to 500.")
    expect(bo.button("Tie")).to_have_accessible_name("Tie, pays 8 to 1, your bet 500")
    expect(bo.chips).to_have_text("9,500")


def test_a_double_tap_does_not_make_the_next_move_too(site, person):
    ann = person().stop_time().open_table(site.url, "Ann")
    ann.press("Cut")
    ann.button("Ready").click(force=True)
    ann.bet("Tie")
    expect(ann.page.locator(".seat[data-you]")).to_contain_text("10 on Tie")
    assert ann.view["coup"]["step"] == "betting"


def test_names_stay_text_and_forge_nothing(site, person, ann, link):
    names = ["<b>Al</b>", "=1+1", "陳大文", "Zoë", "Banker wins", "Ready", "Cut", "Player,"]
    for name in names:
        site.client().connect(ann.code).sit(name)
    bo = person(DESKTOP).stop_time().go(link)
    bo.page.get_by_role("textbox", name="Your name").fill("zoë")
    bo.press("Sit down")
    expect(bo.page.get_by_role("region", name="Are you")).to_contain_text("already")
    bo.sit("Bo")
    shown = bo.page.locator(".seat .name")
    expect(shown).to_have_count(len(names) + 2)
    assert set(shown.all_text_contents()) == {"Ann", *names, "Bo"}
    expect(bo.page.locator(".seats b")).to_have_count(0)
    expect(bo.page.get_by_role("log", name="Croupier")).not_to_contain_text("Banker wins")
    assert [bo.button(name).count() for name in ("Ready", "Cut", "Player")] == [1, 0, 1]


def test_copy_link_works_over_plain_http(site, person, ann):
    link = f"{site.other_url}/t/{ann.code}/"
    bo = person().go(link)
    assert bo.page.evaluate("navigator.clipboard") is None
    bo.press("Invite")
    qr = bo.page.get_by_role("img", name="QR code")
    assert qr.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    bo.press("Copy link")
    bo.press("Close")
    name = bo.page.get_by_role("textbox", name="Your name")
    name.press("ControlOrMeta+V")
    expect(name).to_have_value(link)


def test_the_tv_gets_no_face_even_in_the_squeezers_browser(site, person):
    site.stack("9H 2S KD 3C")
    ann = person().open_table(site.url, "Ann")
    tv = type(ann)(ann.page.context.new_page())
    tv.resize(TV)
    tv.go(f"{ann.page.url}tv/")
    ann.press("Cut")
    ann.bet("Player")
    ann.press("Ready")
    ann.deal(4)
    ann.press("Look at card 1")
    expect(ann.card("Nine of hearts").first).to_be_visible()

    expect(tv.page.locator(".squeeze-slot.is-looked")).to_have_count(1)
    expect(tv.card("Nine of hearts")).to_have_count(0)
    expect(tv.page.get_by_role("button")).to_have_count(0)
    assert (tv.view["you"]["seat"], tv.view["you"]["faces"]) == (None, {})
    assert not any('"9H"' in message for message in tv.received)
    expect(tv.page.get_by_role("region", name="Standings")).to_contain_text("Ann")


def test_the_screen_stays_awake_during_play_only(person, ann, link):
    bo = person()
    bo.page.add_init_script("""
        navigator.wakeLock.request = async () => {
          document.body.dataset.awake = "";
          return { release: () => delete document.body.dataset.awake };
        };
    """)
    bo.go(link)
    expect(bo.page.locator("body[data-awake]")).to_be_attached()
    ann.do("pause", on=True)
    expect(bo.page.locator("body[data-awake]")).not_to_be_attached()


def test_the_oldest_of_too_many_tabs_waits_to_be_asked(site, person, ann, link):
    bo = person().go(link).sit("Bo")
    bo.page.evaluate(
        "url => (window.tabs = Array.from({length: 10}, () => new WebSocket(url)))",
        f"ws{site.url.removeprefix('http')}/ws/t/{ann.code}/",
    )
    expect(bo.connection).to_have_text("Offline")
    bo.press("Play here")
    bo.bet("Tie")
    expect(bo.page.locator(".seat[data-you]")).to_contain_text("10 on Tie")


def test_the_felt_shows_the_limits_in_force(person, ann, link):
    bo = person().go(link)
    ann.bet(banker=10).do("configure", min_bet=5000, name="Salon")
    expect(bo.page.get_by_role("heading", level=1)).to_have_text("Salon")
    expect(bo.page.locator(".bet-limits")).to_have_text("Bets 10 to 5,000")


def open_every_panel(someone):
    for name in ("Invite", "Menu", "Table talk", "Score sheets"):
        someone.press(name)
        expect(someone.page.get_by_role("dialog", name=name)).to_be_visible()
        someone.press("Close")


@pytest.mark.parametrize("storage", ["return null", "throw new DOMException('', 'SecurityError')"])
def test_the_page_works_without_storage(person, link, storage):
    bo = person()
    bo.page.add_init_script(
        f"Object.defineProperty(window, 'localStorage', {{get() {{{storage}}}}})"
    )
    open_every_panel(bo.go(link).sit("Bo"))
    bo.press("Score sheets")
    bo.page.get_by_role("radio", name="Paper card").check()
    with bo.page.expect_response(lambda response: response.request.method == "POST") as saved:
        bo.press("Column 1, row 1: empty")
    assert saved.value.json()["marks"].startswith("R.")


def test_one_missing_part_leaves_the_others_working(person, link, expected_errors):
    expected_errors.append("net::ERR_FAILED|Failed to fetch")
    bo = person().stop_time()
    bo.page.route("**/swipe.js", lambda route: route.abort())
    expect(bo.go(link).refusal).to_contain_text("Reload")
    open_every_panel(bo)


def test_a_fresh_move_link_works_in_the_tab_of_a_failed_one(site, person, link, expected_errors):
    expected_errors.append("status of 400")
    bo, tablet = person().go(link).sit("Bo"), person()
    tablet.page.goto(f"{site.url}/move/#2-abc")
    tablet.press("Move my seat here")
    expect(tablet.page.get_by_role("alert")).to_contain_text("expired")
    bo.press("Menu")
    bo.press("Move to another device")
    fresh = bo.page.get_by_role("textbox", name="Or send it")
    tablet.page.goto(fresh.input_value())
    tablet.press("Move my seat here")
    expect(tablet.chips).to_have_text("10,000")
