"""A table's view as bytes: the public parts encoded once, whoever and however many are watching."""

from collections.abc import Callable
from typing import TypeAlias

from django.conf import settings
from msgspec.json import encode

from table.ritual.coup.prompt import prompt
from table.ritual.state import Seat, State
from table.ritual.viewing import view

Parts: TypeAlias = tuple[bytes, ...]

# The parts that seldom change: what each is made from, and how.
_SELDOM: dict[str, tuple[Callable[[State], object], Callable[[State], object]]] = {
    "house": (
        lambda s: (
            *(s.code, s.owner, s.host, s.paused_by, s.locked, s.closed_at, s.settings),
            *(s.coup.limits, s.shoe.banker_pays, s.shoe.tie_pays),
        ),
        lambda state: {"build": settings.BUILD, **view.house(state)},
    ),
    "seats": (lambda state: (state.seats, state.talk), view.seats),
    "score": (lambda state: (state.shoe, state.revealed), view.score),
    "talk": (lambda state: (state.talk, state.seats), view.talk),
}
NOTHING_SENT: Parts = (b"",) * len(_SELDOM)


class Broadcast:
    """The view of one state. It reuses whatever the `previous` one has in common with it."""

    def __init__(self, state: State, previous: "Broadcast | None" = None) -> None:
        self.state = state
        self.prompt = prompt(state)
        self._sources: list[object] = [source(state) for source, _ in _SELDOM.values()]
        self.parts: Parts = self._encode_parts(previous)
        self._seats: dict[str | None, Seat] = (
            previous._seats
            if previous and previous.state.seats is state.seats
            else {guest: seat for seat in state.seats.values() for guest in seat.guests}
        )
        self._coup = encode(view.coup(state, self.prompt))
        self._head = (-1, b"")

    def seat_of(self, guest: str | None) -> Seat | None:
        return self._seats.get(guest)

    def message(self, guest: str | None, sent: Parts, now: int) -> bytes:
        """The view for a socket that already has the parts `sent`."""
        if self._head[0] != now:
            head = b'{"type":"view","version":%d,"coup":%b,"clock":%b'
            clock = encode(view.clock(self.prompt, now))
            self._head = (now, head % (self.state.version, self._coup, clock))
        news = b""
        if sent is not self.parts:
            news = b"".join(new for new, old in zip(self.parts, sent, strict=True) if new != old)
        you = encode(view.you(self.state, self._seats.get(guest), self.prompt, guest))
        return b'%b%b,"you":%b}' % (self._head[1], news, you)

    def _encode_parts(self, previous: "Broadcast | None") -> Parts:
        if previous and previous._sources == self._sources:
            return previous.parts
        return tuple(
            previous.parts[index]
            if previous and previous._sources[index] == self._sources[index]
            else b',"%b":%b' % (name.encode(), encode(build(self.state)))
            for index, (name, (_, build)) in enumerate(_SELDOM.items())
        )
