"""Over real sockets: only a table's own host runs it."""

from typing import get_args

from table.ritual.commands import HostCommand, SocketCommand


def host_commands(host):
    """In an order in which the host could send them all."""
    view = host.catch_up()
    return {
        "configure": {"min_bet": 2000},
        "lock": {"on": True},
        "give": {"seat": 2, "amount": 100, "bought_in": view["seats"][1]["bought_in"]},
        "mute": {"seat": 2, "on": True},
        "add_bot": {"number": 9},
        "hand_seat": {"seat": 3, "to": 4},
        "end_shoe": {"shoe": 1},
        "move_on": {"coup": 2, "step": "cut", "card": None},
        "pause": {"on": True},
        "remove": {"seat": 3},
        "replace_link": {"code": view["house"]["code"]},
        "name_club": {"name": "Ours"},
        "end_night": {},
        "make_host": {"seat": 2},
        "play_again": {},
        "close": {},
    }


def test_every_host_command_is_refused_for_anyone_but_the_host(site):
    host, player, absent = site.table("Ann", "Bo", "Cy")
    at_the_rail = site.client().connect(host.code).do("name", name="Di")
    watcher = site.client().connect(host.code)
    [other_host] = site.table("Ed")
    other_host.disconnect()
    other_host.connect(host.code).sit("Ed")
    host_on_tv = site.client()
    for cookie in host.jar:
        host_on_tv.jar.set_cookie(cookie)
    host_on_tv.connect(host.code, "?tv")
    absent.disconnect()
    host.cut().wait_for(lambda view: not view["seats"][2]["connected"])

    commands = host_commands(host)
    for_hosts = [each for each in get_args(SocketCommand) if issubclass(each, HostCommand)]
    assert set(commands) == {"move_on", *(each.__struct_config__.tag for each in for_hosts)}
    others = [player, other_host, at_the_rail, watcher, host_on_tv]
    version = host.catch_up()["version"]
    for type, fields in commands.items():
        # Anyone seated may move on after a long wait, so that must name the step in progress.
        now = {"coup": 1, "step": "betting"} if type == "move_on" else {}
        for other in others:
            assert other.send(type, **fields | now).get("code") == "not_allowed", type
    assert host.catch_up()["version"] == version

    # It was who sent them, and nothing else, that was wrong.
    del commands["close"], commands["play_again"]  # Either closes the table.
    for type, fields in commands.items():
        host.do(type, **fields)
    assert host.send("close").get("code") == "not_allowed"  # Bo hosts now.
    player.do("close")


def test_a_removed_players_open_sockets_lose_the_seat_at_once(site):
    host, phone = site.table("Ann", "Bo")
    laptop = site.client()
    for cookie in phone.jar:
        laptop.jar.set_cookie(cookie)
    laptop.connect(host.code)
    host.cut()
    phone.bet(player=20).ready()
    host.ready()
    for _ in range(4):
        host.take_turn()
    for socket in (phone, laptop):
        socket.wait_for(lambda view: view["you"]["faces"])

    host.do("remove", seat=2)

    for socket in (phone, laptop):
        socket.wait_for(lambda view: view["seats"][1]["removed"])
        assert socket.seat["number"] is None
        assert (socket.view["you"]["can"], socket.view["you"]["faces"]) == ([], {})
        assert socket.send("hand_back", coup=1, card=1)["code"] == "not_allowed"
        assert socket.send("sit", name="Bob")["code"] == "not_allowed"
