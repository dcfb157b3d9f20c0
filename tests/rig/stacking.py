"""Stacked shoes. Only test code has this: the product deals what the shuffle gives."""

BURNED = ("AS", "2S")  # The ace is shown, and burns one.


def stacked(cards, shuffled):
    """A shoe whose first coup starts with `cards`, written as "9H 2S KD 3C"."""
    if not cards:
        return shuffled
    top = (*BURNED, *cards.split())
    return top + shuffled[len(top) :]
