"""One WebSocket's connection, beneath ASGI. Only this file uses Twisted's private fields.

Daphne has no backpressure either way, and holds every write until the loop's next turn. A Wire
writes at once, says when its reader is behind, and cuts off a flood.
"""

import socket
from collections.abc import Callable
from typing import Any

from twisted.internet import tcp

from table.live import limits
from table.live.messages import Goodbye
from table.live.rate import RateCounter

# Twisted reads this much at a time, and calls a reader behind when this much is waiting for it.
_CHUNK = 4096
# Small, so that a slow reader's stale views are dropped here and not queued in the kernel.
_KERNEL_BUFFER = 64 * 1024
_PING_AFTER = 2


def text_frame(text: bytes) -> bytes:
    """A server's frames are not masked (RFC 6455, 5.2), so one frame serves every socket."""
    if len(text) < 126:
        return b"\x81%c%b" % (len(text), text)
    if len(text) < 1 << 16:
        return b"\x81\x7e%b%b" % (len(text).to_bytes(2), text)
    return b"\x81\x7f%b%b" % (len(text).to_bytes(8), text)


class Wire:
    """It is the Twisted push producer of the accepted socket behind Daphne's `send`."""

    def __init__(self, send: Any, on_caught_up: Callable[[], None]) -> None:
        self.behind = False
        self._on_caught_up = on_caught_up
        self._frames = RateCounter()
        self._calls_unheard = 0
        self._protocol = protocol = send.args[0]
        self._transport = transport = protocol.transport
        # With TLS in Daphne itself, the bytes must go through Twisted to be encrypted.
        self._tcp = transport if isinstance(transport, tcp.Connection) else transport.transport
        self._direct = transport is self._tcp and not transport.TLS

        self._tcp.bufferSize = _CHUNK
        self._tcp.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)
        protocol.failByDrop = False
        protocol.maxMessagePayloadSize = protocol.maxFramePayloadSize = limits.SOCKET_MESSAGE_BYTES
        self._begin_frame, protocol.onFrameBegin = protocol.onFrameBegin, self._count_frame
        transport.unregisterProducer()  # The HTTP channel that the socket began as.
        transport.registerProducer(self, True)

    @property
    def open(self) -> bool:
        return bool(self._protocol.state == self._protocol.STATE_OPEN)

    def write(self, frames: bytes) -> None:
        if not self.open:
            return
        if self._direct and not (self._tcp.dataBuffer or self._tcp._tempDataLen):
            try:
                frames = frames[self._tcp.socket.send(frames) :]
            except OSError:  # Full or broken: Twisted waits or hangs up.
                self._transport.write(frames)
                return
        if frames:
            self._transport.write(frames)

    def call_out(self) -> None:
        """Once a second while the table waits for it. A locked phone's socket can look open."""
        self._calls_unheard += 1
        if self._calls_unheard == _PING_AFTER and self.open:
            self._protocol.sendPing()
        elif self._calls_unheard > _PING_AFTER + limits.SECONDS_TO_ANSWER:
            self.abort()

    def close(self, code: Goodbye) -> None:
        if self.open:
            self._protocol.sendClose(int(code))

    def pauseProducing(self) -> None:
        self.behind = True
        if len(self._tcp.dataBuffer) + self._tcp._tempDataLen > limits.UNSENT_BYTES:
            self.abort()

    def resumeProducing(self) -> None:
        self.behind = False
        self._on_caught_up()

    def stopProducing(self) -> None:
        self.behind = True

    def abort(self) -> None:
        self._tcp.abortConnection()

    def _count_frame(self) -> None:
        self._calls_unheard = 0
        if self._frames.count() > limits.FRAMES_A_SECOND:
            self.close(Goodbye.TOO_MANY)
            self._tcp.stopReading()
        self._begin_frame()
