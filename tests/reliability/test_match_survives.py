"""The end of a match, and Play again, through `kill -9`, a restore and a second server."""

import signal
from contextlib import suppress

import pytest

from tests.reliability.commands import baccarat, query
from tests.reliability.kept import NEVER
from tests.rig import faults
from tests.rig.client import RESULT, play_until
from tests.rig.site import Site

RESULTS = "SELECT name, place, chips FROM table_result ORDER BY place, name"
TABLES = "SELECT code, closed_at IS NOT NULL FROM table_table ORDER BY id"


def play_to_the_result_of(coup, site, people):
    """Bo backs Player, and the others have the minimum put on Banker."""
    ann, bo, *_ = people
    while True:
        bo.wait_for_step("betting")
        bo.bet(player=500)
        for person in people:
            person.ready()
        if play_until(site, people)["coup"]["count"] == coup:
            return ann.view
        site.advance(RESULT)


def match(site):
    people = site.table("Ann", "Bo", match_coups=12)
    people[0].do("name_club", name="Fridays").cut()
    return people


def podium(view):
    names = {seat["id"]: seat["name"] for seat in view["seats"]}
    rows = [(names[each["seat"]], each["place"], each["chips"]) for each in view["standings"]]
    return sorted(rows, key=lambda row: (row[1], row[0]))


def follow(person):
    assert person.wait_for_close() == 4410
    return person.connect(person.view["house"]["next"])


def assert_sound(environment):
    assert [fault for fault, sql in NEVER.items() if query(environment, sql)] == []
    audit = baccarat(environment, "audit")
    assert audit.returncode == 0, audit.stdout


def come_back(site, people):
    site.restart()
    for person in people:
        person.connect()


def test_kills_between_the_last_result_and_the_podium_record_the_night_once(site):
    people = ann, _ = match(site)
    last = podium(play_to_the_result_of(12, site, people))
    come_back(site, people)
    assert (ann.coup["step"], ann.view["house"]["finished"]) == ("result", False)

    site.call(faults.die_after, "table.store.clubs._record_the_night")
    with suppress(EOFError):  # It may die before it answers.
        site.advance(RESULT)
    assert site.process.wait(60) == -signal.SIGKILL
    assert query(site.environment, RESULTS) == []

    come_back(site, people)
    site.advance(RESULT)
    assert podium(ann.wait_for(lambda view: view["house"]["finished"])) == last
    assert query(site.environment, RESULTS) == last
    assert_sound(site.environment)


@pytest.mark.parametrize(
    ("moment", "is_done"),
    [
        ("table.store.clubs._record_the_night", False),  # The old table is closed.
        ("table.play.open_with", False),  # The new one is open too, but not committed.
        ("table.live.writer.play_together", True),  # Nobody has been told.
    ],
)
def test_a_kill_in_the_middle_of_play_again_does_all_of_it_or_none(site, moment, is_done):
    people = ann, bo = site.table("Ann", "Bo", match_coups=12)
    ann.cut()
    last, old = podium(play_to_the_result_of(1, site, people)), ann.code
    ann.do("end_night")
    site.call(faults.die_after, moment)
    ann.socket.send('{"type": "play_again", "id": 100}')
    assert site.process.wait(60) == -signal.SIGKILL
    assert [closed for _, closed in query(site.environment, TABLES)] == [True] * is_done + [False]
    assert query(site.environment, RESULTS) == (last if is_done else [])

    site.restart()
    if not is_done:
        ann.connect().socket.send('{"type": "play_again", "id": 100}')
    follow(ann.dial(old) if is_done else ann)
    assert follow(bo.dial(old)).seat["chips"] == 1_000_000
    assert query(site.environment, TABLES) == [(old, True), (ann.code, False)]
    assert (bo.code, query(site.environment, RESULTS)) == (ann.code, last)
    assert_sound(site.environment)


def test_a_restored_club_finishes_its_match_and_plays_again(new_environment, tmp_path):
    """The backup has a closed night, a match in mid-coup, and another table at its podium."""
    before, after = new_environment(), new_environment()
    with Site(before, tmp_path / "rig") as site:
        [cy] = site.table("Cy", match_coups=12)
        cy.cut().ready().do("end_night")
        people = ann, bo = match(site)
        play_to_the_result_of(6, site, people)
        ann.do("end_night").do("play_again")
        follow(ann), follow(bo)
        ann.cut()
        play_to_the_result_of(9, site, people)
        site.advance(RESULT)
        bo.bet(player=700).ready()
        ann.ready()
        play_until(site, people, "squeeze")
        assert baccarat(before, "backup", tmp_path / "backup").returncode == 0
        tenth, first_night = podium(play_until(site, people)), query(before, RESULTS)

    restored = baccarat(after, "restore", tmp_path / "backup")
    assert "each with a new shoe: 1." in restored.stdout, restored.stderr
    assert query(after, RESULTS) == first_night
    with Site(after, tmp_path / "rig") as site:
        for person in (*people, cy):
            person.url = site.url
            site.clients.append(person.connect())
        assert cy.view["house"]["finished"]
        assert (podium(ann.view), ann.coup["count"], ann.coup["step"]) == (tenth, 11, "cut")
        club = ann.view["house"]["club"]["code"]
        with bo.get(f"/c/{club}/") as page:
            assert page.url.endswith(f"/t/{bo.code}/")

        next(each for each in people if "cut" in each.catch_up()["you"]["can"]).cut()
        play_to_the_result_of(12, site, people)
        site.advance(RESULT)
        ann.wait_for(lambda view: view["house"]["finished"])
        follow(ann.do("play_again"))
        with bo.get(f"/c/{club}/season/") as page:
            assert "Ann" in page.read().decode()
        nights = "SELECT name, COUNT(*) FROM table_result WHERE points > 0 GROUP BY name"
        assert sorted(query(after, nights)) == [("Ann", 2), ("Bo", 2)]
    assert_sound(after)
