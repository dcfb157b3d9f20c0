"""What the host chooses.

A setting is a field here, a column of `Table` and an entry in `table.wording.settings`. The
command, both forms and the notice follow from those.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import asdict, fields

from table.ritual.pace import Pace
from table.ritual.refusal import Refusal
from table.ritual.text import tidy
from table.ritual.values import replace
from table.rules import match
from table.rules.chips import CHIP
from table.rules.drawing import HANDS
from table.rules.match import MatchCoups
from table.rules.wagers import DEFAULT_WAGERS, MAIN_WAGERS, WAGERS, BankerPays, Decks, TiePays

TABLE_NAME_LENGTH = 40
LARGEST_AMOUNT = 1_000_000 * CHIP

Chips: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53, title="chips")]
Squeezers: TypeAlias = Literal["shoe", "biggest_bets", "in_turn"]
Squeeze: TypeAlias = Literal["private", "open"]


class Limits(Struct, frozen=True):
    """A change to these applies from the next coup."""

    min_bet: Chips = 10 * CHIP
    max_bet: Chips = 5_000 * CHIP
    max_side_bet: Chips = 500 * CHIP
    wagers: tuple[str, ...] = DEFAULT_WAGERS
    squeezers: Squeezers = "shoe"
    squeeze: Squeeze = "private"


class Terms(Limits, frozen=True):
    """Those that a coup is played under: the host's, or a match's."""

    min_side_bet: int | None = None  # None if it is `min_bet`.
    secret: bool = False

    def least_on(self, wager: str) -> int:
        return self.min_bet if wager in HANDS else self.min_side_bet or self.min_bet

    def most_on(self, wager: str) -> int:
        return self.max_bet if wager in HANDS else self.max_side_bet


class Settings(Limits, frozen=True):
    """A change to these applies at once, unless it is to the SHOE_TERMS."""

    name: str = "Baccarat"
    match_coups: MatchCoups = 0
    pace: Pace = "standard"
    starting_chips: Chips = 10_000 * CHIP
    rebuys: bool = True
    banker_pays: BankerPays = "commission"
    tie_pays: TiePays = 8
    decks: Decks = 8

    def terms(self, number: int) -> Terms:
        """For the table's coup of that number."""
        terms = Terms(**{name: getattr(self, name) for name in Limits.__struct_fields__})
        if not self.match_coups:
            return terms
        stage = match.stage(number, self.match_coups)
        return replace(
            terms,
            min_bet=stage.least,
            max_bet=stage.most or LARGEST_AMOUNT,
            min_side_bet=match.SIDE_BETS[0],
            max_side_bet=match.SIDE_BETS[1],
            secret=stage.secret,
        )

    @property
    def shoe_terms(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SHOE_TERMS}


SHOE_TERMS = ("decks", "banker_pays", "tie_pays")
# A match sets these itself. It begins with the others as given here, and the host may change them.
FIXED_IN_A_MATCH = ("min_bet", "max_bet", "max_side_bet", "starting_chips", "rebuys")
USUAL_IN_A_MATCH = {"squeeze": "open", "banker_pays": "push_on_three_card_seven"}
TYPES = {field.name: field.type for field in fields(Settings)}


def waits_for(setting: str) -> Literal["coup", "shoe"] | None:
    if setting in SHOE_TERMS:
        return "shoe"
    return "coup" if setting in Limits.__struct_fields__ else None


def amended(settings: Settings, chosen: Mapping[str, Any]) -> Settings:
    """With the host's choices, and whatever follows from them; or a refusal."""
    if chosen.get("match_coups") and not settings.match_coups:
        chosen = USUAL_IN_A_MATCH | dict(chosen)
    elif chosen.get("match_coups") == 0 and settings.match_coups:
        came_with_it = (n for n, usual in USUAL_IN_A_MATCH.items() if getattr(settings, n) == usual)
        chosen = {name: getattr(Settings(), name) for name in came_with_it} | dict(chosen)
    new = checked(replace(settings, **chosen))
    if new.match_coups and any(getattr(new, n) != getattr(settings, n) for n in FIXED_IN_A_MATCH):
        raise Refusal("not_allowed", "fixed_in_a_match")
    return new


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
