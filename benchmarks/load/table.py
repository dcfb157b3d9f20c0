"""One table's sockets and its stopwatch, whichever server it is on."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable
from dataclasses import dataclass
from random import Random
from time import perf_counter

from benchmarks.load.line import Line
from benchmarks.load.tally import Tally

BENDS_A_SECOND = 20
PULLS = 5000  # How far the card is pulled tells one bend from another.
Stakes = dict[str, int]


@dataclass(slots=True)
class Flight:
    """A message on its way to every socket."""

    sent: float
    times: list[float] | None  # Where its time goes, if it is being counted.
    missing: int = 0

    def land(self) -> None:
        if self.times is not None:
            self.times.append(perf_counter() - self.sent)


class Table(ABC):
    """It has one command in flight at a time. The first `seats` of its lines are seated."""

    def __init__(self, seats: int, watchers: int, tally: Tally, random: Random) -> None:
        self.seats, self.watchers, self.tally, self.random = seats, watchers, tally, random
        self.lines: list[Line] = []
        self.bets_placed = 0
        self.stakes: dict[int, Stakes] = {}  # The last that each line was told it had placed.
        self.bender: Line | None = None
        self._loop = asyncio.get_running_loop()
        self._command = Flight(0, None)
        self._done: asyncio.Future[None] = self._loop.create_future()
        self._awaited_version: int | None = None
        self._bends: dict[int, Flight] = {}
        self._bend_number = 0
        self._bend_timer: asyncio.TimerHandle | None = None

    @abstractmethod
    def open(self) -> None:
        """Make the table, over HTTP."""

    @abstractmethod
    async def fill(self, *, clocks: bool) -> None:
        """Connect and seat everyone, and open the betting. Without clocks it stays open."""

    @abstractmethod
    async def warm_up(self, *, squeeze: bool) -> None:
        """Go on to some moment of a coup, so that the tables are not all in step."""

    @abstractmethod
    async def play(self, *, enough_squeezing: bool) -> None:
        """Send the next command of a coup."""

    @abstractmethod
    def send_bet(self, seat: int, stakes: Stakes) -> Awaitable[None]: ...

    @abstractmethod
    def send_bend(self, bender: Line, pull: int) -> None: ...

    async def bet(self, seat: int | None = None) -> None:
        """Always a change from that seat's last bet, so that the server has something to save."""
        seat = self.bets_placed % self.seats if seat is None else seat
        chips = 10 + self.bets_placed // self.seats % 2 + 2 * self.random.randrange(45)
        stakes = {self.random.choice(("player", "banker")): chips * 100}
        await self.send_bet(seat, stakes)
        self.bets_placed += 1
        self.stakes[seat] = stakes

    def send(self, line: Line, message: bytes, *, bet: bool = False) -> Awaitable[None]:
        """Done when every socket has the version that is later passed to `expect`."""
        times = self.tally.bets if bet else self.tally.other_commands
        self._command = Flight(perf_counter(), times if self.tally.counting else None)
        self._done = self._loop.create_future()
        line.send(message)
        return self._done

    def expect(self, version: int) -> None:
        self._awaited_version = version
        self._command.missing = sum(line.version < version for line in self.lines)
        if not self._command.missing:
            self._finish()

    def refused(self, code: str) -> None:
        self.tally.refusals[code] += 1
        self._command.times = None
        self._finish()

    def hear_view(self, line: Line, version: int) -> None:
        before, line.version = line.version, version
        if self._awaited_version is not None and before < self._awaited_version <= version:
            self._command.missing -= 1
            if not self._command.missing:
                self._finish()

    def hear_bend(self, line: Line, message: bytes) -> None:
        """A server may drop a bend for a newer one, which then stands for both."""
        at = message.index(b'"pull":[') + 8
        behind = (self._bend_number - int(message[at : message.index(b",", at)])) % PULLS
        before, line.bend = line.bend, self._bend_number - behind
        self.tally.bends_heard += line.bend in self._bends
        for number in range(before + 1, line.bend + 1):
            if flight := self._bends.get(number):
                flight.missing -= 1
                if not flight.missing:
                    self._bends.pop(number).land()

    def squeeze(self, bender: Line | None) -> None:
        """From now on this line sends bends; or none does."""
        self.tally.squeezing += bool(bender) - bool(self.bender)
        self.bender = bender
        if self._bend_timer:
            self._bend_timer.cancel()
        if bender:
            self._bend_at(self._loop.time() + self.random.random() / BENDS_A_SECOND, bender)

    def close(self) -> None:
        self.squeeze(None)
        for line in self.lines:
            line.close()

    async def greeted(self) -> None:
        while any(line.version < 0 for line in self.lines):
            await asyncio.sleep(0.005)

    def _finish(self) -> None:
        self._command.land()
        self._awaited_version = None
        if not self._done.done():
            self._done.set_result(None)

    def _bend_at(self, when: float, bender: Line) -> None:
        self._bend_timer = self._loop.call_at(when, self._bend, when, bender)

    def _bend(self, when: float, bender: Line) -> None:
        self._bend_number = bender.bend = number = self._bend_number + 1
        if self.tally.counting:
            self.tally.bends_sent += 1
            self._bends[number] = Flight(perf_counter(), self.tally.bends, len(self.lines) - 1)
        self.send_bend(bender, number % PULLS)
        self._bend_at(when + 1 / BENDS_A_SECOND, bender)
