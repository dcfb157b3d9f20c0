"""People in a boardgame.io match, sending what its own client sends over Socket.IO."""

import re
from collections.abc import Awaitable
from functools import partial
from random import Random

from msgspec.json import encode

from benchmarks.load.line import Line
from benchmarks.load.table import Stakes, Table
from benchmarks.load.tally import Tally
from benchmarks.visitor import Visitor

_EVENT = b"42/bets,"  # An Engine.IO message, a Socket.IO event, and the game's namespace.
_UPDATE, _SYNC, _CHAT = (b'%b["%b"' % (_EVENT, name) for name in (b"update", b"sync", b"chat"))
_VERSION = re.compile(rb'"_stateID":(\d+)')


class BoardgameTable(Table):
    """Every command is a bet. Bends go as chat, which is relayed and not stored."""

    def __init__(self, port: int, seats: int, watchers: int, tally: Tally, random: Random) -> None:
        super().__init__(seats, watchers, tally, random)
        self.port = port
        self.match = ""
        self._credentials: list[str] = []

    def open(self) -> None:
        with Visitor(self.port) as lobby:
            self.match = lobby.post_json("/games/bets/create", numPlayers=self.seats)["matchID"]
            for seat in range(self.seats):
                path = f"/games/bets/{self.match}/join"
                joined = lobby.post_json(path, playerID=str(seat), playerName=f"Guest {seat}")
                self._credentials.append(joined["playerCredentials"])

    async def fill(self, *, clocks: bool) -> None:
        for index in range(self.seats + self.watchers):
            path = "/socket.io/?EIO=4&transport=websocket"
            self.lines.append(Line(self.port, path, partial(self._hear, index)))
            await self.greeted()  # Together, they would overwrite one another's presence.

    async def warm_up(self, *, squeeze: bool) -> None:
        await self.bet()
        if squeeze:
            self.squeeze(self.lines[0])

    async def play(self, *, enough_squeezing: bool) -> None:
        await self.bet()

    def send_bet(self, seat: int, stakes: Stakes) -> Awaitable[None]:
        line, player = self.lines[seat], str(seat)
        move = {"type": "bet", "args": [stakes], "playerID": player}
        action = {"type": "MAKE_MOVE", "payload": move | {"credentials": self._credentials[seat]}}
        done = self.send(line, _event("update", action, line.version, self.match, player), bet=True)
        self.expect(line.version + 1)
        return done

    def send_bend(self, bender: Line, pull: int) -> None:
        bend = {"coup": 1, "card": 1, "turn": 0, "grip": [0, 700], "pull": [pull, 690]}
        chat = {"id": str(pull), "sender": "0", "payload": bend}
        bender.send(_event("chat", self.match, chat, self._credentials[0]))

    def _hear(self, index: int, line: Line, message: bytes) -> None:
        if message.startswith(_CHAT):
            if line is not self.bender:
                self.hear_bend(line, message)
        elif message.startswith((_UPDATE, _SYNC)) and (version := _VERSION.search(message)):
            self.hear_view(line, int(version[1]))
        elif message == b"2":  # Engine.IO's ping.
            line.send(b"3")
        elif message.startswith(b"0"):
            line.send(b"40/bets,")
        elif message.startswith(b"40"):
            seated = index < self.seats
            who = (str(index), self._credentials[index]) if seated else (None, None)
            line.send(_event("sync", self.match, *who, self.seats))


def _event(*parts: object) -> bytes:
    return _EVENT + encode(parts)
