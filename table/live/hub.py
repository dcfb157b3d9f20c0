"""This process's rooms, and the traffic between them and the writer."""

import asyncio
import contextvars
import logging
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any

from django.conf import settings
from django.db import Error
from msgspec.json import encode

from table.live.daphne.wire import text_frame
from table.live.messages import Bend, Goodbye, React, Reaction
from table.live.relay import Relay
from table.live.room import Room
from table.live.viewer import Viewer
from table.live.writer import Writer
from table.play import Outcome, Queued, TableDeleted, played
from table.ritual.commands import HOUSE, Attend, CatchUp
from table.ritual.refusal import Refusal
from table.ritual.state import State

logger = logging.getLogger(__name__)

LARGEST_BATCH = 500
ROUNDS_EVERY = 1.0


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[int, Room] = {}
        self._loop = asyncio.get_running_loop()
        self._writer = Writer()
        self._waiting: list[tuple[Queued, Callable[[Outcome], None]]] = []
        self._writing = False
        self._tasks = [self._start(self._make_rounds())]
        self._relay: Relay | None = None
        if settings.REDIS_URL:
            self._relay = Relay(self._writer.server, self._hear_version, self._hear_gesture)
            self._tasks.append(self._start(self._relay.run()))
        played.connect(self._hear_played)

    async def enter(self, table: int, viewer: Viewer) -> Room:
        """Raises Refusal, or the database's own error, if the table cannot be loaded."""
        if table not in self.rooms:
            state = await self._load(table)
            dead = await self._writer.dead_among(state.attendance.keys())
            if table not in self.rooms:
                self.rooms[table] = Room(state, self._writer.server, self.submit)
                self.rooms[table].dead_servers = dead
                self._follow_rooms()
        room = self.rooms[table]
        room.enter(viewer)
        return room

    def submit(self, queued: Queued, done: Callable[[Outcome], None]) -> None:
        """`done` is called after the commit. What it queues for a viewer goes out with the view."""
        self._waiting.append((queued, done))
        if not self._writing:
            self._writing = True
            self._loop.call_soon(self._write)

    def bend(self, room: Room, bender: Viewer, bend: Bend) -> None:
        if room.gestures.admit_bend(room.view, bender.acts_as, bend):
            frame = text_frame(encode(bend))
            room.show_bend(frame, bender)
            self._tell_others(room.state, "bend", frame)

    def react(self, room: Room, viewer: Viewer, react: React) -> None:
        if seat := room.gestures.admit_reaction(room.view, viewer.acts_as):
            frame = text_frame(encode(Reaction(react.kind, seat)))
            room.show_reactions(frame)
            self._tell_others(room.state, "react", frame)

    def _write(self) -> None:
        batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
        commands = [queued for queued, _ in batch]
        known = {
            queued.table: room.state
            for queued in commands
            if (room := self.rooms.get(queued.table))
        }
        self._writer.play(commands, known).add_done_callback(
            lambda outcomes: self._written(batch, outcomes.result())
        )

    def _written(
        self, batch: list[tuple[Queued, Callable[[Outcome], None]]], outcomes: list[Outcome]
    ) -> None:
        try:
            newest = {each.id: each for each in outcomes if isinstance(each, State)}
            for state in newest.values():
                self._adopt(state)
            for (queued, done), outcome in zip(batch, outcomes, strict=True):
                if isinstance(outcome, TableDeleted):
                    self._abandon(queued.table, Goodbye.NO_TABLE)
                done(outcome)
        finally:
            self._writing = bool(self._waiting)
            if self._writing:
                self._write()  # The next commit waits on the disk while this one is sent out.
        for table in {queued.table for queued, _ in batch}:
            self._flush(table)

    def _adopt(self, state: State) -> None:
        room = self.rooms.get(state.id)
        if room is None or state.version > room.state.version:
            self._tell_others(state, "version", state.version)
        try:
            if room:
                room.adopt(state)
        except Exception:
            logger.exception("Table %d cannot be shown", state.id)
            self._abandon(state.id, Goodbye.UNAVAILABLE)

    def _flush(self, table: int) -> None:
        if room := self.rooms.get(table):
            room.flush()
            if room.deserted:
                del self.rooms[table]
                self._follow_rooms()

    def _abandon(self, table: int, why: Goodbye) -> None:
        if room := self.rooms.pop(table, None):
            for viewer in room.viewers[:]:
                room.dismiss(viewer, why)

    async def _load(self, table: int) -> State:
        loaded: asyncio.Future[Outcome] = self._loop.create_future()
        self.submit(Queued(table, HOUSE, CatchUp()), loaded.set_result)
        outcome = await asyncio.shield(loaded)
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    async def _make_rounds(self) -> None:
        """Notice what no message told us: changes made elsewhere, and servers that have died."""
        cleared = False
        while True:
            try:
                if not cleared:
                    await self._clear_podiums()
                    cleared = True
                await self._compare_notes()
            except Error as error:
                logger.warning("The database is not answering: %s", error)
            except Exception:
                logger.exception("The hub's rounds failed")
            await asyncio.sleep(ROUNDS_EVERY)

    async def _clear_podiums(self) -> None:
        """A stopped server's guests stay counted until someone opens their table. A club's link
        goes by that count, and would lead to last week's podium."""
        for table, servers in (await self._writer.attended_podiums()).items():
            for dead in await self._writer.dead_among(servers):
                self.submit(Queued(table, HOUSE, Attend(dead, None)), lambda outcome: None)

    async def _compare_notes(self) -> None:
        attended = {server for room in self.rooms.values() for server in room.state.attendance}
        dead = await self._writer.dead_among(attended)
        for table, version in (await self._writer.versions(list(self.rooms))).items():
            self._hear_version(table, version)
        for table, room in list(self.rooms.items()):
            room.dead_servers |= dead.intersection(room.state.attendance)
            room.keep_attendance()
            room.call_out_to_awaited()
            if room.deserted:
                self._flush(table)

    def _hear_played(self, state: State, **signal: Any) -> None:
        """From a page or the admin, on that request's thread."""

        def show() -> None:
            self._adopt(state)
            self._flush(state.id)

        self._loop.call_soon_threadsafe(show, context=contextvars.Context())

    def _hear_version(self, table: int, version: int) -> None:
        room = self.rooms.get(table)
        if room is None or version <= room.state.version:
            return
        if not any(queued.table == table for queued, _ in self._waiting):
            self.submit(Queued(table, HOUSE, CatchUp()), lambda outcome: None)

    def _hear_gesture(self, table: int, kind: str, frames: bytes) -> None:
        if room := self.rooms.get(table):
            (room.show_bend if kind == "bend" else room.show_reactions)(frames)

    def _tell_others(self, state: State, kind: str, news: int | bytes) -> None:
        if self._relay and (state.closed_at or state.attendance.keys() - {self._writer.server}):
            self._relay.tell(state.id, kind, news)

    def _follow_rooms(self) -> None:
        if self._relay:
            self._relay.follow(self.rooms.keys())

    def _start(self, work: Coroutine[None, None, None]) -> "asyncio.Task[None]":
        # A request's context would bring its executor, which dies with it.
        return self._loop.create_task(work, context=contextvars.Context())


@cache
def the_hub() -> Hub:
    """Daphne has no lifespan events, so under plain `daphne` the first request starts it."""
    return Hub()
