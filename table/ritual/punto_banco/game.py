"""Punto banco's steps: who is awaited at each, their moves, and what the croupier does instead."""

from table.ritual.punto_banco import dealing
from table.ritual.punto_banco.calls import call
from table.ritual.shoe import life
from table.ritual.state import State
from table.ritual.steps import Game, StepRule


def _holder(state: State) -> int | None:
    return state.coup.holder


def _slider(state: State) -> int | None:
    return None if state.settings.pace == "quick" else state.coup.holder


def _squeezer(state: State) -> int | None:
    return next(card.seer for card in state.coup.cards if card.lies == "held")


PUNTO_BANCO = Game(
    {
        "cut": StepRule(life.croupier_cuts, _holder, ("cut",)),
        "betting": StepRule(dealing.close_betting),
        "slide": StepRule(dealing.slide_card, _slider, ("slide",), 500, dealing=True),
        "squeeze": StepRule(
            dealing.turn_cards, _squeezer, ("look", "hand_back"), 700, dealing=True
        ),
        "turn": StepRule(dealing.after_the_turn, pause=1_100, dealing=True),
        "result": StepRule(life.next_coup, pause=3_000),
    },
    dealing.next_hand,
    call,
)
