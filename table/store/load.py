"""A table's state from its rows, in the same few queries however old the table is."""

from datetime import datetime
from typing import Any

import msgspec
from django.db.models import QuerySet

from table import clock, models
from table.models import ordinal, row_id
from table.ritual.settings import Settings
from table.ritual.state import Coup, Remark, Seat, Shoe, Stakes, State
from table.ritual.talk import LINES_KEPT
from table.rules import shoe as rules
from table.store.rows import TABLE_COLUMNS
from table.store.sql import Row


def load(id: int) -> State:
    """Call it with the table's row locked, so that the queries agree with one another."""
    [table] = _rows(models.Table.objects.filter(id=id))
    coup = _coup(row_id(id, table["round"]))
    shoe, revealed = _shoe(row_id(id, coup.shoe))
    seats = _rows(models.Seat.objects.filter(table_id=id).order_by("id"))
    remarks = models.Remark.objects.filter(id__range=(row_id(id, 0), row_id(id + 1, 0)))
    talk = _rows(remarks.order_by("-id")[:LINES_KEPT])
    columns = {column: table[column] for column in (*TABLE_COLUMNS, "id", "version", "host")}
    columns["attendance"] = {int(key): frozenset(who) for key, who in table["attendance"].items()}
    return State(
        **columns,
        settings=msgspec.convert(table, Settings),
        seats={
            row["key"]: msgspec.convert(row | {"guest": row["player_id"]}, Seat) for row in seats
        },
        shoe=shoe,
        coup=coup,
        revealed=revealed,
        talk=msgspec.convert(talk[::-1], tuple[Remark, ...]),
    )


def _coup(id: int) -> Coup:
    [row] = _rows(models.Round.objects.filter(id=id))
    bets: dict[int, Stakes] = {}
    nets: dict[int, dict[str, int | None]] = {}
    placed = models.Bet.objects.filter(round_id=id).order_by("id")
    for seat, wager, stake, net in placed.values_list("seat_id", "wager", "stake", "net"):
        bets.setdefault(ordinal(seat), {})[wager] = stake
        nets.setdefault(ordinal(seat), {})[wager] = net
    if row["settled_at"]:
        row |= {"nets": nets, "hands": _hands(row["player_cards"], row["banker_cards"])}
    return msgspec.convert(row | {"bets": bets}, Coup)


def _shoe(id: int) -> tuple[Shoe, tuple[int, str] | None]:
    """The shoe, and the number and secret of the last one to end."""
    newest = _rows(models.Shoe.objects.filter(id__in=(id, id - 1)).order_by("-id"))
    ended = [(row["number"], row["published_secret"]) for row in newest if row["ended_at"]]
    row = newest[0]
    row["secret"] = models.ShoeSecret.objects.get(shoe_id=id).secret
    if row["cut"]:
        row["cards"] = rules.shuffled(row["secret"], row["salt"], row["cut"], row["decks"])
    played = models.Round.objects.filter(shoe_id=id).exclude(winner="").order_by("id")
    row["coups"] = [_hands(*cards) for cards in played.values_list("player_cards", "banker_cards")]
    return msgspec.convert(row, Shoe), ended[0] if ended else None


def _hands(player: str, banker: str) -> Row:
    return {"player": player.split(), "banker": banker.split()}


def _rows(query: QuerySet[Any]) -> list[Row]:
    """Rows in the ritual's terms: milliseconds, and numbers that count within the table."""
    rows: list[Row] = list(query.values())
    for row in rows:
        for column, value in list(row.items()):
            if isinstance(value, datetime):
                row[column] = clock.from_datetime(value)
            elif column.endswith("_id") and not isinstance(value, str):
                row[column.removesuffix("_id")] = value and ordinal(value)
    return rows
