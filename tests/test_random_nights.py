"""Random nights through `play` and the real database: no chip is made or lost."""

import json

import pytest
from django.db import transaction
from django.db.models import Sum
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from msgspec.json import encode

from table import models
from table.live.broadcast import NOTHING_SENT, Broadcast
from table.models import Bet, LedgerEntry, Table
from table.ops.audit import Audit
from table.ritual import commands as c
from table.ritual.coup.prompt import step_rule
from table.ritual.refusal import Refusal
from table.rules.match import STACK
from table.rules.wagers import WAGERS
from table.store.load import load
from tests.ritual.story import OPERATOR
from tests.stored_story import StoredStory

PEOPLE = st.sampled_from(["Ann", "Bo", "Cy", "Di"])
KEYS = st.integers(1, 5)
STAKES = st.dictionaries(st.sampled_from(list(WAGERS)), st.integers(9, 70), max_size=3)


class Night(RuleBasedStateMachine):
    coups_paid = 0
    chosen = {"starting_chips": 10_000}
    unit = 1  # Stakes are in these many chips.

    def __init__(self):
        super().__init__()
        self.atomic = transaction.atomic()
        self.atomic.__enter__()
        self.table = StoredStory("Ann", "Bo", wagers=tuple(WAGERS), **self.chosen).cut()
        self.history, self.older = [], None
        self.broadcast, self.sent, self.on_screen = None, NOTHING_SENT, {}

    def attempt(self, actor, command):
        try:
            self.table.do(actor, command)
        except Refusal as refusal:
            assert refusal.code != "unavailable"  # noqa: PT017
        else:
            self.history.append((actor, command))

    @initialize(stake=st.integers(10, 100))
    def start_in_mid_coup(self, stake):
        stake *= self.unit
        self.table.bet("Ann", banker=stake).bet("Bo", player=stake).all_ready()

    @rule(name=PEOPLE, number=st.none() | st.integers(1, 4))
    def sit(self, name, number):
        self.table.connect(name)
        self.attempt(name, c.Sit(name, number))

    @rule(name=PEOPLE, how=st.sampled_from(["stand", "disconnect", "connect"]))
    def come_or_go(self, name, how):
        self.attempt(name, c.Stand()) if how == "stand" else getattr(self.table, how)(name)

    @rule(name=PEOPLE, stakes=STAKES, ready=st.booleans())
    def bet(self, name, stakes, ready):
        self.attempt(name, self.table.bets(**{wager: n * self.unit for wager, n in stakes.items()}))
        if ready:
            self.attempt(name, c.Ready(self.table.serial))

    @rule(stake=st.integers(10, 100), wager=st.sampled_from(["player", "banker"]))
    def everyone_bets(self, stake, wager):
        if self.table.step != "betting":
            self.table.wait(200)
        for seat in self.table.state.seated():
            if seat.guests:
                self.bet(min(seat.guests), {wager: stake}, ready=True)

    @rule(name=PEOPLE, move=st.sampled_from([c.Ready, c.Rebuy, c.PassShoe, c.DealAll]))
    def tap(self, name, move):
        self.attempt(name, move(self.table.serial))

    @rule(move=st.sampled_from([c.Slide, c.Look, c.Show, c.HandBack]))
    def take_a_turn(self, move):
        self.attempt(
            self.table.awaited or "Ann", move(self.table.serial, self.table.coup["card"] or 1)
        )

    @rule(name=PEOPLE, key=KEYS, how=st.sampled_from(["rail", "ask", "allow", "hand", "take over"]))
    def come_back_as_someone(self, name, key, how):
        state, laptop = self.table.state, f"{name}'s laptop"
        self.table.connect(laptop)
        at_the_rail = state.seat_of(laptop).key if state.seat_of(laptop) else 0
        actor, command = {
            "rail": (laptop, c.Name(laptop)),
            "ask": (laptop, c.ThatsMe(key)),
            "allow": (OPERATOR, c.Vouch(state.claims[-1].number if state.claims else 0, True)),
            "hand": (OPERATOR, c.HandSeat(key, at_the_rail)),
            "take over": (name, c.TakeOver()),
        }[how]
        self.attempt(actor, command)

    @invariant()
    def a_browser_stands_for_one_person(self):
        guests = [guest for seat in self.table.state.seats.values() for guest in seat.guests]
        assert len(guests) == len(set(guests))

    @rule(key=KEYS, way=st.sampled_from(["shoe", "biggest_bets", "in_turn"]), open=st.booleans())
    def share_the_cards(self, key, way, open):
        table = self.table
        self.attempt(
            table.awaited or "Ann", c.GiveCards(table.serial, table.coup["card"] or 1, key)
        )
        self.attempt(OPERATOR, c.Configure(squeezers=way, squeeze="open" if open else "private"))

    @rule(seconds=st.sampled_from([0.5, 3, 11, 31, 120, 1000]))
    def wait(self, seconds):
        self.table.wait(seconds)

    @rule(back=st.integers(1, 4))
    def repeat(self, back):
        if len(self.history) >= back:
            chips = [seat.chips for seat in self.table.state.seats.values()]
            actor, command = self.history[-back]
            self.attempt(actor, command)
            if not isinstance(command, c.Retire | c.AddBot):
                assert [seat.chips for seat in self.table.state.seats.values()] == chips

    @rule(key=KEYS, on=st.booleans(), choice=st.integers(0, 9))
    def manage(self, key, on, choice):
        state = self.table.state
        commands = [
            c.Give(key, 5000, state.seats[key].bought_in if key in state.seats else 0),
            c.Remove(key), c.AddBot(key), c.Pause(on), c.EndShoe(state.shoe.number), c.Retire(),
            c.Configure(min_bet=key * 500, decks=6 if on else 8, pace="quick" if on else None),
            c.Forget(key), c.MakeHost(key), c.ReplaceLink(state.code),
        ]  # fmt: skip
        self.attempt(OPERATOR, commands[choice])

    @invariant()
    def the_rows_are_the_state(self):
        state = self.table.state
        assert load(state.id) == load(state.id, older=self.older) == state
        self.older = state

    @invariant()
    def chips_are_what_was_bought_plus_what_was_won(self):
        state = self.table.state
        ledger = (
            LedgerEntry.objects.filter(table=state.id)
            .values_list("seat__key")
            .annotate(Sum("amount"))
        )
        nets = (
            Bet.objects.filter(seat__table=state.id)
            .values_list("seat__key")
            .annotate(Sum("net", default=0))
        )
        ledger, nets = dict(ledger), dict(nets)
        for key, seat in state.seats.items():
            assert seat.chips == ledger.get(key, 0) == seat.bought_in + nets.get(key, 0)
            if state.coup.hands is None:
                assert sum(state.coup.bets.get(key, {}).values()) <= seat.chips

    @invariant()
    def a_socket_that_keeps_each_part_has_the_whole_view(self):
        self.broadcast = Broadcast(self.table.state, self.broadcast)
        message, self.sent = self.broadcast.message("Ann", "en", self.sent, self.table.now)
        self.on_screen |= json.loads(message)
        self.on_screen["house"]["build"] = ""
        assert json.loads(encode(self.table.seen_by("Ann"))).items() <= self.on_screen.items()

    def teardown(self):
        try:
            self.attempt(OPERATOR, c.Pause(False))
            assert not step_rule(self.table.connect("a TV").wait(600).state).dealing
            self.table.do(OPERATOR, c.Close())
            self.the_rows_are_the_state()
            self.chips_are_what_was_bought_plus_what_was_won()
            assert not Bet.objects.filter(net=None).exists()
            assert list(Audit()) == []
            type(self).coups_paid += Bet.objects.values("round").distinct().count()
        finally:
            transaction.set_rollback(True)
            self.atomic.__exit__(None, None, None)


class Matches(Night):
    """All of that in a match, which ends and leads to the next."""

    coups_paid = played_out = played_again = 0
    chosen = {"match_coups": 12}
    unit = 10

    @rule(coups=st.integers(1, 12))
    def play_on(self, coups):
        self.attempt(OPERATOR, c.Pause(False))
        self.sit("Ann", None)
        self.attempt(OPERATOR, c.MoveOn(self.table.serial, "cut", None))
        for _ in range(coups):
            for seat in self.table.state.seated():
                for guest in sorted(seat.guests)[:1]:
                    self.attempt(guest, c.Ready(self.table.serial))
            self.table.wait(200)

    @rule()
    def the_host_goes(self):
        state = self.table.state
        self.table.disconnect(*state.seats[state.host].guests if state.host else ()).wait(200)
        for name in sorted(self.table.connected):
            self.attempt(name, c.TakeOver())

    @rule(name=PEOPLE, command=st.sampled_from([c.EndNight(), c.NameClub("Fridays")]))
    def end_or_name(self, name, command):
        self.attempt(name, command)

    @rule(name=PEOPLE, coups=st.sampled_from([0, 6, 12]))
    def play_again(self, name, coups):
        self.play_on(coups)
        self.table.do(OPERATOR, c.EndNight())
        for actor in (name, OPERATOR, OPERATOR):
            self.attempt(actor, c.PlayAgain())
        old = self.table.state
        self.the_rows_are_the_state()
        self.table.state = load(Table.objects.get(code=old.next_code).id)
        self.history, self.older = [], None
        self.broadcast, self.sent, self.on_screen = None, NOTHING_SENT, {}
        seated = [{s.number: s.name for s in each.seated()} for each in (old, self.table.state)]
        assert seated[0] == seated[1]
        assert {seat.chips for seat in self.table.state.seated()} <= {STACK}
        self.table.connect()
        Matches.played_again += 1
        Matches.played_out += old.played == 12

    @invariant()
    def a_club_has_one_open_table_and_each_night_once(self):
        assert Table.objects.filter(closed_at=None).count() == 1
        over = Table.objects.filter(club__isnull=False, finished_at__isnull=False, played__gt=0)
        nights = models.Night.objects.values_list("table", flat=True)
        assert sorted(nights) == sorted(over.values_list("id", flat=True))


@pytest.mark.django_db
def test_matches_end_and_are_played_again_whoever_comes_and_goes(monkeypatch):
    monkeypatch.setattr(StoredStory, "patch", monkeypatch, raising=False)
    run_state_machine_as_test(Matches, settings=settings(max_examples=20, stateful_step_count=30))
    assert (Matches.played_again >= 5, Matches.played_out >= 1) == (True, True)


@pytest.mark.django_db
def test_no_chip_is_made_or_lost_and_every_coup_ends(monkeypatch):
    monkeypatch.setattr(StoredStory, "patch", monkeypatch, raising=False)
    run_state_machine_as_test(Night, settings=settings(max_examples=40, stateful_step_count=40))
    assert Night.coups_paid >= 30
