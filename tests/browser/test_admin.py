"""The operator in the admin, with players' pages following."""

import re

from playwright.sync_api import expect

from tests.browser.person import DESKTOP, SMALL_PHONE

PASSWORD = "nine of hearts, twice"


def become_operator(site, person, size):
    """By the link that the server printed as it started."""
    operator = person(size)
    operator.page.goto(re.findall(r"\S+/admin/welcome/#\w+", site.log)[-1])
    operator.page.get_by_label("Username").fill("olga")
    operator.page.get_by_label("Password", exact=True).fill(PASSWORD)
    operator.page.get_by_label("Password confirmation").fill(PASSWORD)
    operator.press("Create and sign in")
    expect(operator.page.get_by_role("heading", name="The floor")).to_be_visible()
    return operator


def follow(operator, name):
    operator.page.get_by_role("main").get_by_role("link", name=name, exact=True).first.click()


def is_told(operator, words):
    expect(operator.page.locator(".messagelist")).to_contain_text(words)


def test_an_operator_steps_in_mid_coup_and_the_coup_is_still_paid(site, person):
    site.stack("2H 5S 3D 4C")  # Player has five, and Banker a natural nine.
    site.hurry()
    operator = become_operator(site, person, DESKTOP)
    ann = person().open_table(site.url, "Ann")
    bo = person().go(ann.page.url).sit("Bo")
    cy = site.client().connect(ann.view["house"]["code"]).sit("Cy")
    ann.press("Cut")
    cy.bet(banker=100).ready()
    ann.bet("Banker")
    bo.bet("Player")
    bo.press("Ready")
    ann.press("Ready")
    ann.deal(4)
    expect(bo.button("Hand back")).to_be_visible()
    site.hurry(False)

    expect(operator.page.locator("#floor")).to_contain_text("Coup 1: squeezing")
    follow(operator, "Baccarat")
    table_page = operator.page.url
    operator.press("Pause")
    for player in (ann, bo):
        expect(player.page.locator(".paused")).to_be_visible()

    operator.page.get_by_label("Minimum bet").fill("50")
    operator.page.get_by_label("Maximum bet").fill("2 000")
    operator.press("Save settings")
    is_told(operator, "Saved.")
    expect(ann.page.locator(".remarks")).to_contain_text("50 to 2,000")

    follow(operator, "Ann")
    operator.press("Give chips")
    operator.page.get_by_label("Chips for each").fill("1,000")
    operator.press("Give chips")
    is_told(operator, "Give chips: done.")
    expect(ann.chips).to_contain_text("10,990")  # Her stake is still out.

    operator.page.goto(table_page)
    follow(operator, "Bo")
    operator.press("Remove")
    expect(operator.page.get_by_label("Lock the table too")).to_be_visible()
    operator.press("Remove")
    is_told(operator, "Remove: done.")
    expect(ann.page.locator(".remarks")).to_contain_text("The house removed Bo.")

    operator.page.goto(table_page)
    operator.press("Resume")
    expect(ann.page.locator(".paused")).to_be_hidden()
    expect(bo.button("Hand back")).to_be_hidden()
    site.hurry()
    ann.press("Hand back")
    for player in (ann, bo):
        player.hears("Banker wins")
    expect(ann.chips).to_contain_text("11,009.50")
    view = cy.wait_for_step("betting", id=2)
    assert [seat["chips"] for seat in view["seats"]] == [1_100_950, 999_000, 1_009_500]
    assert [view["house"]["spots"][0][limit] for limit in ("min", "max")] == [5_000, 200_000]


def test_the_admin_fits_a_small_phone_and_passes_axe(site, person):
    site.hurry()
    [ann] = site.table("Ann", pace="quick")
    ann.cut().bet(tie=10).ready()
    while ann.catch_up()["coup"]["id"] == 1:
        ann.send("move_on", coup=1, step=ann.coup["step"], card=ann.coup["card"])
    operator = become_operator(site, person, SMALL_PHONE)

    def check():
        operator.page.wait_for_load_state()
        assert operator.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]
        assert operator.violations() == [], operator.page.url

    check()
    follow(operator, "Baccarat")
    check()
    operator.press("Give everyone chips")
    expect(operator.page.get_by_label("Chips for each")).to_be_visible()
    check()
    for name in ("table", "round", "ledgerentry"):
        operator.page.goto(f"{site.url}/admin/table/{name}/")
        check()
