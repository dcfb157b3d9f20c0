"""Every page follows Play again to the next table."""

from playwright.sync_api import expect

from tests.browser.finishing import as_client, follow, verdict
from tests.browser.person import TV
from tests.browser.wire import Wire

# It outlasts the page, so that the next one can be asked.
NOTE_CLOSING = """
    new MutationObserver(() => {
        if (document.querySelector("[data-health=closed]")) sessionStorage.sawClosed = "yes";
    }).observe(document, { subtree: true, attributeFilter: ["data-health"] });
"""


def test_a_phone_and_the_tv_follow_and_back_does_not_bounce(site, person):
    [host] = site.table("Ann")
    old = f"{site.url}/t/{host.do('end_night').code}/"
    ann, tv = person(), person(TV)
    for screen in ann, tv:
        screen.page.add_init_script(NOTE_CLOSING)
    ann.page.goto(f"{site.url}/rules/")
    as_client(site, ann, host)
    expect(verdict(tv.go(f"{old}tv/"))).to_be_visible()

    ann.press("Play again")
    new = f"{site.url}/t/{follow(host).code}/"
    for screen, address in (ann, new), (tv, f"{new}tv/"):
        expect(screen.page).to_have_url(address)
        assert screen.settle().page.evaluate("sessionStorage.sawClosed") is None
    ann.page.go_back()
    expect(ann.page).to_have_url(f"{site.url}/rules/")

    expect(ann.go(old).page.get_by_role("link", name="See the season")).to_be_visible()
    expect(ann.page.locator("[data-health=closed]")).to_be_attached()
    ann.page.get_by_role("link", name="Go to the next table").click()
    expect(ann.page).to_have_url(new)
    ann.page.go_back()
    expect(verdict(ann)).to_be_visible()
    assert (ann.page.url, ann.page.evaluate("sessionStorage.sawClosed")) == (old, "yes")


def test_a_phone_that_slept_through_two_tables_catches_up(site, person):
    host, friend = site.table("Ann", "Bo")
    bo = person()
    wire = Wire(bo.page)
    as_client(site, bo, friend)
    wire.deaf |= set(range(100))
    for _ in range(2):
        follow(host.do("end_night").do("play_again"))

    wire.deaf.clear()
    wire.drop()
    expect(bo.page).to_have_url(f"{site.url}/t/{host.code}/")


def test_an_old_podium_stays_when_its_view_arrives_again(site, person):
    [host] = site.table("Ann")
    old = f"{site.url}/t/{host.do('end_night').code}/"
    host.send("play_again")

    def twice(socket):
        socket.connect_to_server().on_message(lambda text: [socket.send(text) for _ in range(2)])

    visitor = person()
    visitor.page.route_web_socket("**/ws/**", twice)
    visitor.page.goto(old)
    expect(visitor.page.locator("[data-health=closed]")).to_be_attached()
    expect(visitor.page.get_by_role("link", name="Go to the next table")).to_be_visible()
    assert visitor.page.url == old
