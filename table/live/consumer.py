"""A table's socket: let it in, then hand what it says to the hub."""

import re
from typing import Any

from channels.db import database_sync_to_async
from channels.exceptions import DenyConnection
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error
from django.http import HttpRequest
from django.utils.translation import get_language_from_request

from table.access import lookup, throttle
from table.access.guests import guest_from_cookies
from table.access.origins import is_own_origin
from table.live import limits, messages
from table.live.hub import the_hub
from table.live.messages import Bend, Goodbye, Ping, React
from table.live.rate import RateCounter
from table.live.room import Room
from table.live.viewer import Viewer
from table.play import Outcome, Queued
from table.ritual.commands import Command, GiveCards, Guest, GuestCommand, PlayAgain
from table.ritual.refusal import Refusal

_PATH = re.compile(r"/ws/t/([^/]{1,40})/")


class TableConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    room: Room | None = None
    unanswered = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels would start a task and visit a shared thread for each message, so one slow query
        # would stall every squeeze. The hub does the channel layer's job, so a plain loop will do.
        self.scope, self.base_send = scope, send
        try:
            await self.websocket_connect(await receive())
            while (message := await receive())["type"] == "websocket.receive":
                await self.receive(message.get("text"))
        finally:
            if self.room:
                self.room.leave(self.viewer)

    async def connect(self) -> None:
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        path = _PATH.fullmatch(self.scope["path"])
        if not (path and is_own_origin(headers.get(b"origin", ""), headers.get(b"host", ""))):
            raise DenyConnection
        await self.accept()
        guest = guest_from_cookies(self.scope["cookies"])
        peer = (self.scope["client"] or [""])[0]
        self.address = throttle.address_of(peer, headers.get(b"x-forwarded-for", ""))
        self.language = _language(self.scope["cookies"], headers.get(b"accept-language", ""))
        self.viewer = Viewer(
            self.base_send, guest, self.language, tv=self.scope["query_string"] == b"tv"
        )
        self.commands, self.bends = RateCounter(), RateCounter()
        try:
            table = await database_sync_to_async(lookup.find_table)(path[1], guest, self.address)
            self.viewer.code, self.viewer.admitted_at = table.code, table.version
            self.room = await the_hub().enter(table.id, self.viewer)
        except lookup.NoSuchCode:
            self.viewer.wire.close(Goodbye.NO_TABLE)
        except lookup.TooManyGuesses:
            self.viewer.wire.close(Goodbye.TOO_MANY)
        except (Error, Refusal):
            self.viewer.wire.close(Goodbye.UNAVAILABLE)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.room is None or not self.viewer.wire.open:
            return
        try:
            message = messages.read(text_data)
            if isinstance(message, Bend):
                if self.bends.count() <= limits.BENDS_A_SECOND:
                    the_hub().bend(self.room, self.viewer, message)
            elif isinstance(message, React):
                the_hub().react(self.room, self.viewer, message)
            elif isinstance(message, Ping):
                self.viewer.answer(messages.PONG)
            else:
                self._play(self.room, message)
        except Refusal as refusal:
            self.viewer.answer(messages.refused(messages.id_in(text_data), refusal, self.language))

    def _play(self, room: Room, command: Command) -> None:
        guest = self.viewer.acts_as
        if self.commands.count() > limits.COMMANDS_A_SECOND:
            raise Refusal("too_fast", "too_many_commands", count=limits.COMMANDS_A_SECOND)
        if self.unanswered >= limits.UNANSWERED_COMMANDS:
            raise Refusal("too_fast", "still_saving")
        if guest is None:
            raise Refusal(
                "not_allowed",
                "only_watches",
            )
        if isinstance(command, GiveCards):
            room.gestures.require_unbent(room.view, guest, command)
        hosts = (seat := room.view.seat_of(guest)) and seat.key == room.state.host
        if isinstance(command, PlayAgain) and hosts and not throttle.may_open(self.address):
            raise Refusal("too_fast", "too_many_tables")
        joining = isinstance(command, GuestCommand) and seat is None
        if joining and not throttle.may_join(self.address):
            raise Refusal("too_fast", "too_many_joins")

        def answer(outcome: Outcome) -> None:
            self.unanswered -= 1
            if isinstance(outcome, Refusal):
                room.stalled |= outcome.code == "unavailable"
                self.viewer.queue_answer(messages.refused(command.id, outcome, self.language))
            else:
                self.viewer.queue_answer(messages.ok(command.id))

        self.unanswered += 1
        the_hub().submit(Queued(room.state.id, Guest(guest), command), answer)


def _language(cookies: dict[str, str], accepted: str) -> str:
    """The one that a page would be given."""
    request = HttpRequest()
    request.COOKIES, request.META = cookies, {"HTTP_ACCEPT_LANGUAGE": accepted}
    return get_language_from_request(request)
