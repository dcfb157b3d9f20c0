"""A result is as large as it matters, and is paid within the croupier's pause."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE_ON_ITS_SIDE, SMALL_PHONE, TV
from tests.rig.client import RESULT, play_until

BANKER_NINE, PLAYER_NINE, EIGHT_ALL = "2H 4S 3D 5C", "9H 2S KD 3C", "8H 8S QD JC"

LARGEST_TEXT = """() => [...document.querySelectorAll(".salon *")]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => element.firstChild?.data?.trim())
    .map((element) => [element.textContent, parseFloat(getComputedStyle(element).fontSize)])
    .sort((a, b) => b[1] - a[1])[0]"""

PLACE_UNDER_A_RESULT = """() => [...document.querySelectorAll(".place-button > *")]
    .filter((words) => words.checkVisibility({ opacityProperty: true }))
    .filter((words) => [...document.querySelectorAll(".seat > .net")].some((net) => {
        const [a, b] = [words, net].map((element) => element.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }))
    .map((words) => words.textContent)"""

# Stops everything that a result sets moving, so that it can be looked at frame by frame.
HOLD_THE_RESULT = """new MutationObserver(() => {
    window.held ??= document.getAnimations();
    for (const animation of held) animation.pause();
}).observe(document.querySelector(".windfall"), { attributeFilter: ["data-outcome"] })"""


def play(site, people, *bets):
    """Plays a coup to its result, from the last result or from betting."""
    play_until(site, people, "betting")
    for someone, stakes in zip(people, bets, strict=True):
        someone.bet(**stakes)
    play_until(site, [someone.ready() for someone in people])


def watch(site, person, someone, size, page="", **options):
    """A browser that is also `someone`."""
    browser = person(size, **options)
    cookie = {"name": "guest", "value": someone.cookies["guest"], "url": site.url}
    browser.page.context.add_cookies([cookie])
    return browser.go(f"{site.url}/t/{someone.code}/{page}")


@pytest.mark.parametrize(
    ("size", "page"), [(SMALL_PHONE, ""), (PHONE_ON_ITS_SIDE, ""), (DESKTOP, ""), (TV, "tv/")]
)
def test_a_win_is_the_largest_thing_and_4750_is_nothing_like_19(site, person, size, page):
    site.stack(f"{BANKER_NINE} {BANKER_NINE}")
    ann, bo = site.table("Ann", "Bo")
    ann.cut()
    screen = watch(site, person, ann, size, page, reduced_motion="reduce")
    sizes = []
    for stake, won in ((20, "+19"), (5000, "+4,750")):
        play(site, [ann, bo], {"banker": stake}, {"player": 10})
        expect(screen.page.locator(".figure")).to_have_text(won)
        text, height = screen.page.evaluate(LARGEST_TEXT)
        assert text == won
        sizes.append(height)
    assert sizes[1] > 1.8 * sizes[0]
    expect(screen.page.locator(".whose-result")).to_have_text("Ann" if page else "")
    assert screen.violations() == []


def test_losers_are_swept_then_winners_are_paid_and_counted_within_the_pause(site, person):
    site.stack(BANKER_NINE)
    ann, bo = site.table("Ann", "Bo")
    ann.cut()
    tv = watch(site, person, ann, TV, "tv/")
    tv.page.evaluate(HOLD_THE_RESULT)
    play(site, [ann, bo], {"banker": 5000}, {"player": 100})
    tv.at_step("result")
    winner, loser = (tv.page.locator(".stack", has_text=name) for name in ("Ann", "Bo"))
    balance = tv.page.locator(".seat", has_text="Ann").locator(".holding")

    def frame(time):
        tv.page.evaluate("time => held.forEach((part) => (part.currentTime = time))", time)
        tv.next_frame()
        opacity = "element => Number(getComputedStyle(element).opacity)"
        seen = [part.evaluate(opacity) for part in (loser, winner.locator(".winnings"), winner)]
        return *seen, int(balance.inner_text().replace(",", ""))

    assert frame(0) == (1, 0, 1, 5000)
    assert frame(1500) == (0, 1, 1, 5000)
    assert 5000 < frame(2700)[-1] < 14_750
    assert frame(RESULT * 1000) == (0, 1, 0, 14_750)
    ends = tv.page.evaluate("held.map((part) => part.effect.getComputedTiming().endTime)")
    assert max(ends) <= RESULT * 1000


def test_a_natural_a_tie_a_streak_and_a_new_leader_are_shown_and_said(site, person):
    site.stack(" ".join([*[BANKER_NINE] * 3, EIGHT_ALL, BANKER_NINE, PLAYER_NINE]))
    people = site.table("Ann", "Bo")
    people[0].cut()
    page = watch(site, person, people[0], TV, "tv/", reduced_motion="reduce").page
    honours, lead, said = map(page.locator, (".honours b:visible", ".lead", ".result-news"))

    play(site, people, {"banker": 100}, {})
    expect(lead).to_have_text("Ann takes the lead")
    expect(honours).to_have_text(["Natural"])
    play(site, people, {"banker": 20}, {})
    expect(said).to_have_text("Ann wins 19")
    expect(lead).to_be_hidden()
    play(site, people, {}, {"player": 50})
    expect(said).to_have_text("Bo loses 50")
    play(site, people, {}, {})
    expect(page.locator(".tied")).to_be_visible()
    play(site, people, {}, {"banker": 1000})
    expect(honours).to_have_text(["Natural", "4 in a row"])
    expect(said).to_have_text("Bo wins 950 Banker has won 4 in a row Bo takes the lead")
    expect(page.locator(".seat[data-leads] .name")).to_have_text("Bo")
    expect(page.locator(".standings li")).to_have_text(["1Bo+900", "2Ann+114"])
    play(site, people, {}, {})
    expect(honours).to_have_text(["Natural"])


def test_no_result_lies_over_your_place_on_a_small_phone(site, person):
    site.stack(BANKER_NINE)
    people = site.table("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
    people[0].cut()
    page = watch(site, person, people[0], SMALL_PHONE, reduced_motion="reduce").page
    # Ed is at the far rail, under the words for Ann's place.
    play(site, people, {}, {}, {}, {}, {"banker": 100}, {"banker": 300}, {})
    expect(page.locator(".place-button")).to_contain_text("285 behind the leader")
    expect(page.locator("[data-far] > .net:visible")).to_have_text("+95")

    assert page.evaluate(PLACE_UNDER_A_RESULT) == []
