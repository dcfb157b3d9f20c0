"""Bounds that Daphne does not put on HTTP: it spools any upload, and buffers any download."""

import asyncio
from typing import Any

from daphne.http_protocol import WebRequest

LARGEST_BODY = 1024 * 1024
_TOO_LARGE = b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """While it streams a response, it is that connection's Twisted push producer."""

    _received = 0
    _reader_ready: asyncio.Event | None = None

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        if length and length > LARGEST_BODY:
            self._turn_away()

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > LARGEST_BODY:
            self._turn_away()
        else:
            super().handleContentChunk(data)

    def process(self) -> Any:
        return None if self._received > LARGEST_BODY else super().process()

    async def wait_for_reader(self) -> None:
        if self._reader_ready is None:
            self._reader_ready = asyncio.Event()
            self._reader_ready.set()
            self.registerProducer(self, True)
        await self._reader_ready.wait()

    def finish(self) -> None:
        if self.producer:
            self.unregisterProducer()
        super().finish()

    def pauseProducing(self) -> None:
        if self._reader_ready:
            self._reader_ready.clear()

    def resumeProducing(self) -> None:
        if self._reader_ready:
            self._reader_ready.set()

    stopProducing = resumeProducing

    def _turn_away(self) -> None:
        if not self.transport.disconnecting:
            self.transport.write(_TOO_LARGE)
            self.transport.loseConnection()
