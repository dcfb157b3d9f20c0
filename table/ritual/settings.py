"""What the host chooses.

A setting is a field here, a column of `Table` and an entry in `table.wording.settings`. The
command, both forms and the notice follow from those.
"""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import asdict, fields

from table.ritual.pace import Pace
from table.ritual.refusal import Refusal
from table.ritual.text import tidy
from table.ritual.values import replace
from table.rules.chips import CHIP
from table.rules.wagers import DEFAULT_WAGERS, MAIN_WAGERS, WAGERS, BankerPays, Decks, TiePays

TABLE_NAME_LENGTH = 40
LARGEST_AMOUNT = 1_000_000 * CHIP

Chips: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53, title="chips")]
Squeezers: TypeAlias = Literal["shoe", "biggest_bets", "in_turn"]
Squeeze: TypeAlias = Literal["private", "open"]


class Limits(Struct, frozen=True):
    """The terms of one coup. A change to these applies from the next."""

    min_bet: Chips = 10 * CHIP
    max_bet: Chips = 5_000 * CHIP
    max_side_bet: Chips = 500 * CHIP
    wagers: tuple[str, ...] = DEFAULT_WAGERS
    squeezers: Squeezers = "shoe"
    squeeze: Squeeze = "private"

    def most_on(self, wager: str) -> int:
        return self.max_bet if wager in ("player", "banker") else self.max_side_bet


class Settings(Limits, frozen=True):
    """A change to these applies at once, unless it is to the SHOE_TERMS."""

    name: str = "Baccarat"
    pace: Pace = "standard"
    starting_chips: Chips = 10_000 * CHIP
    rebuys: bool = True
    banker_pays: BankerPays = "commission"
    tie_pays: TiePays = 8
    decks: Decks = 8

    @property
    def limits(self) -> Limits:
        return Limits(*(getattr(self, name) for name in Limits.__struct_fields__))

    @property
    def shoe_terms(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SHOE_TERMS}


SHOE_TERMS = ("decks", "banker_pays", "tie_pays")
TYPES = {field.name: field.type for field in fields(Settings)}


def waits_for(setting: str) -> Literal["coup", "shoe"] | None:
    if setting in SHOE_TERMS:
        return "shoe"
    return "coup" if setting in Limits.__struct_fields__ else None


def checked(settings: Settings) -> Settings:
    """The settings in their clean form, or a refusal. Player, Banker and Tie are always taken."""
    for name, value in asdict(settings).items():
        if TYPES[name] is Chips:
            check_amount(value, name)
            if value < settings.min_bet:
                raise Refusal("limit", "below_the_minimum", subject=name)
    if not set(settings.wagers) <= WAGERS.keys():
        raise Refusal("malformed", "unknown_wager", known=", ".join(WAGERS))
    return replace(
        settings,
        name=tidy(settings.name, "table_name", TABLE_NAME_LENGTH),
        wagers=tuple(wager for wager in WAGERS if wager in (*MAIN_WAGERS, *settings.wagers)),
    )


def check_amount(amount: int, subject: str) -> None:
    if amount % CHIP or not 0 < amount <= LARGEST_AMOUNT:
        raise Refusal("limit", "bad_amount", subject=subject, most=LARGEST_AMOUNT)
