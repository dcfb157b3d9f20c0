"""Word from the other servers, through Redis. It is only ever a hint: the database decides."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from typing import Any

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

# Its listener would log a traceback for each second of an outage. The relay says so once.
logging.getLogger("channels_redis.pubsub").setLevel(logging.CRITICAL)

_PATIENCE = 2.0


class Relay:
    def __init__(
        self,
        server: int,
        on_version: Callable[[int, int], None],
        on_gesture: Callable[[int, str, bytes], None],
    ) -> None:
        self._server = server
        self._on_version = on_version
        self._on_gesture = on_gesture
        self._layer: Any = get_channel_layer()
        self._channel = ""
        self._wanted: Collection[int] = ()
        self._followed: set[int] = set()
        self._unsent: dict[tuple[int, str], Any] = {}
        self._work = asyncio.Event()
        self._down = False

    def follow(self, tables: Collection[int]) -> None:
        self._wanted = tables
        self._work.set()

    def tell(self, table: int, kind: str, news: int | bytes) -> None:
        """The newest version or bend replaces any that is unsent. Reactions add up."""
        if kind == "react" and not self._down:
            news = self._unsent.get((table, kind), b"") + news
        self._unsent[table, kind] = news
        self._work.set()

    async def run(self) -> None:
        while not await self._try(self._open()):
            await asyncio.sleep(1)
        await asyncio.gather(self._speak(), self._listen())

    async def _open(self) -> None:
        await self._layer.flush()
        self._channel = await self._layer.new_channel()

    async def _listen(self) -> None:
        while True:
            word = await self._layer.receive(self._channel)
            if word["server"] == self._server:
                continue
            if word["type"] == "version":
                self._on_version(word["table"], word["news"])
            else:
                self._on_gesture(word["table"], word["type"], word["news"])

    async def _speak(self) -> None:
        while True:
            await self._work.wait()
            self._work.clear()
            if not await self._try(self._send_everything()):
                await asyncio.sleep(1)
                self._work.set()

    async def _send_everything(self) -> None:
        for table in self._followed.symmetric_difference(self._wanted):
            change = self._layer.group_discard if table in self._followed else self._layer.group_add
            await change(f"table.{table}", self._channel)
            self._followed ^= {table}
        unsent, self._unsent = self._unsent, {}
        for (table, kind), news in unsent.items():
            word = {"type": kind, "server": self._server, "table": table, "news": news}
            await self._layer.group_send(f"table.{table}", word)

    async def _try(self, work: Awaitable[None]) -> bool:
        try:
            await asyncio.wait_for(work, _PATIENCE)
        except Exception as error:
            if not self._down:
                logger.warning(
                    "Redis is not answering, so other servers' moves come late: %r", error
                )
            self._down = True
        else:
            self._down = False
        return not self._down
