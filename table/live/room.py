"""One table's sockets in this process, with its last committed state and its clock."""

import asyncio
from collections.abc import Callable
from typing import TypeAlias

from msgspec.json import encode

from table import clock
from table.live import limits
from table.live.broadcast import Broadcast
from table.live.daphne.wire import text_frame
from table.live.gestures import Gestures
from table.live.messages import Goodbye
from table.live.viewer import Viewer
from table.play import Outcome, Queued
from table.ritual.apply import due
from table.ritual.commands import HOUSE, Attend, Tick
from table.ritual.coup.betting import undecided
from table.ritual.refusal import Refusal
from table.ritual.state import State
from table.ritual.values import replace
from table.ritual.viewing.view import knows_the_way

Submit: TypeAlias = Callable[[Queued, Callable[[Outcome], None]], None]

LAST_FEW = 2  # In betting, a table waits for particular people only when so few are left.


class Room:
    def __init__(self, state: State, server: int, submit: Submit) -> None:
        self.view = Broadcast(state)
        self.viewers: list[Viewer] = []
        self.gestures = Gestures()
        self.dead_servers: frozenset[int] = frozenset()
        self.stalled = False  # The database failed or the time jumped, so the clocks are wrong.
        self._server = server
        self._submit = submit
        self._guests: frozenset[str] | None = None
        self._house_moves = 0
        self._timer: asyncio.TimerHandle | None = None
        self.tick_due: int | None = None
        self._scheduled_at = clock.now()

    @property
    def state(self) -> State:
        return self.view.state

    @property
    def deserted(self) -> bool:
        return not (self.viewers or self._house_moves or self._server in self.state.attendance)

    def enter(self, viewer: Viewer) -> None:
        if not self._has_chips(viewer):
            watchers = sum(not self._has_chips(other) for other in self.viewers)
            if watchers >= limits.WATCHERS_PER_TABLE:
                viewer.wire.close(Goodbye.TOO_MANY)
                return
        own = [other for other in self.viewers if viewer.guest and other.guest == viewer.guest]
        self.viewers.append(viewer)
        if len(own) >= limits.SOCKETS_PER_PERSON:
            self.dismiss(own[0], Goodbye.REPLACED)
        self._count_guests()
        self._show_to(viewer)
        self.flush()

    def leave(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)
            self._count_guests()

    def dismiss(self, viewer: Viewer, why: Goodbye) -> None:
        viewer.flush(regardless=True)
        viewer.wire.close(why)
        self.leave(viewer)

    def adopt(self, state: State) -> None:
        """Take a committed state, to be shown at the next `flush`."""
        if state.version > self.state.version:
            self.gestures.note(self.state, state)
            self.view = Broadcast(state, self.view)
            for viewer in self.viewers[:]:
                self._show_to(viewer)

    def flush(self) -> None:
        now = clock.now()
        for viewer in self.viewers[:]:
            if self.state.closed_at:
                self.dismiss(viewer, Goodbye.CLOSED)
            else:
                viewer.flush(now)
        while self.gestures.from_bots:
            self.show_reactions(text_frame(encode(self.gestures.from_bots.pop())))
        self.schedule_tick()

    def show_reactions(self, frames: bytes) -> None:
        for viewer in self.viewers:
            if not viewer.wire.behind:  # By the time that they caught up, the moment would be gone.
                viewer.wire.write(frames)

    def show_bend(self, frame: bytes, bender: Viewer | None = None) -> None:
        for viewer in self.viewers:
            if viewer is not bender:
                viewer.bend(frame)

    def keep_attendance(self) -> None:
        """Tell the table who is here, unless it knows already or is about to."""
        if not self._house_moves and not self._attendance_is_right():
            self._report()

    def call_out_to_awaited(self) -> None:
        """Daphne takes most of a minute to notice a dead socket, while everyone waits."""
        state, asked = self.state, self.view.prompt
        if asked.patience_ends is None:
            return
        awaited = [state.seats[asked.seat]] if asked.seat else undecided(state)
        if len(awaited) <= LAST_FEW:
            guests = [guest for seat in awaited for guest in seat.guests]
            for viewer in self.viewers:
                if viewer.acts_as in guests:
                    viewer.wire.call_out()

    def schedule_tick(self) -> None:
        """Set the clock. It waits for the attendance, which may bring fresh time."""
        last, self._scheduled_at = self._scheduled_at, clock.now()
        if self._scheduled_at < last:  # Someone has set the server's clock back.
            self.stalled = True
            self.keep_attendance()
        runs = self.viewers and not self._house_moves and self._attendance_is_right()
        when = due(self.state, self.view.prompt) if runs else None
        if when == self.tick_due:
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self.tick_due = None, when
        if when is not None:
            delay = max(when - self._scheduled_at, 1) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, self.tick)

    def tick(self) -> None:
        self._for_the_house(Tick())

    def _show_to(self, viewer: Viewer) -> None:
        state, seat = self.state, self.view.seat_of(viewer.guest)
        if viewer.code != state.code and state.version > viewer.admitted_at:
            if not (seat and seat.follows_link):
                self.dismiss(viewer, Goodbye.NO_TABLE)
                return
            viewer.code = state.code
        own = self.view.seat_of(viewer.acts_as)
        if own and not own.in_sight and not state.closed_at:
            return  # Their seat is in the view once they have been counted.
        was_there = not state.closed_at or viewer.admitted_at < state.version
        told = not state.club or knows_the_way(state, seat, was_there=was_there)
        viewer.queue_view(self.view if told else Broadcast(replace(state, club=None, next_code="")))

    def _has_chips(self, viewer: Viewer) -> bool:
        seat = self.view.seat_of(viewer.guest)
        return bool(seat and seat.bought_in and not seat.removed_by)

    def _count_guests(self) -> None:
        guests = frozenset(viewer.acts_as for viewer in self.viewers if viewer.acts_as)
        previous, self._guests = self._guests, guests if self.viewers else None
        if self._guests != previous and not self.state.closed_at:
            self._report()  # At once, so that it is ahead of the newcomer's own commands.

    def _attendance_is_right(self) -> bool:
        if self.state.closed_at:
            return True
        settled = not (self.stalled or self.dead_servers)
        return settled and self.state.attendance.get(self._server) == self._guests

    def _report(self) -> None:
        self._for_the_house(Attend(self._server, self._guests, self.dead_servers, self.stalled))

    def _for_the_house(self, command: Attend | Tick) -> None:
        def done(outcome: Outcome) -> None:
            self._house_moves -= 1
            if isinstance(outcome, Refusal):
                self.stalled = True  # The hub's rounds try again.
            elif isinstance(command, Attend):
                self.dead_servers -= command.gone
                self.stalled = self.stalled and not command.stalled

        self._house_moves += 1
        self._submit(Queued(self.state.id, HOUSE, command), done)
        self.schedule_tick()
