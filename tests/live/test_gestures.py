"""Reactions and bends, which are never stored."""

import json

import pytest

from tests.rig import faults
from tests.rig.client import RESULT, play_until


def react(person, kind, times=1):
    for _ in range(times):
        person.socket.send(json.dumps({"type": "react", "kind": kind}))
    person.catch_up()


def heard(person):
    person.catch_up()
    messages = map(json.loads, person.received)
    return [(each["seat"], each["kind"]) for each in messages if each["type"] == "react"]


def test_everyone_gets_a_reaction_and_nothing_is_stored(site):
    ann, bo = site.table("Ann", "Bo")
    tv = site.client().connect(ann.code, "?tv")
    version = tv.catch_up()["version"]
    react(bo, "monkey")
    assert heard(ann) == heard(bo) == heard(tv) == [(2, "monkey")]
    assert tv.view["version"] == version


def test_the_muted_the_removed_and_the_nameless_are_not_heard(site):
    ann, bo, cy = site.table("Ann", "Bo", "Cy")
    ann.do("mute", seat=2, on=True).do("remove", seat=3)
    for quiet in bo, cy, site.client().connect(ann.code):
        react(quiet, "blow")
    assert heard(ann) == []


def test_one_persons_reactions_are_bounded_across_their_sockets(site):
    ann, bo = site.table("Ann", "Bo")
    site.call(faults.start_one_long_second)
    react(bo, "blow", times=4)
    react(bo.connect(), "blow", times=50)
    react(ann, "bravo")
    assert heard(ann) == [(2, "blow")] * 6 + [(1, "bravo")]


@pytest.mark.parametrize(("pull", "answer"), [([0, 700], "ok"), ([300, 700], "refused")])
def test_cards_that_were_bent_cannot_be_given(site, pull, answer):
    people = ann, bo = site.table("Ann", "Bo")
    ann.cut().ready()
    bo.bet(player=10).ready()
    play_until(site, people, "squeeze")
    bend = {"type": "bend", "coup": 1, "card": 3, "turn": 1, "grip": [0, 700], "pull": pull}
    bo.socket.send(json.dumps(bend))
    assert bo.send("give_cards", coup=1, card=1, to=1)["type"] == answer


def test_a_practice_player_reacts_now_and_then_and_only_after_the_result(site):
    [ann] = site.table("Ann")
    site.stack(" ".join(["2S 9H 3C KD"] * 3))
    ann.do("add_bot", number=2).cut()
    for coup in 1, 2, 3:
        ann.wait_for_step("betting", id=coup)
        site.advance(1)
        ann.ready().wait_for_step("slide")
        play_until(site, [ann])
        site.advance(RESULT)
    assert heard(ann) == [(2, "bravo")]
    kinds = [json.loads(text).get("coup", {}).get("step", text) for text in ann.received]
    assert kinds.index("result") < next(n for n, kind in enumerate(kinds) if "react" in kind)
