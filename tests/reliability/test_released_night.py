"""Every release must open tests/data/release-0.1.0 whole. Never remake those files.

Each database has a closed table with every kind of notice, and a table in mid-squeeze whose
link was replaced. There Bo was handed his seat at the rail and Zoë moved to another device.
The JSON beside it has the key, the cookies, and what that release showed and gave for download.
"""

import gzip
import json
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from table.ritual.commands import Forget
from tests.reliability.commands import baccarat, query
from tests.reliability.targets import DATA
from tests.rig import inside
from tests.rig.client import play_until
from tests.rig.site import Site
from tests.services import find, fresh_database, user_environment


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.needs("postgres"))])
def night(request, tmp_path):
    """An empty site with the old key."""
    stored = DATA / "release-0.1.0" / request.param
    night = SimpleNamespace(**json.loads(stored.with_suffix(".json").read_text()))
    night.backup, night.data = tmp_path / "backup", tmp_path / "data"
    night.backup.write_bytes(gzip.decompress(stored.with_suffix(".backup.gz").read_bytes()))
    night.data.mkdir()
    night.environment = user_environment(night.data)
    with ExitStack() as stack:
        if request.param == "sqlite":
            (night.data / "secret-key").write_text(night.key)
        else:
            url = stack.enter_context(fresh_database(request.getfixturevalue("postgres").url))
            night.environment |= {"DATABASE_URL": url, "SECRET_KEY": night.key}
        yield night


@pytest.fixture
def site(night, tmp_path):
    """Started on the database as that release left it."""
    if url := night.environment.get("DATABASE_URL"):
        subprocess.run([find("pg_restore"), "--dbname", url, night.backup], check=True)
    else:
        night.backup.rename(night.data / "baccarat.sqlite3")
    site = Site(night.environment, tmp_path / "rig")
    site.now = night.left_at + 5000
    with site:
        yield site


def browser(site, night, name):
    client = site.client()
    client.get("/").close()
    [cookie] = (cookie for cookie in client.jar if cookie.name == "guest")
    cookie.value = night.cookies[name]
    return client


def holds(now, then):
    """Whether everything that was there still is. A later release may add keys and moves."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(holds(now.get(key), then[key]) for key in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_the_same_browsers_finish_the_coup_in_the_same_seats(site, night):
    people = {name: browser(site, night, name).connect(night.code) for name in night.you}
    for name, person in people.items():
        you, then = person.catch_up()["you"], night.you[name]
        assert (you["seat"], you["faces"]) == (then["seat"], then["faces"])
        assert set(then["can"]) <= set(you["can"])
    for line in night.view["talk"]:  # Bo's words at the rail had lost their speaker.
        line["seat"] = 2 if line["seat"] == 6 else line["seat"]
    for part, then in night.view.items():
        assert holds(people["Bo"].view[part], then), part

    view = play_until(site, [people[name] for name in ("Ann", "Bo", "Zoë")])

    for key in "cards", "winner", "nets", "call":
        assert holds(view["coup"][key], night.result["coup"][key])
    assert {seat["name"]: seat["chips"] for seat in view["seats"]} == night.result["chips"]
    assert "The audit is clean." in baccarat(site.environment, "audit").stdout


def test_its_records_read_as_they_did(site, night):
    bo = browser(site, night, "Bo")
    assert {path: bo.get(path).read().decode() for path in night.files} == night.files
    assert site.call(inside.remarks) == night.log


def test_those_who_were_kept_out_still_are(site, night):
    for name in "Bo's lost phone", "Zoë's old phone":
        assert browser(site, night, name).connect(night.code).view["you"]["seat"] is None
    assert (
        "barred" in browser(site, night, "Mal").connect(night.code).send("sit", name="M")["reason"]
    )
    assert browser(site, night, "Di").dial(night.replaced_code).wait_for_close() == 4404
    assert browser(site, night, "Zoë").connect(night.replaced_code).seat["name"] == "Zoë"
    assert f"/t/{night.code}/" in browser(site, night, "Eve").get("/").read().decode()
    imposed = "SELECT name, muted_by, removed_by FROM table_seat WHERE removed_by != '' ORDER BY id"
    assert query(site.environment, imposed) == [
        ("Mal", "operator", "operator"),
        ("Steady bot", "", "host"),
    ]


def test_its_staff_keep_their_powers_and_can_erase_an_old_rail_name(site, night):
    boss = site.client()
    boss.get("/admin/login/").close()
    boss.post("/admin/login/?next=/admin/", username="pit", password="stored night 2").close()
    assert 'value="unban"' in boss.get("/admin/table/browser/").read().decode()
    site.call(inside.play_as_operator, "pit", Forget(2), id=2)
    assert query(site.environment, "SELECT * FROM table_seat WHERE name = 'Bee'") == []
    assert query(site.environment, "SELECT * FROM table_remark WHERE text LIKE '%laptop'") == []


def test_it_can_be_restored_as_a_backup(night, tmp_path):
    restored = baccarat(night.environment, "restore", night.backup)
    assert restored.returncode == 0, restored.stderr
    site = Site(night.environment, tmp_path / "rig")
    with site:
        for name in "Ann", "Bo", "Zoë":
            seat = browser(site, night, name).connect(night.code).seat
            assert (seat["name"], seat["chips"]) == (name, night.result["chips"][name])
