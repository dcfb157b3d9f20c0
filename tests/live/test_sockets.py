import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.live.squeeze import bend, squeezing
from tests.rig import faults, inside
from tests.ritual.story import BOTH_DRAW, TIE
from tests.services import wait_until


def test_bad_input_is_refused_with_a_reason_and_the_socket_lives_on(site):
    [ann] = site.table("Ann")
    version = ann.cut().view["version"]
    for message, code, id in [
        ("", "malformed", None),
        ("[]", "malformed", None),
        (b"\x00\xff", "malformed", None),
        ('{"id":1}', "malformed", 1),
        ('{"type":"tick","id":2}', "malformed", 2),
        ('{"type":"transfer","id":2,"seat":1,"guest":"x"}', "malformed", 2),
        ('{"type":"bets","id":3,"coup":1,"bets":{"player":10.5}}', "malformed", 3),
        ('{"type":"bets","id":4,"coup":1,"bets":{"player":-1000}}', "malformed", 4),
        ('{"type":"bets","id":5,"coup":1,"bets":{"player":100}}', "limit", 5),
        ('{"type":"bets","id":6,"coup":0,"bets":{"player":1000}}', "late", 6),
        ('{"type":"slide","id":7,"coup":1,"card":1}', "out_of_turn", 7),
        ('{"type":"name","id":8,"name":"\\ud800"}', "malformed", None),
        ('{"x":' + "[" * 4000, "limit", None),
        (json.dumps({"type": "name", "id": 9, "name": "x" * 5000}), "limit", 9),
    ]:
        ann.socket.send(message)
        answer = ann.receive()
        assert (answer["type"], answer["code"], answer["id"]) == ("refused", code, id), message
        assert answer["reason"]
    assert ann.bet(player=10).view["version"] == version + 1
    assert "Traceback" not in site.log


@pytest.mark.parametrize("origin", [None, "http://elsewhere.test", "http://127.0.0.1:1"])
def test_a_page_from_another_origin_cannot_connect(site, origin):
    [ann] = site.table("Ann")
    with pytest.raises(InvalidStatus, match="403"):
        site.client().dial(ann.code, origin=origin)


def test_a_face_reaches_only_the_squeezers_own_sockets_and_never_a_tv(site):
    ann, bo = squeezing(site)
    second_tab, tv, watcher = site.client(), site.client(), site.client()
    for cookie in bo.jar:
        second_tab.jar.set_cookie(cookie)
        tv.jar.set_cookie(cookie)
    assert second_tab.connect(bo.code).view["you"]["faces"] == {"1": "2H", "3": "AD"}
    for other in (ann, tv.connect(bo.code, "?tv"), watcher.connect(bo.code)):
        other.catch_up()
        assert not any(f'"{face}"' in "".join(other.received) for face in BOTH_DRAW.split())
    assert tv.send("hand_back", coup=1, card=1)["code"] == "not_allowed"


def test_only_the_squeezers_geometry_is_passed_on(site):
    ann, bo = squeezing(site)
    version = ann.view["version"]
    for sender, message in [
        (ann, bend()),
        (bo, bend(card=2)),
        (bo, bend(face="2H")),
        (bo, bend(x=1)),
    ]:
        sender.socket.send(json.dumps(message))
        sender.catch_up()
    assert ann.catch_up()["version"] == version
    assert (ann.bends, bo.bends) == ([bend(x=1)], [])


def test_a_returning_player_gets_their_seat_though_the_dead_socket_is_still_held(site):
    _, bo = squeezing(site)
    dead = bo.socket
    assert bo.connect().view["you"]["faces"] == {"1": "2H", "3": "AD"}
    dead.close()
    assert bo.take_turn().seat["connected"]


def test_the_croupier_stands_in_for_someone_who_has_gone(site):
    ann, bo = squeezing(site)
    bo.disconnect()
    ann.wait_for(lambda view: not view["seats"][1]["connected"])
    site.advance(10)
    assert ann.wait_for_step("turn")["coup"]["totals"]["player"] == 3


def test_the_parts_that_seldom_change_are_not_sent_with_every_bet(site):
    [ann] = site.table("Ann")
    ann.cut().bet(tie=10)
    assert json.loads(ann.received[-2]).keys() == {"type", "version", "coup", "clock", "you"}


def test_a_replaced_link_keeps_the_seated_and_drops_the_rest(site):
    ann, bo = site.table("Ann", "Bo")
    leaked, watcher = ann.code, site.client().connect(ann.code)
    bo.disconnect()
    new = ann.do("replace_link", code=leaked).view["house"]["code"]
    assert watcher.wait_for_close() == 4404
    assert new not in "".join(watcher.received)
    assert watcher.dial(leaked).wait_for_close() == 4404
    assert bo.connect(leaked).view["house"]["code"] == new != leaked
    assert ann.do("stand").connect(leaked).view["house"]["code"] == new


def test_closed_and_idle_tables_leave_nothing_in_memory(site):
    site.stack(TIE)
    [ann], [bo] = site.table("Ann"), site.table("Bo")
    assert site.call(inside.count_rooms) == 2
    assert ann.do("close").wait_for_close() == 4410
    assert ann.dial(ann.code).wait_for_close() == 4410
    assert ann.view["house"]["closed"]
    bo.cut().ready().disconnect()
    wait_until(lambda: site.call(inside.count_rooms) == 0, "the rooms to be dropped")


def test_a_slow_query_does_not_hold_up_a_squeeze(site):
    ann, bo = squeezing(site)
    site.call(faults.hold_the_writer)
    bo.socket.send(json.dumps({"type": "look", "coup": 1, "card": 3}))
    bo.socket.send(json.dumps(bend()))
    assert ann.receive() == bend()
    site.call(faults.release_the_writer)
    ann.wait_for(lambda view: view["coup"]["cards"][2]["looked"])


def test_a_dead_socket_is_noticed_when_the_table_waits_for_it(site):
    ann, bo = squeezing(site)
    bo.disconnect()
    ann.wait_for(lambda view: not view["seats"][1]["connected"])
    bo.dial(bo.code, max_queue=0, ping_interval=None)  # It stops reading, so it answers no ping.
    ann.wait_for(lambda view: view["seats"][1]["connected"])
    ann.wait_for(lambda view: not view["seats"][1]["connected"])
    site.advance(10)
    ann.wait_for_step("turn")
