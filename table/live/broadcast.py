"""A table's view as bytes: encoded once for each language, however many are watching."""

from collections.abc import Callable
from typing import TypeAlias

from django.conf import settings
from msgspec.json import encode

from table.ritual.coup.prompt import prompt
from table.ritual.state import Seat, State
from table.ritual.viewing import view
from table.wording import encoder

Parts: TypeAlias = tuple[bytes, ...]

# The parts that seldom change: what each is made from, and how. The last is for the host alone.
_SELDOM: dict[str, tuple[Callable[[State], object], Callable[[State], object]]] = {
    "house": (
        lambda s: (
            *(s.code, s.owner, s.host, s.paused_by, s.locked, s.closed_at, s.settings),
            *(s.in_lobby, s.finished_at, s.club, s.next_code),
            *(s.coup.limits, s.shoe.banker_pays, s.shoe.tie_pays),
        ),
        lambda s: view.house(s, settings.BUILD),
    ),
    "seats": (lambda s: (s.seats, s.talk, s.host, s.owner), view.seats),
    "standings": (lambda s: (s.seats, s.settings), view.places),
    "score": (lambda s: (s.shoe, s.revealed), view.score),
    "talk": (lambda s: (s.talk, s.seats), view.talk),
    "hosting": (
        lambda s: (s.seats, s.talk, s.host, s.owner, s.finished_at, s.coup_count),
        view.hosting,
    ),
}
_NOT_HOSTING = b',"hosting":null'
NOTHING_SENT: Parts = (b"",) * len(_SELDOM)


class Broadcast:
    """The view of one state. It reuses whatever the `previous` one has in common with it."""

    def __init__(self, state: State, previous: "Broadcast | None" = None) -> None:
        self.state = state
        self.prompt = prompt(state)
        self._seats: dict[str | None, Seat] = (
            previous._seats
            if previous and previous.state.seats is state.seats
            else {guest: seat for seat in state.seats.values() for guest in seat.guests}
        )
        self._sources: list[object] = [source(state) for source, _ in _SELDOM.values()]
        # Each part by language, and all of them by language and by whether they are the host's.
        self._encoded: list[dict[str, bytes]] = [{} for _ in _SELDOM]
        self._parts: dict[tuple[str, bool], Parts] = {}
        if previous and previous._sources == self._sources:
            self._encoded, self._parts = previous._encoded, previous._parts
        elif previous:
            for index, source in enumerate(previous._sources):
                if source == self._sources[index]:
                    self._encoded[index] = previous._encoded[index]
        self._coup = view.coup(state, self.prompt)
        self._heads: dict[str, tuple[int, bytes]] = {}

    def seat_of(self, guest: str | None) -> Seat | None:
        return self._seats.get(guest)

    def message(
        self, guest: str | None, language: str, sent: Parts, now: int
    ) -> tuple[bytes, Parts]:
        """The view for a socket that already has the parts `sent`, and the parts it has then."""
        head = self._heads.get(language)
        if head is None or head[0] != now:
            start = b'{"type":"view","version":%d,"coup":%b,"clock":%b'
            coup, clock = encoder(language).encode(self._coup), encode(view.clock(self.prompt, now))
            head = self._heads[language] = (now, start % (self.state.version, coup, clock))
        seat = self._seats.get(guest)
        reader = (language, seat is not None and seat.key == self.state.host)
        parts = self._parts.get(reader) or self._parts.setdefault(reader, self._encode(*reader))
        news = b""
        if sent is not parts:
            news = b"".join(new for new, old in zip(parts, sent, strict=True) if new != old)
        you = encode(view.you(self.state, seat, self.prompt, guest))
        return b'%b%b,"you":%b}' % (head[1], news, you), parts

    def _encode(self, language: str, hosts: bool) -> Parts:
        for encoded, (name, (_, build)) in zip(self._encoded, _SELDOM.items(), strict=True):
            if language not in encoded:
                part = encoder(language).encode(build(self.state))
                encoded[language] = b',"%b":%b' % (name.encode(), part)
        *public, hosting = (encoded[language] for encoded in self._encoded)
        return (*public, hosting if hosts else _NOT_HOSTING)
