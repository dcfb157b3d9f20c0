"""Saying no, with a code for programs and words for people."""

from typing import Literal, TypeAlias

from table.rules.words import Words

Code: TypeAlias = Literal[
    "malformed", "not_allowed", "out_of_turn", "late", "limit", "unaffordable", "taken", "paused",
    "closed", "too_fast", "unavailable",
]  # fmt: skip


class Refusal(Exception):
    """The command changed nothing. For a name that is taken, `seat` is whose it is."""

    def __init__(self, code: Code, key: str, *, seat: int | None = None, **args: object) -> None:
        super().__init__(key)
        self.code, self.why, self.seat = code, Words(key, **args), seat
