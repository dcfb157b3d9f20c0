"""Give an empty site a past.

The coups are played by the real ritual and saved by the real store, but without sockets or
waiting, and with one commit for each table. Table 1 is the oldest, and is still open. Its people
also meet as a club, for matches.
"""

from random import Random

from django.db import transaction
from msgspec.structs import asdict, replace

from benchmarks.site.regulars import FIRST_MATCH, SEATS, regular
from table import clock
from table.access import codes
from table.access.guests import guest_id
from table.models import Club, Table
from table.ops import database
from table.ritual import commands
from table.ritual.apply import apply, new_table
from table.ritual.commands import HOUSE, Act, Actor, Command, Guest
from table.ritual.coup import croupier
from table.ritual.people.ending import reconvene
from table.ritual.settings import LARGEST_AMOUNT, Settings, amended
from table.rules.chips import CHIP
from table.store import clubs
from table.store.save import Changes

COUP_TAKES = 40_000
A_YEAR = 365 * 24 * 3600_000
SETTINGS = Settings(starting_chips=LARGEST_AMOUNT)  # So that nobody runs out.
MATCH = amended(Settings(), {"match_coups": 12})
BETS_FOR_EACH_MATCH = 2000


class Dice(Random):
    def hex(self, digits: int) -> str:
        return self.randbytes(digits // 2).hex()

    def below(self, limit: int) -> int:
        return self.randrange(limit)

    def code(self) -> str:
        return "".join(self.choices(codes.SYMBOLS, k=codes.LENGTH))


class Night:
    def __init__(self, code: str, settings: Settings, now: int, dice: Dice) -> None:
        self.now, self.dice = now, dice
        self.guests: list[str] = []
        self.bets = 0
        at = clock.to_datetime(now)
        row = Table.objects.create(code=code, active_at=at, **asdict(settings))
        Table.objects.filter(id=row.id).update(opened_at=at)
        self.saved = self.state = new_table(row.id, code, settings, now, dice)
        self.changes = Changes()
        self.changes.add_table(self.state)

    def expect(self, club: Club) -> None:
        state = replace(self.state, club=clubs.load(club.id))
        self.state = reconvene(state, clubs.members(club), club.host_id, club.host_id, self.now)

    def seat(self, guests: list[str]) -> None:
        self.guests = guests
        self.do(HOUSE, commands.Attend(1, frozenset(guests)))
        for number, guest in enumerate(guests):
            self.do(Guest(guest), commands.Sit(name=f"Guest {number}"))
        self.save()

    def do(self, actor: Actor, command: Command) -> None:
        self.state = apply(self.state, actor, command, self.now, self.dice)

    def play_a_coup(self) -> None:
        if self.state.coup.step == "cut":
            self.move_on()
        least = self.state.coup.limits.min_bet
        for guest in self.guests:
            stakes = {self.dice.choice(("player", "banker")): least + self.dice.below(90) * CHIP}
            if self.dice.random() < 0.5:
                stakes[self.dice.choice(SETTINGS.wagers[2:])] = min(least, 100 * CHIP)
            self.do(Guest(guest), commands.Bets(coup=self.state.coup.serial, bets=stakes))
            self.bets += len(stakes)
        if self.dice.random() < 0.5:
            remark = commands.Say(text="Come on, nine!", token=self.dice.hex(16))
            self.do(Guest(self.dice.choice(self.guests)), remark)
        self.now += COUP_TAKES
        serial = self.state.coup.serial
        while self.state.coup.serial == serial and not self.state.finished_at:
            self.move_on()
        self.save()

    def move_on(self) -> None:
        act = Act(HOUSE, None, self.now, self.dice)
        self.state = croupier.keep_order(croupier.take_step(self.state, act), act)

    def save(self) -> None:
        after = replace(self.state, version=self.saved.version + 1)
        self.changes.add(self.saved, after)
        self.saved = self.state = after.once_saved()

    def end_with(self, command: Command) -> int:
        self.do(HOUSE, command)
        self.save()
        self.changes.write()
        return self.bets


@transaction.atomic
def play_night(guests: list[str], coups: int, ends: int, dice: Dice, *, close: bool) -> int:
    """Returns how many bets were placed."""
    night = Night(dice.code(), SETTINGS, ends - coups * COUP_TAKES, dice)
    night.seat(guests)
    for _ in range(coups):
        night.play_a_coup()
    return night.end_with(commands.Close() if close else commands.Attend(1, None))


@transaction.atomic
def play_match(members: list[str], starts: int, dice: Dice) -> int:
    club = Club.objects.first()
    night = Night(dice.code() if club else FIRST_MATCH, MATCH, starts, dice)
    if club:
        night.expect(club)
    night.seat(members)
    night.do(Guest(members[0]), commands.NameClub("The regulars"))
    while not night.state.finished_at:
        night.play_a_coup()
    return night.end_with(commands.Close())


def main(bets: int, coups: int, seed: int) -> None:
    database.upgrade()
    dice, now = Dice(seed), clock.now()
    regulars = [guest_id(regular(seat)) for seat in range(SEATS)]
    placed = play_night(regulars, coups, now, dice, close=False)
    matches = 1 + bets // BETS_FOR_EACH_MATCH
    for ago in range(matches, 0, -1):
        placed += play_match(regulars, now - A_YEAR * ago // matches, dice)
    while placed < bets:
        guests = [dice.hex(32) for _ in range(dice.randint(2, 14))]
        ends = now - A_YEAR * (bets - placed) // bets
        placed += play_night(guests, dice.randint(10, 200), ends, dice, close=dice.random() < 0.8)
