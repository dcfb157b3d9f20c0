"""The roads, the paper card, the proof and the record, in a real browser."""

import re

from playwright.sync_api import expect

from table.proof.verify import main as verify
from table.ritual.commands import Close
from tests.browser.person import DESKTOP, SMALL_PHONE, TV
from tests.rig import inside
from tests.rig.client import RESULT, play_until

PLAYER_WINS, BANKER_WINS, TIE = "9H 2S KD 3C", "4S 9H 4C KD", "7H 7S KD QC"


def play(site, host, coups):
    for _ in range(coups):
        host.bet(banker=15).ready()
        play_until(site, [host])
        site.advance(RESULT)
    host.wait_for_step("betting")


def open_sheet(person, name):
    person.press("Score sheets")
    person.page.get_by_role("radio", name=name).check()
    return person.page


def watching(site, person, url=None):
    [host] = site.table("Ann", pace="relaxed")
    return host, person().go(f"{url or site.url}/t/{host.code}/")


def end_shoe(host):
    host.do("end_shoe", shoe=host.view["score"]["shoe"]["number"])


def test_roads_follow_the_newest_mark_and_a_tap_shows_its_cards(site, person):
    site.stack(" ".join([BANKER_WINS, TIE, *[PLAYER_WINS, BANKER_WINS] * 9]))
    host, watcher = watching(site, person)
    play(site, host.cut(), 20)
    page = open_sheet(watcher, "Roads")
    expect(page.locator(".road-strip i")).to_have_count(19)
    expect(page.locator(".road-strip i").last).to_be_visible()
    counts = {"bead_plate": 20, "big_road": 19, "big_eye_boy": 17, "small_road": 16}
    for road, count in counts.items():
        expect(page.locator(f"[data-road={road}] i")).to_have_count(count)
    big_road = page.locator("[data-road=big_road] i")
    big_road.last.locator("../..").scroll_into_view_if_needed()
    expect(big_road.last).to_be_in_viewport(ratio=1)
    expect(big_road.first).not_to_be_in_viewport()
    expect(page.locator("[data-ask=player]").get_by_label("Small Road: red")).to_be_attached()

    page.locator("[data-road=bead_plate] i").nth(1).click()
    coup = page.locator(".past-coup")
    expect(coup).to_contain_text("Coup 2: Tie")
    expect(coup.get_by_role("img", name="Seven of hearts")).to_be_visible()
    watcher.button("Earlier coup").press("Enter")
    expect(coup).to_contain_text("Coup 1: Banker wins")
    assert watcher.violations() == []

    page.get_by_role("radio", name="Paper card").check()
    expect(page.get_by_text("Sit down, and you get a card")).to_be_visible()

    watcher.resize(TV)
    watcher.go(f"{site.url}/t/{host.code}/tv/")
    for road in (*counts, "cockroach_pig"):
        expect(page.locator(f"[data-road={road}] i").last).to_be_visible()

    for path in ("record/", "record/shoe-1/", "rules/", "paper/1/"):
        page.goto(f"{site.url}/t/{host.code}/{path}")
        for size in (DESKTOP, SMALL_PHONE):
            watcher.resize(size)
            assert watcher.violations() == [], path
            assert page.evaluate("document.documentElement.scrollWidth") == size[0], path


def test_the_paper_card_by_touch_and_keyboard_through_a_lost_connection(
    site, person, expected_errors
):
    ann = person().open_table(site.url, "Ann")
    page = open_sheet(ann, "Paper card")
    ann.press("Column 1, row 1: empty")
    page.get_by_role("radio", name="Green").check()
    ann.press("Column 1, row 2: empty")
    for key in ("ArrowRight", "b", "ArrowDown", "Enter", "Delete"):
        page.keyboard.press(key)
    assert ann.violations() == []

    expected_errors.append("ERR_FAILED")
    page.route("**/marks/", lambda route: route.abort())
    ann.press("Column 3, row 1: empty")
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    page.unroute("**/marks/")
    ann.press("Column 3, row 2: empty")
    expect(page.get_by_text("Not saved yet")).to_be_hidden()

    page.reload()
    open_sheet(ann.settle(), "Paper card")
    marked = ["1, row 1: red", "1, row 2: green", "2, row 2: blue", "2, row 3: empty"]
    for square in (*marked, "3, row 1: green", "3, row 2: green"):
        expect(ann.button(f"Column {square}")).to_be_visible()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Print this card").click()
    expect(opened.value.locator(".paper-band [data-mark=G]")).to_have_count(3)


def test_the_browser_checks_what_it_saw_even_after_being_away(site, person):
    host, watcher = watching(site, person)
    commitment = host.view["score"]["shoe"]["commitment"]
    page = open_sheet(watcher, "Proof")
    expect(page.get_by_text(commitment)).to_be_visible()
    play(site, host.cut(), 2)
    cards = sum(len(coup["player"] + coup["banker"]) for coup in host.view["score"]["coups"])
    expect(page.locator("[data-road=bead_plate] i")).to_have_count(2)

    address = page.url
    page.goto(f"{site.url}/rules/")
    end_shoe(host)
    end_shoe(host.cut())
    found = f"Shoe 1 checks out.*before the cut, and gives all {cards} cards"
    for _ in range(2):
        open_sheet(watcher.go(address), "Proof")
        expect(page.locator(".proof-verdict")).to_have_text(re.compile(found))
    assert watcher.violations() == []


def test_the_cutter_is_told_that_the_salt_was_their_own(site, person):
    ann = person().open_table(site.url, "Ann")
    ann.press("Cut")
    ann.at_step("betting")
    site.call(inside.play_as_operator, "pit boss", Close())
    expect(ann.page.locator(".finish")).to_be_visible()  # It closes any panel as it arrives.
    expect(ann.page.locator(".passed")).to_have_text("Shoe 1 checks out")
    expect(open_sheet(ann, "Proof").locator(".proof-verdict")).to_contain_text(
        "The salt was your own."
    )


def test_a_stacked_shoe_is_caught(site, person):
    site.stack(PLAYER_WINS)
    host, watcher = watching(site, person)
    page = open_sheet(watcher, "Proof")
    play(site, host.cut(), 1)
    expect(page.locator("[data-road=bead_plate] i")).to_have_count(1)
    end_shoe(host)
    expect(page.locator(".proof-verdict")).to_contain_text("Shoe 1 does not check out")


def test_over_plain_http_the_record_and_the_command_are_offered(site, person):
    host, watcher = watching(site, person, site.other_url)
    page = open_sheet(watcher, "Proof")
    play(site, host.cut(), 1)
    end_shoe(host)
    expect(page.locator(".proof-verdict")).to_contain_text("cannot check it over plain http")
    assert "plain http" not in page.locator(".toasts").text_content()
    expect(page.get_by_text("baccarat verify shoe-1.json")).to_be_visible()
    expect(page.get_by_text("To get that command")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="download its record").click()
    assert download.value.suggested_filename == "shoe-1.json"
    assert verify([str(download.value.path())]) == 0


def test_an_honest_shoe_checks_out_when_its_decks_were_changed_before_the_cut(site, person):
    host, watcher = watching(site, person)
    page = open_sheet(watcher, "Proof")
    play(site, host.do("configure", decks=6).cut(), 1)
    end_shoe(host)
    expect(page.locator(".proof-verdict")).to_contain_text("Shoe 1 checks out")


def test_a_shoe_is_remembered_though_the_link_was_replaced_while_away(site, person):
    host, watcher = watching(site, person)
    watcher.page.goto(f"{site.url}/rules/")
    code = host.cut().do("replace_link", code=host.code).view["house"]["code"]
    end_shoe(host)
    page = open_sheet(watcher.go(f"{site.url}/t/{code}/"), "Proof")
    expect(page.locator(".proof-verdict")).to_contain_text("saw before the cut")
