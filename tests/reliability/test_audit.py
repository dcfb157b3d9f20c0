import sqlite3
import threading
from contextlib import closing

import pytest
from django.db import connection
from django.db.models import F

from table.models import Bet, LedgerEntry, Round, Seat, Shoe, ShoeSecret, Table
from table.ops import audit
from table.ops.audit import Audit
from table.ritual import commands as c
from tests.reliability.commands import baccarat
from tests.services import user_environment
from tests.stored_story import StoredStory


@pytest.fixture
def night(db, monkeypatch):
    """Shoe 1 had coups 1 to 3 and was ended with bets down. Shoe 2 is in its second coup."""
    monkeypatch.setattr(StoredStory, "patch", monkeypatch, raising=False)
    table = StoredStory("Ann", "Bo").cut()
    table.bet("Ann", banker=15, tie=10).bet("Bo", player=20).play_coup()
    table.bet("Ann", player=30).play_coup().play_coup()
    table.bet("Bo", tie=10).do("Ann", c.EndShoe(1)).do("Ann", c.Give(2, 500, 1_000_000))
    table.cut().bet("Bo", banker=40).play_coup()
    return table.bet("Ann", player=50).all_ready().until("squeeze")


def rounds(serial):
    return Round.objects.filter(serial=serial)


def bets(serial):
    return Bet.objects.filter(round__serial=serial, seat__name="Ann").exclude(wager="tie")


def payments(serial):
    return LedgerEntry.objects.filter(round__serial=serial, seat__name="Ann", kind="coup")


def ann():
    return Seat.objects.filter(name="Ann")


def shoe(number):
    return Shoe.objects.filter(number=number)


def overpay_everywhere():
    """The seat, the ledger and the bet all agree. Only the cards do not."""
    bets(2).update(net=F("net") - 1)
    payments(2).update(amount=F("amount") - 1, balance=F("balance") - 1)
    ann().update(chips=F("chips") - 1)


DAMAGE = {
    "person 1: chips": lambda: ann().update(chips=F("chips") + 1),
    "person 1: bought in 10,000.01,": lambda: ann().update(bought_in=F("bought_in") + 1),
    "person 1: best win 999,": lambda: ann().update(best_win=99_900),
    "has a balance of 0.07, not": lambda: payments(1).update(balance=7),
    "but the ledger has +0.07": lambda: payments(1).update(amount=7),
    "but the ledger has nothing": lambda: payments(2).delete(),
    "person 2: bought in 10,005, but": lambda: LedgerEntry.objects.filter(kind="gift").delete(),
    "shoe 1, coup 2, person 1: no bet, but": lambda: bets(2).delete(),
    "shoe 1, coup 1, person 1: a bet was never settled": lambda: bets(1).update(net=None),
    "coup 4, person 1: a bet was never": lambda: bets(6).update(round=rounds(4).get()),
    "a bet was settled with no result": lambda: bets(6).update(net=5000),
    "person 1: 50,000 staked out of": lambda: bets(6).update(stake=5_000_000),
    "shoe 1: Coup 2, seat 1: 30 on Player should net": overpay_everywhere,
    "shoe 1: Coup 2, seat 1: the stake of 30.01": lambda: bets(2).update(stake=3001),
    "does not have: 'moon'": lambda: bets(2).update(wager="moon"),
    "does not have: 'double'": lambda: shoe(1).update(banker_pays="double"),
    "Coup 3: the record gives Player 'AS AS'": lambda: rounds(3).update(player_cards="AS AS"),
    "Coup 3: the record's winner is 'nobody'": lambda: rounds(3).update(winner="nobody"),
    "rounds: 6 were opened, but 5 are kept": lambda: rounds(3).delete(),
    "does not match the commitment": lambda: shoe(1).update(published_secret="0" * 64),
    "shoe 1: Coup 1: the record gives": lambda: shoe(1).update(cut=101),
    "without its secret being": lambda: shoe(1).update(ended_at=None, published_secret=""),
    "shoe 2: it does not follow its secret": lambda: ShoeSecret.objects.update(secret="0" * 64),
    "shoe 2: it does not follow": lambda: ShoeSecret.objects.all().delete(),
}


def test_honest_books_are_clean_at_every_step_and_after_closing(night):
    while night.step != "betting":
        assert list(Audit()) == []
        night.next_step()
    night.bet("Bo", tie=10).do("Ann", c.Close())
    check = Audit()
    assert list(check) == []
    assert check.checked == {"tables": 1, "seats": 2, "bets": 6, "finished shoes": 2}


@pytest.mark.parametrize("finding", DAMAGE)
def test_each_kind_of_damage_is_found_and_placed(night, finding):
    DAMAGE[finding]()
    findings = list(Audit())
    assert any(finding in each for each in findings), findings
    assert all(each.startswith(f"Table {night.state.id}, ") for each in findings)


def test_a_finding_names_no_card_of_a_live_shoe(night):
    rounds(6).update(winner="tie", settled_at=Table.objects.get().active_at, player_cards="AS AS")
    assert [each for each in Audit() if "shoe 2:" in each] == [
        f"Table {night.state.id}, shoe 2: it does not follow its secret. End it to see the details."
    ]


@pytest.mark.django_db(transaction=True)
def test_a_coup_paid_in_the_middle_of_an_audit_neither_waits_nor_confuses_it(night, monkeypatch):
    def pay_the_coup():
        night.until("result")
        connection.close()

    def after_reading_the_seats(table, checked):
        seats = list(table.seats.order_by("id").values_list("chips"))
        player = threading.Thread(target=pay_the_coup)
        player.start()
        player.join()
        assert list(table.seats.order_by("id").values_list("chips")) == seats
        return check_ledger(table, checked)

    check_ledger = audit.check_ledger
    monkeypatch.setattr(audit, "check_ledger", after_reading_the_seats)
    before = ann().get().chips
    assert list(Audit()) == []
    assert ann().get().chips != before


def test_the_command_says_what_it_found_in_its_exit_status(tmp_path, stored):
    environment = user_environment(tmp_path)
    empty = baccarat(environment, "audit")
    assert (empty.returncode, "No site has been served" in empty.stderr) == (2, True)

    file = tmp_path / "baccarat.sqlite3"
    file.write_bytes(b"Not a database. " * 100)
    unreadable = baccarat(environment, "audit")
    assert (unreadable.returncode, len(unreadable.stderr.splitlines())) == (2, 1)

    (tmp_path / "backup").write_bytes(stored)
    assert baccarat(environment, "restore", tmp_path / "backup").returncode == 0
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE table_seat SET chips = 100 WHERE name = 'Bo'")
    wrong = baccarat(environment, "audit")
    assert wrong.returncode == 1
    assert wrong.stdout.splitlines() == [
        "Table 1, person 2: chips 1, but the ledger makes it 9,900.",
        "Tables: 1. Seats: 2. Bets: 7. Finished shoes: 2. Live shoes: 1.",
    ]
