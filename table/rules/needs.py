"""What a third card has to be, worked out from the face-up cards alone."""

from itertools import groupby

from table.rules.cards import value
from table.rules.drawing import Hand, Hands, next_hand

_ONE_CARD_OF_EACH_VALUE = tuple(f"{rank}S" for rank in "A23456789T")


def outcomes(hands: Hands, hand: Hand) -> dict[str, list[int]]:
    """The values of `hand`'s third card, under "wins", "ties", "loses" and "leaves" (open)."""
    found: dict[str, list[int]] = {"wins": [], "ties": [], "leaves": [], "loses": []}
    for card in _ONE_CARD_OF_EACH_VALUE:
        after = hands.with_card(hand, card)
        if next_hand(after):
            outcome = "leaves"
        else:
            outcome = {hand: "wins", "tie": "ties"}.get(after.winner, "loses")
        found[outcome].append(value(card) or 10)
    return {outcome: values for outcome, values in found.items() if values}


def needs(hands: Hands) -> str:
    """Such as "4 to 7 wins for Banker; 3 ties; else Player wins", or "" if no third card is due.

    Backers of both hands read it, so it always says which hand wins.
    """
    hand = next_hand(hands)
    if hand is None or hands.count < 4:
        return ""
    own, other = ("Player", "Banker") if hand == "player" else ("Banker", "Player")
    verbs = {
        "wins": f"wins for {own}",
        "ties": "ties",
        "leaves": "makes Banker draw",
        "loses": f"wins for {other}",
    }
    found = outcomes(hands, hand)
    clauses = [f"{_in_words(values)} {verbs[outcome]}" for outcome, values in found.items()]
    if "loses" in found and len(found) > 1:
        clauses[-1] = f"else {other} wins"
    text = "; ".join(clauses)
    return text[0].upper() + text[1:]


def _in_words(values: list[int]) -> str:
    """Pip counts from 1 to 10, where 10 stands for the pictures too."""
    if len(values) == len(_ONE_CARD_OF_EACH_VALUE):
        return "any card"
    pips = ["ace" if pip == 1 else str(pip) for pip in range(11)]
    words = []
    for _, pairs in groupby(enumerate(v for v in values if v < 10), lambda pair: pair[1] - pair[0]):
        run = [pips[pip] for _, pip in pairs]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    if 10 in values:
        words += ["10", "a picture"]
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))
