"""What a game must say about itself. Everything else at the table is the same for all games."""

from collections.abc import Callable, Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from table.ritual.commands import Act
from table.ritual.state import State, Step
from table.rules.drawing import Hand
from table.rules.words import Words

Move: TypeAlias = Literal[
    "sit", "stand", "back", "say", "take_over", "sign_out_others",
    "cut", "bets", "ready", "pass_shoe", "rebuy", "slide", "deal_all",
    "look", "show", "give_cards", "hand_back",
]  # fmt: skip


class StepRule(Struct, frozen=True):
    default: Callable[[State, Act], State]  # The croupier's way of taking it, and so what follows.
    awaits: Callable[[State], int | None] = lambda state: None
    moves: Callable[[State], tuple[Move, ...]] = lambda state: ()  # Those of whoever is awaited.
    pause: Callable[[State], int] | None = None  # The croupier's time, if nobody is awaited.
    dealing: bool = False  # Betting has closed and nobody is paid yet, so the coup must go on.


class Call(Struct, frozen=True):
    """What the croupier says, why, and what the card in play needs to be. None holds a name."""

    said: Words
    why: Words | None = None
    needs: Words | None = None


class Game(Struct, frozen=True):
    steps: dict[Step, StepRule]
    next_hand: Callable[[State], Hand | None]
    call: Callable[[State, int | None], Call]  # It is told who is awaited.
    squeezers: Callable[[State], Mapping[Hand, int | None]]
