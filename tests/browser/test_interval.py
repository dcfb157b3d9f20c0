"""Between two shoes at an open-ended table."""

from playwright.sync_api import expect

from tests.browser.finishing import as_client, play
from tests.browser.person import SMALL_PHONE, TV


def test_the_finished_roads_and_the_standings_stay_until_the_cut(site, person):
    people = host, _ = site.table("Ann", "Bo")
    play(site, people, "BB", [{"player": 50}, {"banker": 100}])
    ann = as_client(site, person(SMALL_PHONE, reduced_motion="reduce"), host)
    tv = person(TV).go(f"{ann.page.url}tv/")
    host.do("end_shoe", shoe=1)

    intervals = [each.page.get_by_role("region", name="Shoe 1 has ended") for each in (ann, tv)]
    for interval in intervals:
        expect(interval.get_by_role("img", name="Big Road, ending Banker, Banker")).to_be_visible()
        expect(interval.get_by_role("listitem")).to_have_text(
            ["1 Bo +190", "2 Ann \N{MINUS SIGN}100"]
        )
    assert ann.violations() == []
    ann.press("Cut")
    for interval in intervals:
        expect(interval).to_be_hidden()


def test_it_can_be_put_away(site, person):
    [host] = site.table("Ann")
    play(site, [host], "B", [{"player": 50}])
    ann = as_client(site, person(), host)
    host.do("end_shoe", shoe=1)
    ann.press("Back to the table")
    host.do("name", name="Annie")
    expect(ann.page.locator(".seats").get_by_text("Annie").first).to_be_visible()
    expect(ann.page.locator(".interval")).to_be_hidden()
