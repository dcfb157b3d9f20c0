"""Saying no, with a reason that a player can read."""

from typing import Literal, TypeAlias

Code: TypeAlias = Literal[
    "malformed", "not_allowed", "out_of_turn", "late", "limit", "unaffordable", "taken", "paused",
    "closed", "too_fast", "unavailable",
]  # fmt: skip


class Refusal(Exception):
    """The command changed nothing."""

    def __init__(self, code: Code, reason: str) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
