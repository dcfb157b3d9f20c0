"""A table without Django, told as a story: `table.bet("Ann", player=20)`."""

import random
from types import SimpleNamespace

import msgspec
import pytest
from msgspec.structs import replace

from table.ritual import commands as c
from table.ritual.apply import apply, due, new_table
from table.ritual.coup.prompt import prompt
from table.ritual.refusal import Refusal
from table.ritual.settings import Settings
from table.ritual.viewing.view import view
from table.wording import say
from tests.rig.stacking import stacked

PLAYER_NATURAL = "9H 2S KD 3C"
BANKER_NATURAL = "2S 9H 3C KD"
TIE = "7H 7S KD QC"
BOTH_DRAW = "2H 3S AD 2C 4D 3H"  # Player 3 draws to 7; Banker 5 draws to 8.
OPERATOR = c.Operator("pit boss")
SERVER = 1


class SeededChance(random.Random):
    def hex(self, digits):
        return self.randbytes(digits // 2).hex()

    def below(self, limit):
        return self.randrange(limit)

    def code(self):
        return self.hex(10).upper()


class Story:
    """A guest's id is their name. Everyone named at the start is connected and seated."""

    def __init__(self, *names, **settings):
        self.now = 1_800_000_000_000
        self.chance = SeededChance(7)
        self.connected = set()
        self.state = self.open(Settings(**settings))
        for name in names:
            self.sit(name)

    def open(self, settings):
        return new_table(1, "CODE", settings, self.now, self.chance)

    def do(self, actor, command):
        actor = c.Guest(actor) if isinstance(actor, str) else actor
        self.state = apply(self.state, actor, command, self.now, self.chance)
        return self

    def refused(self, actor, command):
        with pytest.raises(Refusal) as raised:
            self.do(actor, command)
        refusal = raised.value
        return SimpleNamespace(code=refusal.code, reason=say(refusal.why), seat=refusal.seat)

    def connect(self, *names):
        self.connected |= set(names)
        return self.do(c.HOUSE, c.Attend(SERVER, frozenset(self.connected)))

    def disconnect(self, *names):
        self.connected -= set(names)
        return self.do(c.HOUSE, c.Attend(SERVER, frozenset(self.connected) or None))

    def sit(self, name, number=None):
        return self.connect(name).do(name, c.Sit(name, number))

    def cut(self, cards=""):
        self.do(self.awaited, c.Cut(self.serial, 100, self.chance.hex(32)))
        shoe = replace(self.state.shoe, cards=stacked(cards, self.state.shoe.cards))
        self.state = replace(self.state, shoe=shoe).with_coup(start=2) if cards else self.state
        return self

    def bet(self, name, **chips):
        return self.do(name, self.bets(**chips))

    def bets(self, **chips):
        return c.Bets(self.serial, {wager: stake * 100 for wager, stake in chips.items()})

    def all_ready(self):
        for seat in self.state.seated():
            if seat.present and not seat.bot:
                self.do(min(seat.guests), c.Ready(self.serial))
        return self

    def wait(self, seconds):
        """Let time pass, with every clock firing on time."""
        until = self.now + round(seconds * 1000)
        while (when := self.due) is not None and when <= until:
            self.now, before = max(self.now, when), self.state
            self.do(c.HOUSE, c.Tick())
            assert self.state != before, "A clock was due, but had nothing to do"
        self.now = until
        return self

    def next_step(self):
        """Whoever is awaited acts at once."""
        if self.awaited:
            move = c.Slide if self.step == "slide" else c.HandBack
            return self.do(self.awaited, move(self.serial, self.coup["card"]))
        return self.wait(max(self.due - self.now, 0) / 1000)

    def until(self, step, **also):
        while not {"step": step, **also}.items() <= self.coup.items():
            self.next_step()
        return self

    def play_coup(self):
        return self.all_ready().until("result").next_step()

    def seen_by(self, name):
        seen = view(self.state, self.state.seat_of(name), self.now, name)
        return msgspec.to_builtins(seen, enc_hook=say)

    def seat(self, name):
        return self.state.seat_of(name)

    def chips(self, name):
        return self.seat(name).chips / 100

    def _guest(self, key):
        return min(self.state.seats[key].guests, default=None) if key else None

    coup = property(lambda self: self.seen_by(None)["coup"])
    step = property(lambda self: self.state.coup.step)
    serial = property(lambda self: self.state.coup.serial)
    due = property(lambda self: due(self.state, prompt(self.state)))
    awaited = property(lambda self: self._guest(prompt(self.state).seat))
    holder = property(lambda self: self._guest(self.coup["holder"]))
    bettor = property(lambda self: self._guest(self.coup["bettor"]))
    host = property(lambda self: self._guest(self.state.host))
    last_line = property(lambda self: self.seen_by(None)["talk"][-1]["text"])
