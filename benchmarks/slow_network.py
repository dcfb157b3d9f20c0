"""A proxy on loopback that is as slow as a poor mobile connection, for pages and sockets alike."""

import asyncio
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass

ROUND_TRIP = 0.150
BITS_DOWN, BITS_UP = 1_600_000, 750_000
PACKET = 1460


@dataclass
class Direction:
    """One way of the line, which every connection shares."""

    bits_a_second: int
    free_at: float = 0
    bytes: int = 0

    def arrival(self, size: int, ready: float) -> float:
        self.bytes += size
        self.free_at = max(self.free_at, ready) + size * 8 / self.bits_a_second
        return self.free_at + ROUND_TRIP / 2


class SlowNetwork:
    def __init__(self, server_port: int) -> None:
        self.server_port, self.port = server_port, 0
        self.down, self.up = Direction(BITS_DOWN), Direction(BITS_UP)

    @contextmanager
    def running(self) -> Iterator[None]:
        listening, finished = Future[int](), Future[None]()

        async def serve() -> None:
            server = await asyncio.start_server(self._connect, "127.0.0.1")
            listening.set_result(server.sockets[0].getsockname()[1])
            await asyncio.wrap_future(finished)
            server.close()

        thread = threading.Thread(target=asyncio.run, args=[serve()])
        thread.start()
        try:
            self.port = listening.result(10)
            yield
        finally:
            finished.set_result(None)
            thread.join()

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(ROUND_TRIP)  # TCP's handshake.
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.server_port)
            await asyncio.gather(
                _carry(reader, far_writer, self.up), _carry(far_reader, writer, self.down)
            )


async def _carry(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, way: Direction
) -> None:
    loop = asyncio.get_running_loop()
    try:
        while packet := await reader.read(PACKET):
            loop.call_at(way.arrival(len(packet), loop.time()), writer.write, packet)
            # Waiting for its turn on the line lets the other connections have theirs.
            await asyncio.sleep(way.free_at - loop.time() - 0.01)
    finally:
        loop.call_at(way.arrival(1, loop.time()), writer.close)
