"""Counting what a socket does in each second."""

from time import monotonic


class RateCounter:
    __slots__ = ("_count", "_until")

    def __init__(self) -> None:
        self._until = 0.0
        self._count = 0

    def count(self) -> int:
        """Count one more, and say how many that makes in this second."""
        if (now := monotonic()) >= self._until:
            self._until, self._count = now + 1, 0
        self._count += 1
        return self._count
