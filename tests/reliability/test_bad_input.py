"""Anything at all down a real socket gets an answer, and only a valid command changes the table."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reliability import targets
from tests.reliability.commands import baccarat, query
from tests.rig.client import play_until

any_text = st.text(st.characters(exclude_categories=()))
edges = st.sampled_from([-1, 0, 1, 2, 13, 100, 2**31, 2**53 - 1, 2**53, 2**64, "\0", "{by}", " "])
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text | edges,
    lambda inner: st.lists(inner) | st.dictionaries(any_text, inner),
    max_leaves=8,
)
nested = st.builds(
    lambda start, level, depth: start + level * depth,
    st.sampled_from(["", '{"type":"ping","x":', '{"type":"bets","id":1,"bets":']),
    st.sampled_from(["[", '{"a":', "9", '"']),
    st.integers(1, 10_000),
)
noise = st.binary() | st.text() | any_json.map(json.dumps) | nested


@st.composite
def nearly(draw, commands):
    """A command with one field changed, added or left out."""
    command = dict(draw(st.sampled_from(commands)))
    key = draw(st.sampled_from([*command, "extra"]))
    if draw(st.integers(0, 5)):
        command[key] = draw(edges | any_json)
    else:
        command.pop(key, None)
    return json.dumps(command)


def answers_to(person, message):
    """A command is answered after its commit, so one that does nothing is sent to follow it."""
    start = len(person.received)
    person.socket.send(message)
    person.socket.send('{"type":"look","id":8675309,"coup":0,"card":0}')
    while person.receive().get("id") != 8675309:
        pass
    replies = map(json.loads, person.received[start:-1])
    return [reply for reply in replies if reply["type"] != "view"]


def rows(site):
    tables = ("table", "seat", "round", "bet", "remark")
    return [query(site.environment, f"SELECT * FROM table_{each} ORDER BY id") for each in tables]


def test_noise_is_refused_and_changes_nothing(site):
    people = ann, bo = site.table("Ann", "Bo")
    ann.cut().bet(player=20).ready()
    bo.bet(banker=20).ready()
    play_until(site, people, "squeeze")
    before = rows(site)

    @settings(max_examples=400)
    @given(noise)
    def send(message):
        [answer] = answers_to(ann, message)
        assert (answer["type"], answer["code"] in ("malformed", "limit")) == ("refused", True)

    send()
    assert rows(site) == before
    assert play_until(site, people)["coup"]["winner"]
    assert "Traceback" not in site.log


@pytest.mark.parametrize("step", ["cut", "betting", "squeeze"])
def test_a_near_command_changes_the_table_only_if_it_is_accepted(site, step):
    people = ann, bo = site.table("Ann", "Bo")
    if step != "cut":
        ann.cut().bet(player=20).ready()
    if step == "squeeze":
        bo.bet(banker=20).ready()
        play_until(site, people, step)
    # After these, everything else would only be refused for the one reason.
    endings = ("close", "pause", "remove", "make_host", "stand", "end_shoe")
    commands = [each for each in targets.commands(step=step) if each["type"] not in endings]
    seen = set()

    @settings(max_examples=300, phases=["generate"])
    @given(st.sampled_from(people), nearly(commands))
    def send(person, message):
        before = query(site.environment, "SELECT version FROM table_table")
        answers = answers_to(person, message)
        seen.update(answer.get("code", answer["type"]) for answer in answers)
        assert len(answers) == 1 or json.loads(message)["type"] == "bend"
        if [answer["type"] for answer in answers] != ["ok"]:
            assert query(site.environment, "SELECT version FROM table_table") == before

    send()
    assert {"ok", "malformed", "not_allowed"} <= seen
    assert "unavailable" not in seen
    assert "Traceback" not in site.log
    assert baccarat(site.environment, "audit").returncode == 0


def test_the_fuzzers_seeds_reach_every_step():
    reached = {targets.socket(seed).step for seed in targets.socket_seeds()}
    assert reached == {"cut", "betting", "slide", "squeeze", "turn", "result", "done", "unplayed"}
    for seed in targets.verify_seeds():
        assert targets.verify(seed).startswith("The secret matches")


def test_the_inputs_kept_for_the_fuzzer_do_no_harm(subtests):
    """Each file's name starts with its target. The fuzzer adds any input that fails."""
    replay = {"socket": targets.socket, "verify": targets.verify}
    kept = {file: file.name.partition("-")[0] for file in (targets.DATA / "fuzz").iterdir()}
    assert set(kept.values()) == set(replay)
    for file, target in sorted(kept.items()):
        with subtests.test(file.name):
            replay[target](file.read_bytes())
