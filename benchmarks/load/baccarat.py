"""People at one of our tables, speaking docs/protocol.md."""

from collections.abc import Awaitable, Sequence
from random import Random

from msgspec import Struct
from msgspec.json import Decoder, encode

from benchmarks.load.line import Line
from benchmarks.load.table import Stakes, Table
from benchmarks.load.tally import Tally
from benchmarks.visitor import Visitor, guest_cookie

LONGEST_SQUEEZE = 20  # Seconds: well within the table's own clock.
_VIEW = b'{"type":"view","version":'
_BEND = b'{"type":"bend"'


class Card(Struct):
    looked: bool


class Coup(Struct):
    id: int
    step: str
    awaited: int | None
    card: int | None
    cards: list[Card]
    bets: dict[int, Stakes]
    ready: list[int]


class You(Struct):
    seat: int | None


class View(Struct):
    coup: Coup
    you: You


class Answer(Struct):
    type: str
    code: str = ""


_read_view, _read_answer = Decoder(View).decode, Decoder(Answer).decode


class BaccaratTable(Table):
    """Its people are dealt out among `ports`, one server after another."""

    coup: Coup

    def __init__(
        self, ports: Sequence[int], seats: int, watchers: int, tally: Tally, random: Random
    ) -> None:
        super().__init__(seats, watchers, tally, random)
        self.ports = ports
        self.code = ""  # Instead of opening a table, set this and `guests` to come back to one.
        self.guests = [random.randbytes(16).hex() for _ in range(seats + watchers)]
        self.seat_ids: list[int | None] = []
        self.first_version = 0  # When the betting opened.
        self._commands = 0
        self._squeeze = (0, 0, 0.0)  # The coup, the card, and when it was picked up.

    def open(self) -> None:
        with Visitor(self.ports[0], guest_cookie(self.guests[0])) as host:
            self.code = host.open_table("Guest 0")

    async def fill(self, *, clocks: bool) -> None:
        for index, cookie in enumerate(map(guest_cookie, self.guests)):
            port = self.ports[index % len(self.ports)]
            self.lines.append(Line(port, f"/ws/t/{self.code}/", self._hear, cookie))
        await self.greeted()
        for seat in range(1, self.seats):
            await self._do(seat, "sit", name=f"Guest {seat}")
        await self._do(0, "configure", pace="standard" if clocks else "relaxed")
        self.seat_ids = [_read_view(line.view).you.seat for line in self.lines[: self.seats]]
        while self.coup.step != "betting":
            await self.play(enough_squeezing=True)
        self.first_version = self.lines[0].version

    async def warm_up(self, *, squeeze: bool) -> None:
        to_the_squeeze = 2 * self.seats + 4
        for _ in range(to_the_squeeze if squeeze else self.random.randrange(to_the_squeeze)):
            await self.play(enough_squeezing=False)

    async def play(self, *, enough_squeezing: bool) -> None:
        coup = self.coup
        if coup.step == "betting":
            await self._bet_or_be_ready(coup)
        elif coup.awaited is None:
            await self._chat()
        else:
            await self._take_turn(self.seat_ids.index(coup.awaited), coup, enough_squeezing)

    def send_bet(self, seat: int, stakes: Stakes) -> Awaitable[None]:
        return self._do(seat, "bets", coup=self.coup.id, bets=stakes)

    def send_bend(self, bender: Line, pull: int) -> None:
        bend = b'%b,"coup":%d,"card":%d,"turn":0,"grip":[0,700],"pull":[%d,690]}'
        bender.send(bend % (_BEND, *self._squeeze[:2], pull))

    def _bet_or_be_ready(self, coup: Coup) -> Awaitable[None]:
        for seat, id in enumerate(self.seat_ids):
            if id not in coup.bets:
                return self.bet(seat)
        seat = next(seat for seat, id in enumerate(self.seat_ids) if id not in coup.ready)
        return self._do(seat, "ready", coup=coup.id)

    def _take_turn(self, seat: int, coup: Coup, enough_squeezing: bool) -> Awaitable[None]:
        if coup.card is None:
            salt = self.random.randbytes(16).hex()
            return self._do(seat, "cut", coup=coup.id, position=100, salt=salt)
        if coup.step == "slide":
            return self._do(seat, "slide", coup=coup.id, card=coup.card)
        if not coup.cards[coup.card - 1].looked:
            return self._do(seat, "look", coup=coup.id, card=coup.card)
        if enough_squeezing or self._loop.time() - self._squeeze[2] > LONGEST_SQUEEZE:
            self.squeeze(None)
            return self._do(seat, "hand_back", coup=coup.id, card=coup.card)
        return self._chat()

    def _chat(self) -> Awaitable[None]:
        """The command of a second in which the coup has no need of one."""
        seat = self._commands % self.seats
        return self._do(seat, "say", text="Come on, nine!", token=str(self._commands))

    def _do(self, seat: int, type: str, **fields: object) -> Awaitable[None]:
        self._commands += 1
        message = encode({"type": type, "id": self._commands, **fields})
        return self.send(self.lines[seat], message, bet=type == "bets")

    def _hear(self, line: Line, message: bytes) -> None:
        if message.startswith(_BEND):
            self.hear_bend(line, message)
        elif message.startswith(_VIEW):
            line.view = message
            if line is self.lines[0]:
                self._follow(_read_view(message).coup)
            self.hear_view(line, int(message[len(_VIEW) : message.index(b",", len(_VIEW))]))
            if b'"hand_back"' in message:
                self._pick_up(line)
        elif (answer := _read_answer(message)).type == "ok":
            self.expect(line.version)  # A command's view comes just before its answer.
        else:
            self.refused(answer.code)

    def _follow(self, coup: Coup) -> None:
        if self.tally.counting and coup.step == "result" != self.coup.step:
            self.tally.coups += 1
        self.coup = coup
        if self.bender and coup.step == "turn":
            self.squeeze(None)

    def _pick_up(self, line: Line) -> None:
        coup = _read_view(line.view).coup
        if coup.card and (coup.id, coup.card) != self._squeeze[:2]:
            self._squeeze = (coup.id, coup.card, self._loop.time())
            self.squeeze(line)
