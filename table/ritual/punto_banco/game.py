"""Punto banco's steps: who is awaited at each, their moves, and what the croupier does instead."""

from table.ritual.punto_banco import dealing
from table.ritual.punto_banco.calls import call
from table.ritual.punto_banco.squeezers import squeezers
from table.ritual.shoe import felt, life
from table.ritual.state import State
from table.ritual.steps import Game, Move, StepRule


def _holder(state: State) -> int | None:
    return state.coup.holder


def _slider(state: State) -> int | None:
    by_itself = state.settings.pace == "quick" or state.coup.dealing_all
    return None if by_itself else state.coup.holder


def _sliding(state: State) -> tuple[Move, ...]:
    return ("slide", "deal_all") if len(state.coup.cards) < 4 else ("slide",)


def _squeezer(state: State) -> int | None:
    return felt.in_hand(state.coup).seer


def _squeezing(state: State) -> tuple[Move, ...]:
    coup, card = state.coup, felt.in_hand(state.coup)
    friends = [s for s in state.seats.values() if s.present and not s.bot and s.key != card.seer]
    untouched = card.hand not in coup.given and coup.looked.isdisjoint(felt.held_cards(coup))
    offered: dict[Move, object] = {
        "look": True,
        "hand_back": True,
        "show": not card.shown,
        "give_cards": friends and untouched,
    }
    return tuple(move for move, open in offered.items() if open)


PUNTO_BANCO = Game(
    {
        "cut": StepRule(life.croupier_cuts, _holder, lambda state: ("cut",)),
        "betting": StepRule(dealing.close_betting),
        "slide": StepRule(
            dealing.slide_card,
            _slider,
            _sliding,
            pause=lambda state: 200 if state.coup.dealing_all else 500,
            dealing=True,
        ),
        "squeeze": StepRule(
            dealing.turn_cards, _squeezer, _squeezing, pause=lambda state: 150, dealing=True
        ),
        "turn": StepRule(dealing.after_the_turn, pause=lambda state: 1_200, dealing=True),
        "result": StepRule(life.next_coup, pause=lambda state: 3_500),
    },
    dealing.next_hand,
    call,
    squeezers,
)
