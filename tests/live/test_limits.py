import json
import socket
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from table.live import limits
from tests.live.squeeze import bend, squeezing
from tests.rig import faults, inside
from tests.services import wait_until


def deaf_watcher(site, code):
    """A client that stops reading once it holds one message."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    connection.connect(("127.0.0.1", site.port))
    return site.client().dial(code, sock=connection, max_queue=1, ping_interval=None)


def test_a_huge_message_closes_the_socket_unread(site):
    [ann] = site.table("Ann")
    ann.socket.send("x" * (limits.SOCKET_MESSAGE_BYTES + 1))
    assert ann.wait_for_close() == 1009


def test_commands_past_the_rate_are_refused(site):
    [ann] = site.table("Ann")
    site.call(faults.start_one_long_second)
    answers = [ann.send("back").get("code") for _ in range(limits.COMMANDS_A_SECOND + 1)]
    assert answers == [None] * limits.COMMANDS_A_SECOND + ["too_fast"]


def test_bends_past_the_rate_are_dropped(site):
    ann, bo = squeezing(site)
    site.call(faults.start_one_long_second)
    for x in range(200):
        bo.socket.send(json.dumps(bend(x=x)))
    bo.catch_up(), ann.catch_up()
    assert len(ann.bends) == limits.BENDS_A_SECOND


def test_a_flood_is_cut_off_and_the_table_plays_on(site):
    ann, bo = site.table("Ann", "Bo")
    site.call(faults.start_one_long_second)
    frame = Frame(Opcode.PONG, b"").serialize(mask=True)
    bo.socket.socket.sendall(frame * (limits.FRAMES_A_SECOND + 1))
    assert bo.wait_for_close() == 4429
    assert ann.cut().bet(tie=10).coup["bets"] == {"1": {"tie": 1000}}


def test_one_socket_too_many_closes_that_persons_oldest(site):
    [ann] = site.table("Ann")
    sockets = [ann.socket] + [ann.connect().socket for _ in range(limits.SOCKETS_PER_PERSON)]
    ann.cut()
    ann.socket = sockets[0]
    assert ann.wait_for_close() == 4409
    for each in sockets:
        each.close()


def test_a_full_rail_turns_watchers_away_but_not_players(site):
    ann, bo = site.table("Ann", "Bo")
    bo.disconnect()
    site.call(faults.shrink_the_rail, watchers=2)
    site.client().connect(ann.code), site.client().connect(ann.code, "?tv")
    assert site.client().dial(ann.code).wait_for_close() == 4429
    assert bo.connect().seat["connected"]


def test_a_slow_reader_skips_to_the_newest_view_and_bend(site):
    ann, bo = squeezing(site)
    slow = deaf_watcher(site, ann.code)
    sent = 0

    def falls_behind():
        nonlocal sent
        for _ in range(500):
            bo.socket.send(json.dumps(bend()))
        sent += 500
        bo.catch_up()
        return any(site.call(inside.readers_behind))

    wait_until(falls_behind, "the watcher to fall behind")
    for x in range(1000):
        bo.socket.send(json.dumps(bend(x=x)))
    bo.do("look", coup=1, card=1).do("look", coup=1, card=3)
    ann.catch_up()
    assert len(ann.bends) == sent + 1000
    slow.wait_for(lambda view: view["version"] == bo.view["version"])
    slow.catch_up()
    assert len(slow.bends) < sent + 500
    assert slow.bends[-1] == bend(x=999)


def test_a_client_that_asks_and_never_reads_is_cut_off(site):
    [ann] = site.table("Ann")
    deaf = deaf_watcher(site, ann.code)
    wait_until(lambda: len(site.call(inside.readers_behind)) == 2, "the watcher to enter")
    with suppress(ConnectionClosed):
        for _ in range(5000):
            deaf.socket.send(json.dumps({"type": "x" * 200}))
    wait_until(lambda: len(site.call(inside.readers_behind)) == 1, "the watcher to be cut off")
    assert ann.cut().coup["step"] == "betting"


def test_commands_do_not_pile_up_behind_a_slow_database(site):
    [ann] = site.table("Ann")
    site.call(faults.hold_the_writer)
    for id in range(limits.UNANSWERED_COMMANDS + 1):
        ann.socket.send(json.dumps({"type": "back", "id": id}))
    assert ann.receive().items() >= {"id": limits.UNANSWERED_COMMANDS, "code": "too_fast"}.items()
    site.call(faults.release_the_writer)
    assert {ann.receive()["type"] for _ in range(limits.UNANSWERED_COMMANDS)} == {"ok"}
