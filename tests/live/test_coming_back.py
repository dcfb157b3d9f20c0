"""Nobody loses their seat or their table, and nobody gains one, over real sockets."""

import shutil
from urllib.error import HTTPError

import pytest

from tests.reliability.commands import baccarat
from tests.rig.client import Client, play_until
from tests.rig.site import Site
from tests.services import server_environment


def test_another_site_on_the_same_computer_leaves_the_cookie_alone(site, used_folder, tmp_path):
    [ann] = site.table("Ann")
    other = shutil.copytree(used_folder, tmp_path / "other")
    (other / "secret-key").unlink()
    with server_environment(other) as environment, Site(environment, tmp_path / "rig2") as second:
        ann.http.open(second.url).close()
    ann.disconnect()
    assert ann.connect().seat["name"] == "Ann"


def test_a_backup_alone_brings_everyone_back(site, tmp_path):
    [ann] = site.table("Ann")
    ann.do("lock", on=True)
    assert baccarat(site.environment, "backup", tmp_path / "backup").returncode == 0
    with server_environment(tmp_path / "new") as environment:
        assert baccarat(environment, "restore", tmp_path / "backup").returncode == 0
        with Site(environment, tmp_path / "rig2") as restored:
            ann.url = restored.url
            assert not ann.connect().do("lock", on=False).view["house"]["locked"]


def test_thats_me_outlasts_a_restart_and_opens_no_other_table(site):
    ann, bo = site.table("Ann", "Bo")
    elsewhere = Client(site.url)
    elsewhere.jar, elsewhere.http = bo.jar, bo.http
    elsewhere.open_table("Bo").disconnect()
    laptop = site.client().connect(ann.do("lock", on=True).code)
    laptop.do("thats_me", seat=laptop.send("sit", name="Bo")["seat"])
    site.restart()

    [claim] = ann.connect().view["you"]["to_answer"]
    assert claim == laptop.connect().view["you"]["claim"]
    ann.do("vouch", claim=claim["number"], allow=True)
    assert laptop.wait_for(lambda view: view["you"]["seat"])["you"]["seat"] == 2
    site.restart()

    assert [each.connect().seat["name"] for each in (bo, laptop)] == ["Bo", "Bo"]
    assert laptop.connect(elsewhere.code).view["you"]["seat"] is None


@pytest.mark.parametrize(("name", "key"), [((), 1), (("BO",), 2)])
def test_the_operators_link_lets_a_lost_person_in_once(site, name, key):
    ann, _ = site.table("Ann", "Bo")
    second_ann = site.client().connect(ann.code).sit("Ann B")
    printed = baccarat(site.environment, "seat-link", f"{site.url}/t/{ann.code}/", *name).stdout
    address, token = printed.split()[-1].split("#")
    assert address == f"{site.url}/move/"

    second_ann.post("/move/", token=token).close()
    second_ann.wait_for(lambda view: view["you"]["seat"] == key)
    thief = site.client().connect(ann.code)
    with pytest.raises(HTTPError, match="400"):
        thief.post("/move/", token=token)


def test_the_command_names_what_it_cannot_find(site):
    ann, _ = site.table("Ann", "Bo")
    assert "No open table" in baccarat(site.environment, "seat-link", "AAAAAAAAA").stderr
    assert "Ann, Bo." in baccarat(site.environment, "seat-link", ann.code, "Cy").stderr


@pytest.mark.parametrize("replaced_first", [False, True])
def test_someone_removed_never_learns_the_new_link_and_nobody_else_is_lost(site, replaced_first):
    ann, bo, mal = site.table("Ann", "Bo", "Mal")
    first = ann.code
    bo.disconnect()
    if replaced_first:
        ann.do("replace_link", code=first)
    known = mal.catch_up()["house"]["code"]
    ann.do("remove", seat=3, replace_link=True)
    code = ann.view["house"]["code"]
    assert ann.do("remove", seat=3, replace_link=True).view["house"]["code"] == code != known

    assert mal.wait_for_close() == 4404
    assert code not in "".join(mal.received) + mal.get("/").read().decode()
    for old in first, known:
        assert mal.dial(old).wait_for_close() == 4404
    assert bo.connect(first).view["house"]["code"] == code


def test_someone_at_the_rail_is_in_the_first_view_on_their_return(site):
    [ann] = site.table("Ann")
    wil = site.client().connect(ann.code).do("name", name="Wil")
    ann.wait_for(lambda view: len(view["seats"]) == 2)
    wil.disconnect()
    ann.wait_for(lambda view: len(view["seats"]) == 1)
    wil.dial(ann.code).receive()
    assert wil.seat["name"] == "Wil"


def test_setting_the_clock_back_stalls_nothing(site):
    people = ann, bo = site.table("Ann", "Bo")
    site.stack("9H 2S KD 3C")
    ann.cut().bet(player=10).ready()
    for token in "abcdef":
        bo.do("say", text="Nine!", token=token)
    bo.ready()
    version = play_until(site, people, "turn")["version"]
    site.advance(-3600)
    ann.wait_for(lambda view: view["version"] > version)
    assert play_until(site, people)["coup"]["winner"] == "player"
    bo.do("say", text="Told you", token="g")
