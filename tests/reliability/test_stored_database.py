"""Every release must open the database in tests/data and finish its coup. Never remake that file.

It was left in coup 4, with Bo squeezing Player's hand and having looked at its first card.
Ann has 25 on Banker and 10 on Tie out of 10,044.25 chips, and Bo 50 on Player out of 9,950.
"""

import pytest
from django.core.signing import Signer

from tests.reliability.commands import baccarat, query
from tests.rig.client import play_until
from tests.rig.site import Site
from tests.services import user_environment

CODE, LEFT_AT = "5TP7FEKR4", 1_767_225_612_600
ANN, BO = "a" * 32, "b" * 32
HANDS = ("7D 4H 3H", "7C 6D 5D")
CHIPS = [1_004_425 + 2375 - 1000, 995_000 - 5000]


@pytest.fixture
def stored_site(stored, tmp_path):
    (tmp_path / "baccarat.sqlite3").write_bytes(stored)
    return Site(user_environment(tmp_path), tmp_path / "rig")


def returning(site, guest):
    client = site.client()
    client.get("/").close()
    [cookie] = (cookie for cookie in client.jar if cookie.name == "guest")
    cookie.value = Signer(key=(site.data_dir / "secret-key").read_text(), salt="guest").sign(guest)
    return client.connect(CODE)


def assert_the_coup_was_paid(environment):
    cards = "SELECT player_cards, banker_cards FROM table_round WHERE serial = 4"
    assert query(environment, cards) == [HANDS]
    assert query(environment, "SELECT chips FROM table_seat ORDER BY id") == [*zip(CHIPS)]
    assert "The audit is clean." in baccarat(environment, "audit").stdout


def test_its_players_come_back_and_finish_the_coup(stored_site):
    stored_site.now = LEFT_AT + 60_000
    with stored_site as site:
        people = ann, bo = returning(site, ANN), returning(site, BO)
        assert (bo.coup["id"], bo.coup["step"], bo.coup["awaited"]) == (4, "squeeze", 2)
        assert [card["looked"] for card in bo.coup["cards"]] == [True, False, False, False]
        assert (bo.view["you"]["faces"], ann.view["you"]["faces"]) == ({"1": "7D", "3": "4H"}, {})
        assert bo.coup["bets"] == {"1": {"banker": 2500, "tie": 1000}, "2": {"player": 5000}}

        view = play_until(site, people)

        assert view["coup"]["winner"] == "banker"
        assert [seat["chips"] for seat in view["seats"]] == CHIPS
        assert_the_coup_was_paid(site.environment)


def test_after_a_long_absence_the_croupier_finishes_it(stored_site):
    stored_site.now = LEFT_AT + 24 * 3600_000
    with stored_site as site:
        assert returning(site, ANN).coup["step"] == "cut"
        assert_the_coup_was_paid(site.environment)


def test_it_can_be_restored_as_a_backup(stored, tmp_path):
    (tmp_path / "backup").write_bytes(stored)
    environment = user_environment(tmp_path / "new")
    assert baccarat(environment, "restore", tmp_path / "backup").returncode == 0
    assert_the_coup_was_paid(environment)
