"""What comes down a socket, and the short answers that go back."""

from enum import IntEnum
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from table.live import limits
from table.ritual.commands import SocketCommand, Whole
from table.ritual.refusal import Code, Refusal
from table.ritual.viewing.parts import Text
from table.wording import encoder

Coordinate: TypeAlias = Annotated[int, Meta(ge=-5000, le=5000)]


class Goodbye(IntEnum):
    """Why the server closed a socket."""

    NO_TABLE = 4404
    REPLACED = 4409
    CLOSED = 4410
    TOO_MANY = 4429
    UNAVAILABLE = 4503


class Ping(Struct, tag="ping"):
    pass


class Bend(Struct, tag="bend", forbid_unknown_fields=True):
    """Geometry only: there is no room here for a face."""

    coup: Whole
    card: Whole
    turn: Annotated[int, Meta(ge=0, le=3)]
    grip: tuple[Coordinate, Coordinate]
    pull: tuple[Coordinate, Coordinate]


ReactionKind: TypeAlias = Literal["blow", "monkey", "three_sides", "bravo", "groan", "show"]


class React(Struct, tag="react", forbid_unknown_fields=True):
    kind: ReactionKind


class Reaction(Struct, tag="react"):
    kind: ReactionKind
    seat: int


class Refused(Struct, tag="refused"):
    id: int | None
    code: Code
    reason: Text
    seat: int | UnsetType = UNSET


class _Numbered(Struct):
    id: Whole


Message: TypeAlias = SocketCommand | Ping | Bend | React
PONG = b'{"type":"pong"}'

_decoder = msgspec.json.Decoder(Message)


def read(text: str | None) -> Message:
    if text is None:
        raise Refusal("malformed", "not_text")
    if len(text.encode()) > limits.MESSAGE_BYTES:
        raise Refusal("limit", "message_too_large", count=limits.MESSAGE_BYTES)
    try:
        message: Message = _decoder.decode(text)
    except msgspec.DecodeError as error:
        raise Refusal("malformed", "not_a_command", fault=str(error)[:200]) from None
    except RecursionError:
        raise Refusal("limit", "nested_too_deeply") from None
    return message


def id_in(text: str | None) -> int | None:
    """The id of a message that could not be read, so that its sender can match the refusal."""
    try:
        return msgspec.json.decode(text or "", type=_Numbered).id
    except (msgspec.DecodeError, RecursionError):
        return None


def ok(id: int) -> bytes:
    return b'{"type":"ok","id":%d}' % id


def refused(id: int | None, refusal: Refusal, language: str) -> bytes:
    return encoder(language).encode(Refused(id, refusal.code, refusal.why, refusal.seat or UNSET))
