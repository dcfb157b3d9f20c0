"""What the fuzzer runs. Each target takes any bytes, and raises if the product misbehaves."""

import copy
import json
from functools import cache
from pathlib import Path

from msgspec.json import encode

from table.live import messages
from table.live.broadcast import NOTHING_SENT, Broadcast
from table.proof.record import DiscrepancyError, NotARecordError, check_record, read_record
from table.ritual import commands as c
from table.ritual.match import entrants
from table.ritual.refusal import Refusal
from table.rules.match import STACK
from table.rules.wagers import WAGERS
from tests.ritual.story import BOTH_DRAW, SeededChance, Story

DATA = Path(__file__).resolve().parents[1] / "data"
SENDERS = ("Ann", "Bo", "Cy", "a stranger")  # The host, a player, and a name at the rail.
LONGEST_SCRIPT = 12


def commands(coup=1, card=1, step="betting"):
    """One of every message that a socket may send."""
    now, held = {"coup": coup}, {"coup": coup, "card": card}
    fields = {
        "sit": {"name": "Di", "number": 7},
        "name": {"name": "Zoë"},
        "cut": {**now, "position": 100, "salt": "5a" * 16},
        "bets": {**now, "bets": {"banker": 2000, "tie": 1000}},
        "ready": {**now, "ready": True},
        "move_on": {**now, "step": step, "card": card},
        "say": {"text": "Monkey!", "shout": False, "token": "t1"},
        "configure": {
            **{"name": "Salon", "pace": "quick", "rebuys": False, "wagers": ["big"]},
            **{"min_bet": 500, "max_bet": 9000, "max_side_bet": 900, "starting_chips": 700},
            **{"banker_pays": "half_on_six", "tie_pays": 9, "decks": 6},
            **{"squeezers": "in_turn", "squeeze": "open"},
        },
        "end_shoe": {"shoe": 1},
        "replace_link": {"code": "CODE"},
        "give": {"seat": 2, "amount": 500, "bought_in": 1_000_000},
        "remove": {"seat": 2, "lock": False, "replace_link": False},
        "give_cards": {**held, "to": 1},
        "name_club": {"name": "Fridays"},
        "thats_me": {"seat": 2},
        "vouch": {"claim": 100, "allow": True},
        "mute": {"seat": 2, "on": True},
        "make_host": {"seat": 2},
        "hand_seat": {"seat": 2, "to": 3},
        "add_bot": {"number": 9},
        **dict.fromkeys(("pass_shoe", "rebuy", "deal_all"), now),
        **dict.fromkeys(("slide", "look", "show", "hand_back"), held),
        **{name: {"on": True} for name in ("pause", "lock")},
        **{
            name: {}
            for name in (
                "stand",
                "back",
                "take_over",
                "sign_out_others",
                "end_night",
                "play_again",
                "close",
                "ping",
            )
        },
    }
    bend = {"type": "bend", **held, "turn": 0, "grip": [0, 700], "pull": [310, 690]}
    return [*({"type": type, "id": 1, **each} for type, each in fields.items()), bend]


@cache
def scenes():
    """A table at each step of a coup, and one whose second player has lost their connection."""
    table = Story("Ann", "Bo", wagers=tuple(WAGERS)).connect("Cy").do("Cy", c.Name("Cy"))
    moments = [
        lambda: table,
        lambda: table.cut(BOTH_DRAW).bet("Ann", banker=5000, tie=500),
        lambda: table.do("Ann", c.AddBot(2)).bet("Bo", player=20).all_ready().until("slide"),
        lambda: table.until("squeeze"),
        lambda: table.until("turn"),
        lambda: table.until("squeeze", card=6),
        lambda: table.until("result"),
        lambda: table.until("betting").disconnect("Bo").wait(11),
    ]
    return [*(copy.deepcopy(moment()) for moment in moments), *_scenes_of_a_match()]


def _scenes_of_a_match():
    """Its lobby, each stage of its betting, its last result and its podium."""
    table = Story("Ann", "Bo", match_coups=12).connect("Cy").do("Cy", c.Name("Cy"))
    yield copy.deepcopy(table)
    table.do("Ann", c.AddBot(2)).cut()
    for number in range(1, 13):
        table.until("betting").bet("Ann", banker=500)
        if number in (1, 7, 12):
            yield copy.deepcopy(table)
        table.all_ready().until("result")
    yield copy.deepcopy(table)
    yield table.next_step()


def socket(data):
    """The first byte picks a scene. On each line after it, the first byte picks who sends the rest.

    A line of one byte lets that many seconds pass, or drops that person's connection.
    """
    scene = scenes()[int.from_bytes(data[:1]) % len(scenes())]
    table = copy.copy(scene)
    table.connected, table.chance = set(scene.connected), SeededChance(8)
    shown = None
    for line in filter(None, data[1:].split(b"\n")[:LONGEST_SCRIPT]):
        sender = SENDERS[line[0] % len(SENDERS)]
        if len(line) > 1:
            _send(table, sender, line[1:])
        elif line[0] < 240:
            table.wait(line[0])
        else:
            table.disconnect(sender)
        if shown is None or shown.state is not table.state:
            shown = Broadcast(table.state, shown)
            _check(table, shown, sender)
    return table


def _send(table, sender, payload):
    try:
        text = payload.decode()
    except UnicodeDecodeError:
        text = None  # Only a binary frame can carry it.
    try:
        message = messages.read(text)
        if not isinstance(message, c.Command):
            json.loads(encode(message))
            return
        table.connect(sender).do(sender, message)
        chips = _chips(table)
        table.do(sender, message)
        assert _chips(table) == chips, "A repeated command moved chips again"
    except Refusal as refusal:
        json.loads(messages.refused(messages.id_in(text), refusal, "en"))


def _chips(table):
    return {seat.key: seat.chips for seat in table.state.seats.values()}


def _check(table, shown, sender):
    state = table.state
    message, _ = shown.message(sender, "en", NOTHING_SENT, table.now)
    assert json.loads(message)["type"] == "view"
    assert state.shoe.ended_at or state.shoe.secret.encode() not in message
    typed = [state.settings.name, *(seat.name for seat in state.seats.values())]
    assert "\0" not in "".join([*typed, *(line.text for line in state.talk)])  # For PostgreSQL.
    numbers = [seat.number for seat in state.seated()]
    assert len(set(numbers)) == len(numbers)
    for key, seat in state.seats.items():
        staked = 0 if state.coup.hands else sum(state.coup.bets.get(key, {}).values())
        assert 0 <= staked <= seat.chips < 2**63
    if coups := state.settings.match_coups:
        assert state.played <= coups
        if state.coup.limits.secret and state.coup.step == "betting":
            assert not json.loads(message)["coup"]["bets"]
        for seat in entrants(state):
            assert not state.in_lobby or seat.chips == STACK


def socket_seeds():
    for number, scene in enumerate(scenes()):
        for command in commands(scene.serial, scene.coup["card"] or 1, scene.step):
            for sender in range(len(SENDERS)):
                yield bytes([number, sender]) + json.dumps(command).encode()
        for command in _for_a_match(scene.serial):
            yield bytes([number, 0]) + json.dumps(command).encode()


def _for_a_match(coup):
    """A match would refuse these two as `commands` has them."""
    yield {"type": "configure", "id": 1, "match_coups": 24}
    yield {"type": "bets", "id": 1, "coup": coup, "bets": {"player": 60_000, "tie": 10_000}}


def verify(data):
    try:
        answer = check_record(read_record(data)).splitlines()[0]
    except (NotARecordError, DiscrepancyError) as error:
        answer = str(error)
    assert answer.isprintable(), "The answer could drive a terminal"
    assert 0 < len(answer) < 300
    return answer


def verify_seeds():
    record = json.loads((DATA / "shoe.json").read_text())
    for coups in (0, 1, 3):
        yield json.dumps(record | {"coups": record["coups"][:coups]}).encode()
    yield json.dumps(record | {"coups": [], "cut": None, "salt": None}).encode()
