"""The shape of a view. The page's types are made from these, and docs/protocol.md explains them."""

from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from table.ritual.people.powers import PersonPower, TablePower
from table.ritual.settings import Settings, Squeeze, Squeezers
from table.ritual.standings import Standing
from table.ritual.state import Stakes, Step
from table.ritual.steps import Move
from table.rules.cards import Card
from table.rules.drawing import Hand, Winner
from table.rules.needs import RankFates, RankResults
from table.rules.score import ScoreSheet
from table.rules.wagers import BankerPays, Decks, TiePays
from table.rules.words import Words

if TYPE_CHECKING:
    Text: TypeAlias = Words | str
else:
    Text = str  # As it arrives: Words are encoded as their sentence.
ImposedBy: TypeAlias = Literal["host", "operator"] | None


class Spot(Struct):
    wager: str
    label: Text
    pays: Text
    min: int
    max: int
    when: Text


class Club(Struct):
    name: str
    code: str


class House(Struct):
    build: str
    code: str
    host: int | None
    owner: int | None
    paused: bool
    locked: bool
    lobby: bool
    finished: bool
    closed: bool
    next: str | None
    club: Club | None
    settings: Settings
    squeezers: Squeezers
    squeeze: Squeeze
    spots: list[Spot]


class Seat(Struct):
    id: int
    name: str
    number: int | None
    colour: int | None
    chips: int
    bought_in: int
    best_win: int
    connected: bool
    away: bool
    bot: bool
    muted: bool
    muted_by: ImposedBy
    removed: bool
    removed_by: ImposedBy


class DealtCard(Struct):
    card: int
    hand: Hand
    face: Card | None
    shown: Card | None
    looked: bool


class ByHand(Struct):
    player: int | None
    banker: int | None


class Chances(Struct):
    player: float
    banker: float
    tie: float


class Coup(Struct):
    id: int
    number: int
    step: Step
    count: int
    last: bool
    secret: bool
    holder: int | None
    bettor: int | None
    squeezers: ByHand
    dealing_all: bool
    place: int | None
    awaited: int | None
    card: int | None
    hand: Hand | None
    cards: list[DealtCard]
    totals: ByHand
    chances: Chances | None
    ranks: RankResults | None
    bets: dict[int, Stakes]
    ready: list[int]
    waiting: list[int]
    winner: Winner | None
    nets: dict[int, Stakes] | None
    call: Text
    why: Text
    needs: Text


class Clock(Struct):
    left: int | None
    total: int | None
    move_on: int | None


class Claim(Struct):
    number: int
    seat: int
    name: str
    refused: bool


class You(Struct):
    seat: int | None
    can: list[Move]
    faces: dict[int, Card]
    bets: Stakes
    ranks: RankFates | UnsetType = UNSET
    claim: Claim | UnsetType | None = UNSET
    to_answer: list[Claim] | UnsetType = UNSET


class Hosting(Struct):
    can: list[TablePower]
    people: dict[int, list[PersonPower]]


class Shoe(Struct):
    number: int
    commitment: str
    decks: Decks
    banker_pays: BankerPays
    tie_pays: TiePays
    cut_range: tuple[int, int]
    cut: int | None
    salt: str | None
    cutter: int | None
    burn: Card | None


class Revealed(Struct):
    number: int
    secret: str


class Score(ScoreSheet, frozen=True):
    shoe: Shoe
    revealed: Revealed | None


class Remark(Struct):
    id: int
    kind: Literal["talk", "shout", "notice"]
    seat: int | None
    text: Text
    key: str | None


class View(Struct, tag="view"):
    version: int
    coup: Coup
    clock: Clock
    you: You
    house: House
    seats: list[Seat]
    standings: list[Standing]
    score: Score
    talk: list[Remark]
    hosting: Hosting | None
