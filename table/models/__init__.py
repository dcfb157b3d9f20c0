"""Rows are the truth. Only `table.play` changes those of the game."""

from table.models.accounts import Bet, LedgerEntry, Remark
from table.models.extras import AdminLink, MoveLink, PaperCard
from table.models.ids import ordinal, row_id
from table.models.people import Browser, Person, Seat
from table.models.shoes import Round, Shoe, ShoeSecret
from table.models.submissions import Submission
from table.models.tables import Table

__all__ = [
    "AdminLink",
    "Bet",
    "Browser",
    "LedgerEntry",
    "MoveLink",
    "PaperCard",
    "Person",
    "Remark",
    "Round",
    "Seat",
    "Shoe",
    "ShoeSecret",
    "Submission",
    "Table",
    "ordinal",
    "row_id",
]
