"""A WebSocket client cut to the bone (RFC 6455), since a library's costs more than the server's."""

import asyncio
import socket
from collections.abc import Callable

_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A
_MASK = b"\x37\xfa\x21\x3d"


class Line:
    """One socket on loopback. `hear` is called with each text message."""

    def __init__(
        self, port: int, path: str, hear: Callable[["Line", bytes], None], cookie: str = ""
    ) -> None:
        self.version = -1  # Of the newest view that it has been sent.
        self.view = b""
        self.bend = 0  # The number of the newest bend that it has seen.
        self._hear = hear
        self._unread = b""
        self._socket = socket.create_connection(("127.0.0.1", port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket.setblocking(False)
        self._socket.sendall(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nOrigin: http://127.0.0.1:{port}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nCookie: {cookie}\r\n\r\n".encode()
        )
        self._loop = asyncio.get_running_loop()
        self._loop.add_reader(self._socket, self._read_handshake)

    def send(self, payload: bytes, kind: int = _TEXT) -> None:
        size = len(payload)
        length = b"%c" % (0x80 | size) if size < 126 else b"\xfe" + size.to_bytes(2)
        masked = int.from_bytes(payload) ^ int.from_bytes((_MASK * (size // 4 + 1))[:size])
        self._socket.sendall(b"%c%b%b%b" % (kind, length, _MASK, masked.to_bytes(size)))

    def close(self) -> None:
        self._loop.remove_reader(self._socket)
        self._socket.close()

    def _receive(self) -> bytes:
        if data := self._socket.recv(65536):
            return self._unread + data
        raise ConnectionError("The server dropped a socket.")

    def _read_handshake(self) -> None:
        self._unread = self._receive()
        head, whole, frames = self._unread.partition(b"\r\n\r\n")
        if whole:
            if not head.startswith(b"HTTP/1.1 101"):
                raise ConnectionError(f"The server refused a socket: {head.splitlines()[0]!r}")
            self._loop.add_reader(self._socket, self._read_frames)
            self._read_frames(frames)

    def _read_frames(self, data: bytes | None = None) -> None:
        if data is None:
            data = self._receive()
        at, size = 0, len(data)
        while size - at >= 2:
            start, length = at + 2, data[at + 1]
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if start + length > size:
                break
            kind, at = data[at], start + length
            if kind == _TEXT:
                self._hear(self, data[start:at])
            elif kind == _PING:
                self.send(data[start:at], _PONG)
            elif kind == _CLOSE:
                code = int.from_bytes(data[start : start + 2])
                raise ConnectionError(f"The server closed a socket with code {code}.")
            else:
                raise ConnectionError(f"The server sent a frame that starts {kind:#x}.")
        self._unread = data[at:]
