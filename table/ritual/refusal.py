"""Saying no, with a reason that a player can read."""

from typing import Literal, TypeAlias

Code: TypeAlias = Literal[
    "malformed", "not_allowed", "out_of_turn", "late", "limit", "unaffordable", "taken", "paused",
    "closed", "too_fast", "unavailable",
]  # fmt: skip


class Refusal(Exception):
    """The command changed nothing. For a name that is taken, `seat` is whose it is."""

    def __init__(self, code: Code, reason: str, seat: int | None = None) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
        self.seat = seat
