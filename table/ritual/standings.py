"""Who is up and who is down, for the table and its record alike."""

from collections.abc import Iterable
from typing import Protocol

from msgspec import Struct


class Holding(Protocol):
    """A seat, from the state or from its row."""

    @property
    def key(self) -> int: ...
    @property
    def chips(self) -> int: ...
    @property
    def bought_in(self) -> int: ...
    @property
    def removed_by(self) -> str: ...


class Standing(Struct, frozen=True):
    seat: int
    place: int
    chips: int
    net: int


def standings(seats: Iterable[Holding], *, match: bool) -> list[Standing]:
    """Best first: by chips in a match, else by gain.

    People who are level share a place, and anyone removed has none.
    """
    ranked = sorted(
        ((0 if match else seat.bought_in) - seat.chips, seat.key, seat.chips, seat.bought_in)
        for seat in seats
        if seat.bought_in and not seat.removed_by
    )
    places: dict[int, int] = {}
    return [
        Standing(key, places.setdefault(down, place), chips, chips - bought_in)
        for place, (down, key, chips, bought_in) in enumerate(ranked, 1)
    ]
