"""Rows are the truth. Only `table.play` changes those of the game."""

from table.models.clubs import Club, Night, Result
from table.models.ids import ordinal, row_id
from table.models.ledger import Bet, LedgerEntry
from table.models.links import AdminLink, MoveLink
from table.models.paper import PaperCard
from table.models.people import Browser, Person, Seat
from table.models.shoes import Round, Shoe, ShoeSecret
from table.models.submissions import Submission
from table.models.tables import Table
from table.models.talk import Remark

__all__ = [
    "AdminLink",
    "Bet",
    "Browser",
    "Club",
    "LedgerEntry",
    "MoveLink",
    "Night",
    "PaperCard",
    "Person",
    "Remark",
    "Result",
    "Round",
    "Seat",
    "Shoe",
    "ShoeSecret",
    "Submission",
    "Table",
    "ordinal",
    "row_id",
]
