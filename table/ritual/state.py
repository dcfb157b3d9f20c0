"""A table at one moment. Values never change: a command makes new ones.

Times are milliseconds since 1970, and amounts are hundredths of a chip.
"""

from typing import Any, Literal, Protocol, TypeAlias

from msgspec import Struct

from table.ritual.settings import Settings, Terms
from table.ritual.values import replace, taking_fields_of
from table.rules.cards import Card
from table.rules.drawing import Hand, Hands
from table.rules.wagers import BankerPays, Decks, Payouts, TiePays

Step: TypeAlias = Literal[
    "cut", "betting", "slide", "squeeze", "turn", "result", "done", "unplayed"
]
Shout: TypeAlias = Literal["monkey", "three_sides", "blow", "bravo"]
Stakes: TypeAlias = dict[str, int]
Authority: TypeAlias = Literal["", "host", "operator"]  # Who imposed a thing, if anyone has.


class Chance(Protocol):
    """The randomness that a command may need."""

    def hex(self, digits: int) -> str: ...
    def below(self, limit: int) -> int: ...
    def code(self) -> str: ...


class Seat(Struct, frozen=True):
    """One person at this table, seated or not."""

    key: int
    name: str
    person: str | None = None  # None for a practice player.
    guests: frozenset[str] = frozenset()  # The browsers that stand for them.
    number: int = 0  # Where they sit or last sat.
    seated: bool = False
    seated_at: int | None = None
    chips: int = 0
    bought_in: int = 0
    best_win: int = 0
    colour: int | None = None  # From their first sitting down.
    squeezed_in: int = 0  # The serial of the last coup in which they squeezed.
    away: bool = False
    missed_coup: int | None = None
    lost_at: int | None = None  # None while connected.
    grace_until: int | None = None
    bot: str = ""  # A practice player's style.
    muted_by: Authority = ""
    removed_by: Authority = ""
    shut_out: bool = False  # The link was replaced without them, so it must not lead them back.
    former: bool = False  # A name once given at the rail, kept only for what it said.

    @property
    def within_reach(self) -> bool:
        return self.seated and (self.lost_at is None or self.grace_until is not None)

    @property
    def present(self) -> bool:
        return not self.away and self.within_reach

    @property
    def in_sight(self) -> bool:
        """Someone who never had chips belongs to the table only while they are looking on."""
        return self.bought_in > 0 or self.lost_at is None

    @property
    def follows_link(self) -> bool:
        return not (self.shut_out or self.removed_by)


class Claim(Struct, frozen=True):
    """A browser has said "That's me" of a seat. Its `number` shows on both screens."""

    number: int
    guest: str
    seat: int
    at: int
    allowed: bool | None = None


class Club(Struct, frozen=True):
    id: str
    code: str
    name: str


class Shoe(Struct, frozen=True):
    number: int
    secret: str
    commitment: str
    decks: Decks
    banker_pays: BankerPays
    tie_pays: TiePays
    opened_at: int
    cut: int | None = None
    salt: str = ""
    cutter: int | None = None
    cards: tuple[Card, ...] = ()
    coups: tuple[Hands, ...] = ()
    ended_at: int | None = None

    @property
    def payouts(self) -> Payouts:
        return Payouts(self.banker_pays, self.tie_pays)

    def __repr__(self) -> str:
        # The secret and the cards must reach no log or error page.
        return f"Shoe({self.number})"


class Dealt(Struct, frozen=True, array_like=True):
    """A card out of the shoe. Its face stays in the shoe's `cards`."""

    hand: Hand
    lies: Literal["down", "held", "turning", "up"] = "down"
    seer: int | None = None  # The one seat that may see it before it is turned.
    shown: bool = False  # That seat lets everyone see what their fingers uncover.

    @property
    def face_up(self) -> bool:
        return self.lies in ("turning", "up")


class Coup(Struct, frozen=True):
    serial: int = 1  # Counts for the life of the table.
    shoe: int = 1
    number: int = 1  # Counts within the shoe.
    step: Step = "cut"
    limits: Terms = Terms()
    opened_at: int = 0
    since: int | None = None  # When this step's clock started; None while it does not run.
    start: int = 0  # The position in the shoe of its first card.
    cards: tuple[Dealt, ...] = ()
    looked: frozenset[int] = frozenset()
    holder: int | None = None
    bettor: int | None = None  # This seat squeezes the Player hand, and the next the Banker.
    banker_squeezer: int | None = None
    given: frozenset[Hand] = frozenset()
    dealing_all: bool = False
    passed: frozenset[int] = frozenset()
    ready: frozenset[int] = frozenset()
    bets: dict[int, Stakes] = {}
    hands: Hands | None = None  # This and the next two are set at the result.
    nets: dict[int, Stakes] | None = None
    settled_at: int | None = None

    def squeezer(self, hand: Hand) -> int | None:
        return self.bettor if hand == "player" else self.banker_squeezer


class Entry(Struct, frozen=True):
    """A line of the ledger."""

    seat: int
    kind: Literal["buy_in", "rebuy", "gift", "coup"]
    amount: int
    balance: int
    coup: int
    at: int


class Remark(Struct, frozen=True):
    """Table talk, which has a `text`, or a notice or shout, which has a `key` and `args`.

    A notice holds no name, only the seats `by` and `who`, so that a name can be changed or erased.
    """

    number: int
    kind: Literal["talk", "shout", "notice"]
    at: int
    text: str = ""
    key: str = ""
    args: dict[str, Any] = {}
    by: int | None = None
    who: int | None = None
    operator: str = ""
    token: str = ""


class Erasure(Struct, frozen=True):
    """All of a person's names are to become this one, and all that they said is to be wiped."""

    person: str
    name: str


class Merger(Struct, frozen=True):
    """Someone at the rail has turned out to be a person whom the table already knew."""

    person: str
    into: str


Fact: TypeAlias = Coup | Shoe | Entry | Remark | Erasure | Merger


class State(Struct, frozen=True):
    id: int
    code: str
    settings: Settings
    shoe: Shoe
    coup: Coup
    active_at: int
    version: int = 0
    old_codes: tuple[str, ...] = ()  # Links that were replaced, oldest first.
    seats: dict[int, Seat] = {}
    last_key: int = 0
    claims: tuple[Claim, ...] = ()
    owner: int | None = None
    host: int | None = None  # The owner, or someone who stands in until the owner is back.
    host_gone: bool = False
    paused_by: Authority = ""
    locked: bool = False
    played: int = 0  # Coups that have had a result.
    finished_at: int | None = None  # Nothing more is dealt, but people stay for the podium.
    closed_at: int | None = None
    club: Club | None = None
    next_code: str = ""  # The table that Play again opened.
    place: int = 0  # The seat number where the shoe rests; 0 until the first cut.
    croupier_deals: bool = False
    attendance: dict[int, frozenset[str]] = {}  # The guests connected through each server.
    revealed: tuple[int, str] | None = None  # The number and secret of the last shoe to end.
    talk: tuple[Remark, ...] = ()
    facts: tuple[Fact, ...] = ()  # What commands have finished with, until it is saved.

    @property
    def in_lobby(self) -> bool:
        """Until a table's first cut, friends are still coming in."""
        return not self.place and not self.finished_at

    @property
    def coup_count(self) -> int:
        """This coup's number among all that the table has played."""
        return self.played + (self.coup.hands is None)

    def seat_of(self, guest: str | None) -> Seat | None:
        return next((seat for seat in self.seats.values() if guest in seat.guests), None)

    def only_a_name(self, seat: Seat) -> bool:
        """With no chips and no say over the table, they can be merged or forgotten at no loss."""
        return not seat.bought_in and seat.key not in (self.owner, self.host)

    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.seated]

    def person_present(self) -> bool:
        return any(seat.present and not seat.bot for seat in self.seats.values())

    def with_seat(self, seat: Seat) -> "State":
        return replace(self, seats={**self.seats, seat.key: seat})

    @taking_fields_of(Coup)
    def with_coup(self, **changes: Any) -> "State":
        return replace(self, coup=replace(self.coup, **changes))

    def with_fact(self, fact: Fact) -> "State":
        return replace(self, facts=(*self.facts, fact))

    def once_saved(self) -> "State":
        """Without what only the rows need keep: facts, and former names that no line mentions."""
        if not self.facts:
            return self
        mentioned = {key for line in self.talk for key in (line.by, line.who)}
        kept = {
            key: seat for key, seat in self.seats.items() if not seat.former or key in mentioned
        }
        return replace(self, facts=(), seats=self.seats if len(kept) == len(self.seats) else kept)
