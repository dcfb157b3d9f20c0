import sqlite3
from contextlib import closing, contextmanager
from urllib.error import HTTPError

import pytest

from table.models import Bet, ShoeSecret
from table.play import Queued, open_table, play, play_together
from table.ritual import commands as c
from table.store.load import load
from tests.rig import faults
from tests.rig.client import play_until
from tests.rig.site import Site
from tests.ritual.story import PLAYER_NATURAL
from tests.services import Postgres, user_environment, wait_until


@contextmanager
def locked(site):
    with closing(sqlite3.connect(site.data_dir / "baccarat.sqlite3", timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(site):
    site.call(faults.fill_the_disk)
    yield
    site.call(faults.free_the_disk)


@contextmanager
def gone(site):
    database = site.data_dir / "baccarat.sqlite3"
    moved = database.rename(site.data_dir / "moved")
    yield
    moved.rename(database)


def survives(site, outage):
    site.stack(PLAYER_NATURAL)
    people = ann, bo = site.table("Ann", "Bo")
    ann.cut().bet(player=10).ready()
    with outage:
        answer = bo.send("bets", coup=1, bets={"banker": 2000})
        assert (answer["code"], bo.coup["bets"]) == ("unavailable", {"1": {"player": 1000}})
        assert "nothing was changed" in answer["reason"]
        site.advance(25)
    ann.wait_for(
        lambda view: view["clock"]["left"] == 30_000 and view["version"] > bo.view["version"]
    )
    bo.bet(banker=30).ready()
    view = play_until(site, people)
    assert [seat["chips"] for seat in view["seats"]] == [1_001_000, 997_000]
    assert "Traceback" not in site.log


@pytest.mark.parametrize("outage", [locked, full, gone])
def test_play_is_refused_while_sqlite_is_out_and_resumes_with_fresh_time(
    data_dir, tmp_path, outage
):
    with Site(user_environment(data_dir), tmp_path / "rig") as site:
        survives(site, outage(site))


@pytest.mark.needs("postgres")
def test_play_resumes_when_postgresql_is_back(data_dir, tmp_path):
    @contextmanager
    def stopped(server):
        server.stop()
        yield
        server.start()

    with Postgres() as server:
        environment = user_environment(data_dir) | {
            "DATABASE_URL": server.url,
            "SECRET_KEY": "k" * 50,
        }
        with Site(environment, tmp_path / "rig") as site:
            survives(site, stopped(server))


def test_one_tables_error_does_not_stop_anothers_clock(site):
    [ann], [bo] = site.table("Ann"), site.table("Bo")
    ann.cut().ready(), bo.cut().ready()
    site.call(faults.damage_table, ann.code)
    site.advance(6)
    bo.wait_for_step("slide", card=2)
    assert ann.send("slide", coup=1, card=1)["code"] == "unavailable"
    wait_until(lambda: "failed at table" in site.log, "the fault to be logged")


@pytest.mark.django_db
def test_one_failing_move_does_not_fail_those_committed_with_it():
    ann = c.Guest("a" * 32)
    sound, broken = open_table().id, open_table().id
    for table in (sound, broken):
        play(table, ann, c.Sit("Ann"))
        play(table, ann, c.Cut(1, 100, "0" * 32))
    ShoeSecret.objects.filter(shoe__table=broken).delete()
    moves = [
        Queued(sound, ann, c.Bets(1, {"tie": 1})),
        Queued(broken, ann, c.Bets(1, {"tie": 1000})),
        Queued(broken + 1, ann, c.Bets(1, {"tie": 1000})),
        Queued(sound, ann, c.Bets(1, {"tie": 2000})),
    ]
    *refusals, state = play_together(moves, {})
    assert [refusal.code for refusal in refusals] == ["malformed", "unavailable", "closed"]
    assert state == load(sound)
    assert list(Bet.objects.values_list("stake", flat=True)) == [2000]


@pytest.mark.django_db
def test_a_batch_of_bets_costs_the_same_few_statements(django_assert_max_num_queries):
    ann, known = c.Guest("a" * 32), {}
    for _ in range(20):
        table = open_table().id
        play(table, ann, c.Sit("Ann"))
        known[table] = play(table, ann, c.Cut(1, 100, "0" * 32))
    with django_assert_max_num_queries(7):
        play_together([Queued(table, ann, c.Bets(1, {"tie": 1000})) for table in known], known)
    assert Bet.objects.count() == 20


def test_a_page_says_so_when_the_database_is_out(data_dir, tmp_path):
    site = Site(user_environment(data_dir), tmp_path / "rig")
    with site, full(site), pytest.raises(HTTPError) as refused:
        site.client().open_table("Ann")
    assert refused.value.status == 503
    assert b"nothing was changed" in refused.value.read()


def test_a_page_gets_its_turn_at_sqlite_beside_a_writer_that_is_never_idle(data_dir, tmp_path):
    with Site(user_environment(data_dir), tmp_path / "rig") as site:
        site.call(faults.write_without_a_break)
        assert len({site.client().open_table("Ann").code for _ in range(5)}) == 5
