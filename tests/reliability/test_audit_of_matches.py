"""The audit of a match and of its club's season."""

import pytest
from django.db import transaction
from django.db.models import F

from table import clubs
from table.models import Bet, Club, LedgerEntry, Night, Result, Round, Table
from table.ops.audit import Audit
from table.ritual import commands as c
from tests.ritual.story import OPERATOR
from tests.stored_story import StoredStory


@pytest.fixture
def match(db, monkeypatch):
    """Bo was given chips in the lobby, Di joined in mid-coup and Mal was removed. At the podium."""
    monkeypatch.setattr(StoredStory, "patch", monkeypatch, raising=False)
    table = StoredStory("Ann", "Bo", "Mal").do("Ann", c.Give(2, 500, 1_000_000))
    table.do("Ann", c.Configure(match_coups=12)).do("Ann", c.AddBot(9)).cut()
    table.bet("Ann", player=1000, tie=100).all_ready().until("slide").sit("Di")
    table.until("betting")
    table.play_coup().do("Ann", c.Remove(3)).do("Bo", c.Stand())
    while not table.state.finished_at:
        all_in = table.state.coup.limits.secret
        table.bet("Ann", player=int(table.chips("Ann")) if all_in else 200).play_coup()
    return table.do("Ann", c.NameClub("Fridays"))


def bets(coup):
    return Bet.objects.filter(round__serial=coup, seat__name="Bo")


def entry(coup):
    return LedgerEntry.objects.filter(round__serial=coup, seat__name="Bo", kind="coup")


def result():
    return Result.objects.filter(name="Bo")


def another(rows, **changes):
    row = rows.get()
    vars(row).update(id=None, **changes)
    row.save()


def thirteenth_coup():
    last = Round.objects.get(serial=12)
    last.id += 1
    last.save()


def go_on_after_the_last_coup():
    Table.objects.update(finished_at=None)


DAMAGE = {
    "11 were played, but 12 have a result": lambda: Table.objects.update(played=11),
    "there is no match of 13 coups": lambda: Table.objects.update(match_coups=13),
    "it is of 12 coups, but 13 were played": thirteenth_coup,
    "its last coup is over, but it has not finished": go_on_after_the_last_coup,
    "person 2: a gift of": lambda: entry(5).update(kind="gift"),
    "person 2: a stack of 10,005 in": lambda: LedgerEntry.objects.filter(amount=-500).delete(),
    "made up to 7, not 200": lambda: entry(7).update(kind="rebuy", balance=700),
    "coup 4 of the match, person 2: no bet on Player or Banker": lambda: bets(4).delete(),
    "coup 4 of the match, person 2: bets on both": lambda: another(bets(4), wager="player"),
    "coup 6 of the match, person 2: 1,001 on 'banker' is": lambda: bets(6).update(stake=100_100),
    "coup 10 of the match, person 2: 499 on 'banker' is": lambda: bets(10).update(stake=49_900),
    "501 on 'tie' is outside": lambda: another(bets(11), wager="tie", stake=50_100),
    "coup 10 of the match: round 10 has other limits": lambda: Round.objects.update(
        limits=Round.objects.get(serial=9).limits
    ),
    "its club has no results for it": lambda: Night.objects.all().delete(),
    "no finished table of that club": lambda: Table.objects.update(club=None),
    "another number of coups than its table": lambda: Night.objects.update(played=11),
    "person 2: no result": lambda: result().delete(),
    "person 2: chips 0.07, but the ledger": lambda: result().update(chips=7),
    "person 2: net 0.07, but the ledger": lambda: result().update(net=7),
    "nobody at the table earned it": lambda: another(result()),
    "place 9, but the chips make it": lambda: result().update(place=9),
    "points 9, but the chips make it": lambda: result().update(points=9),
    "points 1, but the chips make it 0": lambda: Result.objects.filter(person=None).update(
        points=1
    ),
    "it is in season 2 of 1": lambda: Night.objects.update(season=F("season") + 1),
    "2 are open at once": lambda: another(Table.objects, code="OTHER", round_id=None),
}


def test_an_honest_match_is_clean_and_so_is_its_club_afterwards(match):
    check = Audit()
    assert (list(check), check.checked["clubs"], check.checked["nights"]) == ([], 1, 1)
    assert LedgerEntry.objects.filter(kind="rebuy").exists()
    match.do("Ann", c.Remove(2)).do(OPERATOR, c.Forget(1)).do("Ann", c.PlayAgain())
    assert list(Audit()) == []
    clubs.delete(Club.objects.get())
    assert list(Audit()) == []


def test_each_kind_of_damage_is_found(match):
    for finding, damage in DAMAGE.items():
        with transaction.atomic():
            damage()
            findings = list(Audit())
            assert any(finding in each for each in findings), (finding, findings)
            transaction.set_rollback(True)


def test_points_are_checked_after_their_table_is_gone(match):
    Night.objects.update(table=None)
    result().update(points=9)
    assert any(each.startswith(f"Club {Club.objects.get().id}, night ") for each in Audit())
