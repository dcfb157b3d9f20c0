"""What the host chooses."""

from msgspec import Struct
from msgspec.structs import replace

from table.ritual.pace import Pace
from table.ritual.refusal import Refusal
from table.ritual.text import tidy
from table.rules.chips import CHIP, format_chips
from table.rules.wagers import DEFAULT_WAGERS, MAIN_WAGERS, WAGERS, BankerPays, Decks, TiePays

TABLE_NAME_LENGTH = 40
LARGEST_AMOUNT = 1_000_000 * CHIP


class Limits(Struct, frozen=True):
    """What one coup takes."""

    min_bet: int
    max_bet: int
    max_side_bet: int
    wagers: tuple[str, ...]

    def most_on(self, wager: str) -> int:
        return self.max_bet if wager in ("player", "banker") else self.max_side_bet


class Settings(Struct, frozen=True):
    name: str = "Baccarat"
    pace: Pace = "standard"
    min_bet: int = 10 * CHIP
    max_bet: int = 5_000 * CHIP
    max_side_bet: int = 500 * CHIP
    starting_chips: int = 10_000 * CHIP
    rebuys: bool = True
    wagers: tuple[str, ...] = DEFAULT_WAGERS
    banker_pays: BankerPays = "commission"
    tie_pays: TiePays = 8
    decks: Decks = 8

    @property
    def limits(self) -> Limits:
        return Limits(self.min_bet, self.max_bet, self.max_side_bet, self.wagers)


def checked(settings: Settings) -> Settings:
    """The settings in their clean form, or a refusal. Player, Banker and Tie are always taken."""
    check_amount(settings.min_bet, "The minimum bet")
    for amount, what in (
        (settings.max_bet, "The maximum bet"),
        (settings.max_side_bet, "The maximum side bet"),
        (settings.starting_chips, "The starting chips"),
    ):
        check_amount(amount, what)
        if amount < settings.min_bet:
            raise Refusal("limit", f"{what} cannot be less than the minimum bet.")
    if not set(settings.wagers) <= WAGERS.keys():
        raise Refusal("malformed", f"The wagers must be among these: {', '.join(WAGERS)}.")
    return replace(
        settings,
        name=tidy(settings.name, "The table's name", TABLE_NAME_LENGTH),
        wagers=tuple(wager for wager in WAGERS if wager in (*MAIN_WAGERS, *settings.wagers)),
    )


def check_amount(amount: int, what: str) -> None:
    if amount % CHIP or not 0 < amount <= LARGEST_AMOUNT:
        most = format_chips(LARGEST_AMOUNT)
        raise Refusal("limit", f"{what} must be a whole number of chips from 1 to {most}.")
