"""Every shoe was dealt as it was sealed, and no coup has gone missing."""

from collections.abc import Iterator
from copy import copy

from table.models import Shoe, ShoeSecret, Table, ordinal
from table.records.shoes import fault_in


def check_rounds(table: Table) -> Iterator[str]:
    """A shoe record may stop early, so the proof alone would not miss a shoe's last coups."""
    kept, opened = table.rounds.count(), ordinal(table.round_id or 0)
    if kept != opened:
        yield f"rounds: {opened} were opened, but {kept} are kept."
    if (results := table.rounds.exclude(winner="").count()) != table.played:
        yield f"rounds: {table.played} were played, but {results} have a result."
    in_play = None if table.finished_at else ordinal(table.round.shoe_id if table.round else 0)
    for number in table.shoes.filter(ended_at=None).values_list("number", flat=True):
        if number != in_play:
            yield f"shoe {number}: it left the table without its secret being published."


def check_proof(shoe: Shoe) -> Iterator[str]:
    if shoe.ended_at:
        if fault := fault_in(shoe):
            yield f"shoe {shoe.number}: {fault}"
        return
    sealed = ShoeSecret.objects.filter(shoe=shoe).first()
    as_if_ended = copy(shoe)
    as_if_ended.published_secret = sealed.secret if sealed else ""
    if fault_in(as_if_ended):  # Its words could name a card that is still in the shoe.
        yield f"shoe {shoe.number}: it does not follow its secret. End it to see the details."
