import signal
import socket

import pytest

from tests.rig.client import play_until
from tests.ritual.story import BOTH_DRAW

STEPS = [
    *[("slide", card) for card in (1, 2, 3, 4)],
    *[(step, card) for card in (1, 2) for step in ("squeeze", "turn")],
    *[(step, card) for card in (5, 6) for step in ("slide", "squeeze", "turn")],
    ("result", None),
]


def test_a_coup_survives_kill_9_at_every_step(site):
    site.stack(BOTH_DRAW)
    people = ann, bo = site.table("Ann", "Bo")

    def crash():
        ann.catch_up()
        before = [
            person.wait_for(lambda v: v["version"] >= ann.view["version"]) for person in people
        ]
        site.kill()
        site.now += 3_600_000
        site.start()
        for person, seen in zip(people, before, strict=True):
            person.connect()
            person.wait_for(lambda view, seen=seen: view["version"] > seen["version"])
            for part in ("coup", "you", "score"):
                assert person.view[part] == seen[part]
            assert person.view["clock"]["left"] == seen["clock"]["total"]

    crash()
    ann.cut().bet(banker=15).ready()
    bo.bet(player=50)
    crash()
    bo.ready()
    for step, card in STEPS:
        play_until(site, people, step, card=card)
        crash()
    view = play_until(site, people, "betting")
    assert [seat["chips"] for seat in view["seats"]] == [1_001_425, 995_000]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly(site, how):
    ann, _ = site.table("Ann", "Bo")
    ann.cut().bet(tie=10)
    with socket.create_connection(("127.0.0.1", site.port)) as half_asked:
        half_asked.sendall(b"GET / HTTP/1.1\r\n")  # A connection with no application yet.
        ann.catch_up()
        assert site.kill(how) == 0
    assert site.log.splitlines()[-1].endswith("Press Ctrl-C to stop.")
    site.start()
    assert ann.connect().coup["bets"] == {"1": {"tie": 1000}}
