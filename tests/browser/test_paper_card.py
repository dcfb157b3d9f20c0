"""The paper card keeps its marks and its place."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def table(site, person):
    """Ann hosts over a bare socket, and Bo has his card open."""
    ann = site.table("Ann")[0].cut()
    bo = person().go(f"{site.url}/t/{ann.code}/").sit("Bo")
    open_card(bo)
    return ann, bo


def open_card(someone):
    someone.press("Score sheets")
    someone.page.get_by_role("radio", name="Paper card").check()
    expect(someone.button("Column 1, row 1")).to_be_attached()


def mark_unsaved(bo, expected_errors):
    expected_errors.append("ERR_FAILED")
    bo.page.route("**/marks/", lambda route: route.abort())
    bo.press("Column 1, row 2: empty")
    expect(bo.page.get_by_text("Not saved yet")).to_be_visible()


def saving_shoe_one(response):
    return response.request.method == "POST" and response.url.endswith("/paper/1/marks/")


def test_an_unsaved_mark_reaches_its_card_after_the_shoe_ends(table, expected_errors):
    ann, bo = table
    mark_unsaved(bo, expected_errors)
    ann.do("end_shoe", shoe=1)
    expect(bo.button("Column 1, row 2: empty")).to_be_visible()
    with bo.page.expect_response(saving_shoe_one):
        bo.page.unroute("**/marks/")
    with bo.page.context.expect_page() as opened:
        bo.page.get_by_role("link", name="Shoe 1").click()
    expect(opened.value.locator(".paper-band [data-mark=R]")).to_have_count(1)
    expect(opened.value.locator(".paper-band span")).to_have_text([str(n) for n in range(1, 91)])


def test_an_unsaved_mark_outlives_its_tab(table, expected_errors):
    _, bo = table
    mark_unsaved(bo, expected_errors)
    later = type(bo)(bo.page.context.new_page())
    address = bo.page.url
    bo.page.close()
    with later.page.expect_response(saving_shoe_one) as saved:
        later.go(address)
    assert saved.value.json()["marks"].startswith(".R.")


def test_the_card_numbers_its_columns_and_opens_where_it_was_left(table):
    _, bo = table
    with bo.page.expect_response(saving_shoe_one):
        bo.press("Column 40, row 1: empty")
    bo.next_frame()
    bo.press("Close")
    bo.next_frame()
    bo.press("Score sheets")
    expect(bo.button("Column 40, row 1: red")).to_be_in_viewport()
    expect(bo.page.locator(".paper-grid").get_by_text("40")).to_be_in_viewport()

    bo.page.reload()
    open_card(bo.settle())
    expect(bo.button("Column 40, row 1: red")).to_be_in_viewport()
