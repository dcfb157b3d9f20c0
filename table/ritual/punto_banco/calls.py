"""The croupier's words, from face-up cards alone. They hold no name, so none can forge a call."""

from table.ritual.shoe import felt
from table.ritual.state import State
from table.rules.cards import Card, card_name, total, value
from table.rules.drawing import Hand, Hands, is_natural
from table.rules.shoe import burn_count


def call(state: State, hands: Hands, hand: Hand | None, awaited: int | None) -> tuple[str, str]:
    """What the croupier says at this step, and why, for a beginner."""
    coup = state.coup
    if state.closed_at:
        return (
            f"{_result(hands)} The table is closed." if coup.hands else "The table is closed.",
            "",
        )
    if coup.step == "cut":
        return (
            "A new shoe. Please cut the cards.",
            "The cut helps to decide the order of the cards.",
        )
    if coup.step == "betting":
        return _opening(state)
    if hand is None:
        return _result(hands), _why_it_ended(hands)
    if coup.step == "turn":
        return _turned(hands.of(hand), hand)
    if coup.turned >= 4:
        return f"Card for the {'player' if hand == 'player' else 'bank'}.", _why(
            hands, hand, "draws"
        )
    if coup.step == "slide":
        if coup.bets:
            return "No more bets. Cards, please.", "Two cards go to each hand, face down."
        return "A free coup. Cards, please.", "Nobody has bet, so this one is just for the score."
    who = "The largest Player bet" if hand == "player" else "Whoever holds the shoe"
    why = f"{who} looks at these cards first." if awaited else "The croupier turns these cards."
    return f"The {hand.title()} hand, please.", why


def _opening(state: State) -> tuple[str, str]:
    why = "Bet on the hand that you think will be nearer to 9."
    if state.croupier_deals:
        why = "Everyone passed the shoe, so the croupier deals."
    if felt.is_last_coup(state):
        return "The last coup of the shoe. Place your bets.", why
    if state.coup.number > 1:
        return "Place your bets.", why
    burned = burn_count(state.shoe.cards[0])
    return f"{burned} {'card' if burned == 1 else 'cards'} burned. Place your bets.", why


def _turned(cards: tuple[Card, ...], hand: Hand) -> tuple[str, str]:
    name, points = hand.title(), total(cards)
    if is_natural(cards):
        return (
            f"{name} has a natural {points}.",
            "An 8 or 9 on two cards is a natural: nobody draws.",
        )
    said = (
        f"{name} has {points}."
        if len(cards) == 2
        else f"{name} draws {_a(cards[2])} and has {points}."
    )
    pips = sum(map(value, cards))
    if pips > 9:
        return said, f"The cards add up to {pips}, and only the last digit counts."
    return said, "" if all(map(value, cards)) else "Tens and pictures count 0."


def _result(hands: Hands) -> str:
    low, high = sorted((total(hands.player), total(hands.banker)))
    if hands.winner == "tie":
        return f"Tie, {high} all."
    return f"{hands.winner.title()} wins, {high} over {low}."


def _why_it_ended(hands: Hands) -> str:
    if hands.winner == "tie":
        return "Stakes on Player and Banker come back."
    if is_natural(hands.player) or is_natural(hands.banker):
        return "A natural ends the coup at once."
    if len(hands.banker) == 2:
        return _why(hands, "banker", "stands")
    return "The hand nearer to 9 takes the coup."


def _why(hands: Hands, hand: Hand, verb: str) -> str:
    player, banker = total(hands.player), total(hands.banker)
    if hand == "player":
        return f"Player has {player}, and draws on 0 to 5."
    did = f"drew {_a(hands.player[2])}" if len(hands.player) == 3 else f"stood on {player}"
    return f"Banker has {banker} and Player {did}, so Banker {verb}."


def _a(card: Card) -> str:
    """Such as "a 4", "an 8" or "a king"."""
    rank = card[0] if card[0].isdigit() else card_name(card).split()[0].lower()
    return f"an {rank}" if rank in ("ace", "8") else f"a {rank}"
