import json
import re

import pytest

from table.models import ShoeSecret
from table.proof.record import check_record, read_record
from table.records.spreadsheets import as_text
from table.ritual import commands as c
from table.ritual.coup.prompt import step_rule
from table.templatetags.baccarat import cards
from tests.record.night import OPERATOR, Night

pytestmark = pytest.mark.django_db

PUBLIC = [
    *("record/", "record/shoe-1/", "record/shoe-1.json", "record/shoe-2/"),
    *("record/bets.csv", "record/ledger.csv", "rules/", "paper/2/"),
]


@pytest.fixture
def night():
    """One shoe is over, and the second has dealt a coup."""
    night = Night("Ann", "Zoë").bet("Ann", banker=15, tie=10).bet("Zoë", player=20)
    return night.play_coup().end_shoe().bet("Ann", banker=10).play_coup()


def test_nothing_changes_in_any_page_or_download_until_the_last_card_is_turned(night, read):
    secret = ShoeSecret.objects.latest("shoe_id").secret
    assert secret == night.state.shoe.secret
    before = [read(night.url(path)) for path in PUBLIC]
    assert not any(secret in text for text in before)

    night.bet("Ann", player=50).bet("Zoë", banker=50).close_betting()
    assert step_rule(night.state).dealing
    while step_rule(night.state).dealing:
        assert [read(night.url(path)) for path in PUBLIC] == before
        night.move_on()
    after = [read(night.url(path)) for path in PUBLIC]
    assert after != before
    assert not any(secret in text for text in after)


def test_a_live_shoe_has_no_record_until_it_ends(night, client, read):
    secret = night.state.shoe.secret
    assert client.get(night.url("record/shoe-2.json")).status_code == 404
    night.end_shoe()
    assert json.loads(read(night.url("record/shoe-2.json")))["secret"] == secret
    assert secret in read(night.url("record/shoe-2/"))


def test_a_record_needs_the_tables_present_link(night, client):
    old = [night.url(path) for path in PUBLIC]
    night.do(OPERATOR, c.ReplaceLink(night.state.code))
    assert {client.get(url).status_code for url in old} == {404}
    assert client.get(f"/t/{night.state.id}/record/").status_code == 404
    assert {client.get(night.url(path)).status_code for path in PUBLIC} == {200}


def test_someone_let_in_by_the_old_link_is_not_told_the_new_one_in_a_download(night):
    old = night.url("record/shoe-1.json")
    response = night.do(OPERATOR, c.ReplaceLink(night.state.code)).browser("Ann").get(old)
    assert response["Content-Disposition"] == 'attachment; filename="shoe-1.json"'
    assert night.state.code not in response.text


def test_the_record_stays_readable_after_the_table_closes(night, read):
    night.bet("Zoë", tie=10).close_betting().do(OPERATOR, c.Close())
    assert "3 coups · closed" in read(night.url("record/"))
    assert "Coups: 2. Bets: 2." in check_record(
        read_record(read(night.url("record/shoe-2.json")).encode())
    )


def test_a_coup_shows_its_cards_roles_and_bets(night, read):
    coup = json.loads(read(night.url("record/shoe-1.json")))["coups"][0]
    page = read(night.url("record/shoe-1/"))
    assert re.findall('data-face="(..)"', page) == coup["player"] + coup["banker"]
    words = " ".join(re.sub("<[^>]*>", "", page).split())
    for said in ("Zoë had the cards", "Ann held the shoe", "Zoë Player 20", "by the croupier"):
        assert said in words
    assert (coup["holder"], coup["bettor"]) == ("Ann", "Zoë")


def test_an_empty_table_and_a_shoe_that_was_never_cut_have_records(read):
    night = Night()
    assert "Nobody has sat down yet" in read(night.url("record/"))
    night.do(OPERATOR, c.Close())
    assert "Not cut" in read(night.url("record/shoe-1/"))
    record = read_record(read(night.url("record/shoe-1.json")).encode())
    assert "before it was cut" in check_record(record)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("record/?page=x", 200),
        ("record/shoe-1/?page=-1", 200),
        ("record/shoe-0/", 404),
        (f"record/shoe-{10**30}.json", 404),
        (f"paper/{10**30}/", 404),
    ],
)
def test_odd_addresses(path, status, client):
    assert client.get(Night("Ann").url(path)).status_code == status


def test_names_stay_text(read):
    night = Night("<b>Al</b>", "=1+1", "陳大文", name="<b>Night</b>")
    for name in night.names:
        night.bet(name, player=10)
    night.play_coup()
    for path in ("record/", "record/shoe-1/", "rules/"):
        assert "&lt;b&gt;" in read(night.url(path))
        assert not re.search("<b>(Al|Night)", read(night.url(path)))
    for name in ("bets", "ledger"):
        text = read(night.url(f"record/{name}.csv"))
        assert text.startswith("\ufefftime_utc,")
        assert ",'=1+1," in text
        assert ",陳大文," in text


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=A1", "+1", "-x", "@Al", "\uff1d1", "007", "1/2")),
        ("Al;=1+1", "Al;'=1+1"),
        *((name, name) for name in ("Zoë", "Anne-Marie", "7up", "O'Hara")),
    ],
)
def test_a_name_is_never_a_formula_or_a_number(name, cell):
    assert as_text(name) == cell


def test_a_card_is_drawn_without_script():
    assert 'aria-label="Ten of hearts" data-face="TH">10<i>♥' in cards("TH")


def edges(page):
    return dict(re.findall(r">([\w ]+)</h3> <span[^>]*>House edge ([\d.]+)%", page))


def test_the_rules_give_the_usual_payouts_and_edges(read):
    page = read("/rules/")
    usual = {"Player": "1.24", "Banker": "1.06", "Tie": "14.36", "Player pair": "10.36"}
    assert usual.items() <= edges(page).items()
    assert "0.95 to 1" in page


def test_a_tables_rules_follow_the_shoe_in_play(night, read):
    night.do(OPERATOR, c.Configure(decks=6, tie_pays=9, banker_pays="half_on_six"))
    page = read(night.url("rules/"))
    assert edges(page)["Tie"] == "14.36"
    assert "for the next shoe" in page
    page = read(night.end_shoe().url("rules/"))
    assert (edges(page)["Banker"], edges(page)["Tie"]) == ("1.45", "4.93")
    assert "0.95 to 1" not in page
    assert "for the next shoe" not in page
