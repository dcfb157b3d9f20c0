"""Who can act, and everything that they can ask for. docs/protocol.md describes each command."""

import re
from typing import TYPE_CHECKING, Annotated, TypeAlias

from msgspec import Meta, Struct, defstruct

from table.ritual.settings import TYPES
from table.ritual.state import Authority, Chance, Club, Shout, Step


class Guest(Struct, frozen=True):
    """A browser."""

    id: str


class Operator(Struct, frozen=True):
    name: str


class House(Struct, frozen=True):
    """The server itself."""


HOUSE = House()
Actor: TypeAlias = Guest | Operator | House


class Act(Struct, frozen=True):
    """The circumstances of one command. `seat` is the actor's, if they have one."""

    actor: Actor
    seat: int | None
    now: int
    chance: Chance

    @property
    def authority(self) -> Authority:
        """For an act that only the host or the operator can do."""
        return "host" if isinstance(self.actor, Guest) else "operator"


Whole: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Command(Struct, frozen=True, kw_only=True, tag=_snake_case, forbid_unknown_fields=True):
    id: Whole = 0


# Anyone with the link.


class GuestCommand(Command, frozen=True):
    pass


class Sit(GuestCommand, frozen=True):
    name: str | None = None
    number: Whole | None = None


class Name(GuestCommand, frozen=True):
    name: str


class ThatsMe(GuestCommand, frozen=True):
    """Ask to be let in as the person with that seat. None takes the request back."""

    seat: Whole | None


# Someone who has given their name.


class SeatCommand(Command, frozen=True):
    pass


class Stand(SeatCommand, frozen=True):
    pass


class Back(SeatCommand, frozen=True):
    pass


class Cut(SeatCommand, frozen=True):
    coup: Whole
    position: Whole
    salt: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class Bets(SeatCommand, frozen=True):
    coup: Whole
    bets: dict[str, Whole]


class Ready(SeatCommand, frozen=True):
    coup: Whole
    ready: bool = True


class PassShoe(SeatCommand, frozen=True):
    coup: Whole


class Rebuy(SeatCommand, frozen=True):
    coup: Whole


class Slide(SeatCommand, frozen=True):
    coup: Whole
    card: Whole


class DealAll(SeatCommand, frozen=True):
    coup: Whole


class Show(SeatCommand, frozen=True):
    coup: Whole
    card: Whole


class GiveCards(SeatCommand, frozen=True):
    coup: Whole
    card: Whole
    to: Whole


class Look(SeatCommand, frozen=True):
    coup: Whole
    card: Whole


class HandBack(SeatCommand, frozen=True):
    coup: Whole
    card: Whole


class Say(SeatCommand, frozen=True):
    """One of the table's own shouts is sent by name, so that each reader gets it in their words."""

    text: str
    token: Annotated[str, Meta(pattern=r"\A[!-~]{1,32}\Z")]
    shout: bool | Shout = False


class TakeOver(SeatCommand, frozen=True):
    pass


class SignOutOthers(SeatCommand, frozen=True):
    pass


class Vouch(Command, frozen=True):
    """The answer to a "That's me": from the host, the operator, or that person's own browser."""

    claim: Whole
    allow: bool


class MoveOn(Command, frozen=True):
    """The host and the operator at any time; anyone seated after a long wait."""

    coup: Whole
    step: Step
    card: Whole | None = None


# The host, or the operator.


class HostCommand(Command, frozen=True):
    pass


if TYPE_CHECKING:

    class Configure(HostCommand, frozen=True):
        def __init__(self, **settings: object) -> None: ...

else:  # It has a field for each setting, None unless that is to change.
    _fields = [(name, kind | None, None) for name, kind in TYPES.items()]
    Configure = defstruct("Configure", _fields, bases=(HostCommand,), frozen=True)


class Pause(HostCommand, frozen=True):
    on: bool


class Lock(HostCommand, frozen=True):
    on: bool


class EndShoe(HostCommand, frozen=True):
    shoe: Whole


class ReplaceLink(HostCommand, frozen=True):
    code: str


class Give(HostCommand, frozen=True):
    seat: Whole
    amount: Whole
    bought_in: Whole


class Remove(HostCommand, frozen=True):
    seat: Whole
    lock: bool = False
    replace_link: bool = False


class Mute(HostCommand, frozen=True):
    seat: Whole
    on: bool


class MakeHost(HostCommand, frozen=True):
    seat: Whole


class HandSeat(HostCommand, frozen=True):
    seat: Whole
    to: Whole


class AddBot(HostCommand, frozen=True):
    number: Whole


class EndNight(HostCommand, frozen=True):
    pass


class PlayAgain(HostCommand, frozen=True):
    pass


class NameClub(HostCommand, frozen=True):
    name: str


class Close(HostCommand, frozen=True):
    pass


# The operator or the server, and never a socket.


class HouseCommand(Command, frozen=True):
    pass


class Forget(HouseCommand, frozen=True):
    """Erase a person's name and table talk. It works on a closed table too."""

    seat: int


class Transfer(HouseCommand, frozen=True):
    """Sign a seat's browsers out, and give it to this one if there is one."""

    seat: int
    guest: str | None
    even_if_playing: bool = False  # That browser gives up any seat that it has chips at.


class NoteClub(HouseCommand, frozen=True):
    """The club was changed on its own page, or with None deleted."""

    club: Club | None


class Attend(HouseCommand, frozen=True):
    """These are the guests connected through `server`; None means no socket at all."""

    server: int
    guests: frozenset[str] | None
    gone: frozenset[int] = frozenset()  # Servers found to be dead.
    stalled: bool = False  # Nobody could act for a while, so the clocks start afresh.


class Tick(HouseCommand, frozen=True):
    """Do whatever is due."""


class CatchUp(HouseCommand, frozen=True):
    """Someone looked: end the shoe if the table has long been idle."""


class Retire(HouseCommand, frozen=True):
    """Play out the coup and end the shoe, because its cards may have been seen."""


SocketCommand: TypeAlias = (
    Sit | Name | Stand | Back | Cut | Bets | Ready | PassShoe | Rebuy | Slide | Look | HandBack
    | Say | TakeOver | MoveOn | Configure | Pause | Lock | EndShoe | ReplaceLink | Give | Remove
    | Mute | MakeHost | HandSeat | AddBot | Close | ThatsMe | Vouch | SignOutOthers
    | DealAll | Show | GiveCards | EndNight | PlayAgain | NameClub
)  # fmt: skip
