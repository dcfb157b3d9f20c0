import json

import psycopg
import pytest
from django.core.management import call_command

from table.ritual.commands import Pause
from tests.live.squeeze import bend
from tests.reliability.commands import query
from tests.rig import inside
from tests.rig.client import play_until
from tests.rig.site import Site
from tests.ritual.story import BOTH_DRAW, PLAYER_NATURAL
from tests.services import fresh_database, user_environment, wait_until

pytestmark = pytest.mark.needs("postgres", "redis")


class Pair:
    """Two servers that keep one time."""

    def __init__(self, one, two):
        self.one, self.two = self.running = [one, two]

    def advance(self, seconds):
        now = max(site.now for site in self.running) + round(seconds * 1000)
        for site in self.running:
            site.set_time(now)
        for site in self.running:
            site.advance(0)


@pytest.fixture
def pair(postgres, redis, data_dir, tmp_path):
    with fresh_database(postgres.url) as url:
        shared = {"DATABASE_URL": url, "REDIS_URL": redis.url, "SECRET_KEY": "k" * 50}
        one, two = (Site(user_environment(data_dir) | shared, tmp_path / "rig") for _ in range(2))
        two.now = one.now
        with one, two:
            yield Pair(one, two)


def a_bend_crosses(sender, receiver, coup):
    def arrives():
        sender.socket.send(json.dumps(bend(coup=coup)))
        receiver.catch_up()
        return bend(coup=coup) in receiver.bends

    wait_until(arrives, "a bend to cross between the servers")


def test_a_table_split_over_two_servers_outlives_one_of_them_and_redis(pair, redis):
    pair.one.stack(f"{BOTH_DRAW} {PLAYER_NATURAL}")
    [ann] = pair.one.table("Ann")
    people = ann, bo = ann, pair.two.client().connect(ann.code).sit("Bo")
    ann.cut().bet(banker=20).ready()
    bo.bet(player=50).ready()

    # Both servers see each clock run out, and only one of them slides the card.
    for card in (1, 2, 3):
        version = play_until(pair, people, "slide", card=card)["version"]
        pair.advance(6)
        for person in people:
            assert person.wait_for_step("slide", card=card + 1)["version"] == version + 1
    play_until(pair, people, "squeeze")
    a_bend_crosses(bo, ann, coup=1)

    pair.two.kill()
    pair.running = [pair.one]
    ann.wait_for(lambda view: not view["seats"][1]["connected"])
    bo.url = pair.one.url
    assert bo.connect().view["you"]["faces"] == {"1": "2H", "3": "AD"}
    play_until(pair, people, "betting")

    pair.two.now = pair.one.now
    pair.two.start()
    pair.running = [pair.one, pair.two]
    bo.disconnect()
    bo.url = pair.two.url
    bo.connect()
    redis.stop()
    ann.bet(banker=20).ready()
    bo.wait_for(lambda view: view["coup"]["ready"] == [1])  # Found in the database instead.
    redis.start()
    bo.bet(player=50).ready()
    play_until(pair, people, "squeeze")
    a_bend_crosses(bo, ann, coup=2)

    view = play_until(pair, people)
    assert [seat["chips"] for seat in view["seats"]] == [999_900, 1_000_000]
    ann.do("end_shoe", shoe=1)
    # Inside the rig, where the proof deals the stacked shoe too. A finding raises.
    pair.one.call(call_command, "audit")
    assert "Redis is not answering" in pair.one.log
    assert "Traceback" not in pair.one.log + pair.two.log


def test_a_move_made_on_a_server_with_no_socket_at_that_table_is_shown(pair):
    [ann] = pair.one.table("Ann")
    pair.two.client().get("/healthz").close()
    pair.two.call(inside.play_as_operator, "pit boss", Pause(True))
    ann.wait_for(lambda view: view["house"]["paused"])


def test_play_again_pressed_on_both_servers_at_once_opens_one_table(pair):
    [ann] = pair.one.table("Ann", match_coups=12)
    ann.cut().ready().do("end_night")
    laptop = pair.two.client()
    laptop.jar = ann.jar
    laptop.connect(ann.code)

    # Each press is held up at the table's row until both servers are waiting for it.
    environment = pair.one.environment
    with psycopg.connect(environment["DATABASE_URL"]) as blocker:
        blocker.execute("SELECT id FROM table_table FOR UPDATE")
        for browser in ann, laptop:
            browser.socket.send('{"type": "play_again", "id": 100}')
        waiting = "SELECT COUNT(DISTINCT pid) FROM pg_locks WHERE NOT granted"
        wait_until(lambda: query(environment, waiting) == [(2,)], "both servers to wait")

    assert [browser.wait_for_close() for browser in (ann, laptop)] == [4410, 4410]
    [(code,)] = query(environment, "SELECT code FROM table_table WHERE closed_at IS NULL")
    assert ann.view["house"]["next"] == laptop.view["house"]["next"] == code
    counts = [
        query(environment, f"SELECT COUNT(*) FROM table_{t}") for t in ("table", "club", "night")
    ]
    assert counts == [[(2,)], [(1,)], [(1,)]]
