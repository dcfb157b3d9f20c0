"""One open socket, and what is waiting to go down it."""

from typing import Any

from table import clock
from table.live import limits
from table.live.broadcast import NOTHING_SENT, Broadcast
from table.live.daphne.wire import Wire, text_frame


class Viewer:
    """A reader who falls behind gets only the newest view and the newest bend, but every answer."""

    def __init__(self, send: Any, guest: str | None, language: str, *, tv: bool) -> None:
        self.guest = guest
        self.language = language
        self.acts_as = None if tv else guest
        self.wire = Wire(send, self.flush)
        self.code = ""  # The link that let them in, and the table's version at the time.
        self.admitted_at = 0
        self._sent = NOTHING_SENT
        self._view: Broadcast | None = None
        self._bend = b""
        self._answers = b""

    def queue_view(self, view: Broadcast) -> None:
        self._view = view

    def queue_answer(self, answer: bytes) -> None:
        self._answers += text_frame(answer)
        if len(self._answers) > limits.UNSENT_BYTES:
            self._answers = b""
            self.wire.abort()

    def answer(self, answer: bytes) -> None:
        self.queue_answer(answer)
        self.flush()

    def bend(self, frame: bytes) -> None:
        if self.wire.behind:
            self._bend = frame
        else:
            self.wire.write(frame)

    def flush(self, now: int | None = None, *, regardless: bool = False) -> None:
        if self.wire.behind and not regardless:
            return
        frames = self._answers + self._bend
        if view := self._view:
            now = now or clock.now()
            message, self._sent = view.message(self.acts_as, self.language, self._sent, now)
            frames = text_frame(message) + frames
        self._view, self._bend, self._answers = None, b"", b""
        if frames:
            self.wire.write(frames)
