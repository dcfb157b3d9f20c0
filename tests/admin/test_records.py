import re

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext

from table.access.codes import show_code
from table.admin import records
from table.models import Bet
from table.ritual import commands as c
from table.rules import shoe
from tests.admin.office import Night
from tests.rig.stacking import stacked

RECORDS = ("round", "bet", "shoe", "ledgerentry", "remark")
LISTS = ("table", "seat", "browser", *RECORDS)


@pytest.fixture
def friday(db, monkeypatch):
    """Player's natural nine has beaten Banker's five, and Émile has a new bet down."""
    shuffled = shoe.shuffled
    monkeypatch.setattr(shoe, "shuffled", lambda *shoe: stacked("9H 2S KD 3C", shuffled(*shoe)))
    night = Night("Ann", "Émile", name="Friday night")
    night.bet("Ann", player=1000)
    night.bet("Émile", banker=25)
    night.move_on("result")
    night.bet("Émile", tie=10)
    Night("Cy", name="Saturday").bet("Cy", banker_pair=40)
    return night


def rows(page):
    body = page.html.partition('id="result_list"')[2].partition("</table>")[0]
    found = re.findall(r"<tr>(.*?)</tr>", body.partition("<tbody>")[2], re.DOTALL)
    return [" ".join(re.sub(r"<[^>]*>", " ", row).split()) for row in found]


def test_cards_are_drawn_as_cards_and_amounts_as_chips(office, friday):
    page = office.get("/admin/table/round/?result=player")
    cards = ["Nine of hearts", "King of diamonds", "Two of spades", "Three of clubs"]
    assert re.findall(r'role="img" aria-label="([^"]+)"', page.html) == cards
    assert rows(office.get(f"/admin/table/bet/?table={friday.id}")) == [
        "Tie Émile 10 On the felt Shoe 1, coup 2 Friday night",
        "Banker Émile 25 \N{MINUS SIGN}25 Shoe 1, coup 1 Friday night",
        "Player Ann 1,000 +1,000 Shoe 1, coup 1 Friday night",
    ]


@pytest.mark.parametrize(
    ("query", "wagers"),
    [
        ("result=won", ["Player"]),
        ("result=lost", ["Banker"]),
        ("result=returned", []),
        ("result=open", ["Banker", "Tie"]),
        ("wager=tie", ["Tie"]),
        ("q=ANN", ["Player"]),
        ("q=+%C3%A9MILE+", ["Tie", "Banker"]),
        ("q=E%CC%81mile&result=lost", ["Banker"]),
        ("q=friday++NIGHT", ["Tie", "Banker", "Player"]),
        ("q=%25", []),
        ("q=%C3%A9(", []),
        ("table=999", []),
        ("seat=" + "9" * 30, []),
        ("round=x", []),
    ],
)
def test_bets_are_filtered_and_searched(office, friday, query, wagers):
    page = office.get(f"/admin/table/bet/?{query}")
    assert page.status == 200
    assert [row.split()[0] for row in rows(page)] == wagers


def test_every_list_finds_a_table_by_its_code_as_typed_or_its_link(office, friday):
    code = friday.state.code
    for name in LISTS:
        for typed in (f" {show_code(code).lower()} ", f"https://example.com/t/{code}/"):
            found = rows(office.get(f"/admin/table/{name}/?q={typed}"))
            assert found, name
            assert all("Friday night" in row for row in found), name


def test_a_search_that_is_cut_short_says_so(office, friday, monkeypatch):
    monkeypatch.setattr(records, "MOST_FOLLOWED", 1)
    assert "newest 1 people" in office.get("/admin/table/bet/?q=friday").messages[0]


def test_older_and_newer_walk_the_whole_list(office, friday, monkeypatch):
    whole = rows(office.get("/admin/table/bet/"))
    monkeypatch.setattr(admin.site.get_model_admin(Bet), "list_per_page", 3)
    first, second = office.get("/admin/table/bet/"), office.get("/admin/table/bet/?p=2")
    assert rows(first) + rows(second) == whole
    assert [link for link in first.links if link.startswith("?p=")] == ["?p=2"]
    assert [link for link in second.links if link.startswith("?p=")] == ["?p=1"]


@pytest.mark.parametrize("name", LISTS[1:])
def test_not_even_a_superuser_can_add_change_or_delete_a_row(office, friday, name):
    listing = f"/admin/table/{name}/"
    links = [link for link in office.get(listing).links if re.match(f"{listing}.+/ch", link)]
    change = f"{listing}{Bet.objects.first().id}/change/" if name == "bet" else links[0]
    assert office.get(change).status == 200
    for path in (f"{listing}add/", change, change.replace("change", "delete")):
        assert office.post(path, {"post": "yes"}).status == 403


def test_names_and_talk_stay_text(office):
    night = Night("<b>Al</b>{0}", name="<i>Ours</i>")
    night.move("<b>Al</b>{0}", c.Say("<u>{by}</u>", "a"))
    night.bet("<b>Al</b>{0}", tie=10)
    pages = [office.get(f"/admin/table/{name}/") for name in LISTS]
    pages += [office.get("/admin/"), office.get(night.page)]
    pages.append(office.choose("/admin/table/seat/", "ban", night.row.host_id))
    for page in pages:
        assert "<i>Ours</i>" in page.text
        assert not re.search("<b>Al|<i>Ours|<u>", page.html)


def test_queries_do_not_grow_with_the_site_and_no_record_list_counts(office, friday):
    paths = ["/admin/", friday.page]
    paths += [f"/admin/table/{name}/{query}" for name in LISTS for query in ("", "?q=a")]

    def queries(path):
        with CaptureQueriesContext(connection) as captured:
            office.get(path)
        return [query["sql"] for query in captured]

    before = {path: len(queries(path)) for path in paths}
    for night in (friday, Night("Ann"), Night("Ann")):
        night.arrive("Adam")
        night.bet("Adam", player=10, tie=10)
        night.move_on("result")
    assert {path: len(queries(path)) for path in paths} == before
    for name in RECORDS:
        assert not [sql for sql in queries(f"/admin/table/{name}/") if "COUNT(" in sql]
