"""A night at a table, played through `play` into the database."""

import random
from contextlib import suppress

from django.test import Client

from table.access.guests import COOKIE, guest_id
from table.models import Table
from table.play import Queued, open_table, play_together
from table.ritual import commands as c
from table.ritual.coup.prompt import step_rule
from table.ritual.refusal import Refusal
from table.ritual.shoe import felt
from table.rules.wagers import WAGERS

OPERATOR = c.Operator("pit boss")


class Night:
    """A guest's id is made from their name. The operator moves the croupier on at every step."""

    def __init__(self, *names, **settings):
        self.state = open_table(**{"wagers": tuple(WAGERS), **settings})
        self.names = []
        for name in names:
            self.sit(name)

    @property
    def table(self):
        return Table.objects.get(id=self.state.id)

    def guest(self, name):
        return guest_id(self.cookie(name))

    def cookie(self, name):
        return name.encode().hex()[:32].ljust(32, "0")

    def seat(self, name):
        return self.state.seat_of(self.guest(name))

    def do(self, actor, command):
        actor = c.Guest(self.guest(actor)) if isinstance(actor, str) else actor
        move = Queued(self.state.id, actor, command)
        [outcome] = play_together([move], {self.state.id: self.state})
        if isinstance(outcome, Refusal):
            raise outcome
        self.state = outcome
        return self

    def sit(self, name):
        self.names += [name] * (name not in self.names)
        self.do(c.HOUSE, c.Attend(1, frozenset(map(self.guest, self.names))))
        return self.do(name, c.Sit(name))

    def move_on(self):
        coup = self.state.coup
        return self.do(OPERATOR, c.MoveOn(coup.serial, coup.step, felt.card_in_play(coup)))

    def bet(self, name, **chips):
        if self.state.coup.step == "cut":
            self.move_on()
        stakes = {wager: stake * 100 for wager, stake in chips.items()}
        return self.do(name, c.Bets(self.state.coup.serial, stakes))

    def close_betting(self):
        if self.state.coup.step == "cut":
            self.move_on()
        for seat in self.state.seated():
            if self.state.coup.step == "betting":
                self.do(c.Guest(min(seat.guests)), c.Ready(self.state.coup.serial))
        return self

    def play_coup(self):
        self.close_betting()
        while step_rule(self.state).dealing:
            self.move_on()
        return self.move_on()

    def end_shoe(self):
        return self.do(OPERATOR, c.EndShoe(self.state.shoe.number))

    def play_at_random(self, seed, coups):
        """People bet, go broke, rebuy, are given chips, leave and come back."""
        chance, everyone = random.Random(seed), list(self.names)
        for _ in range(coups):
            for name in everyone:
                seat = self.seat(name)
                with suppress(Refusal):
                    self.do(name, c.Rebuy(self.state.coup.serial))
                with suppress(Refusal):
                    stake = chance.choice([11, 37, min(seat.chips // 100, 500)])
                    self.bet(name, **{chance.choice(["banker", chance.choice([*WAGERS])]): stake})
                match chance.randrange(20):
                    case 0 if name != everyone[0] and seat.seated:
                        self.do(name, c.Stand())
                    case 1:
                        self.do(OPERATOR, c.Give(seat.key, 7700, self.seat(name).bought_in))
                    case 2 | 3 | 4:
                        self.sit(name)
            self.play_coup()
        return self

    def url(self, path):
        return f"/t/{self.state.code}/{path}"

    def browser(self, name, **options):
        client = Client(**options)
        client.cookies[COOKIE] = self.cookie(name)
        return client
