"""A table's state from its rows, in the same few queries however old the table is."""

from functools import cache

import msgspec

from table import models
from table.models import ordinal, row_id
from table.ritual.settings import Settings
from table.ritual.state import Claim, Coup, Remark, Seat, Shoe, Stakes, State
from table.ritual.talk import LINES_KEPT
from table.rules import shoe as rules
from table.store import clubs, people, sql
from table.store.rows import TABLE_COLUMNS
from table.store.sql import Model, Row


def load(id: int, older: State | None = None) -> State:
    """Call it with the table's row locked, so that the queries agree with one another.

    An `older` state of the same table saves shuffling and reading its shoe again.
    """
    [table] = _rows(models.Table, "id = %s", id)
    coup = _coup(row_id(id, table["round"]))
    shoe, revealed = _shoe(row_id(id, coup.shoe), older.shoe if older else None)
    newest = f"id BETWEEN %s AND %s ORDER BY id DESC LIMIT {LINES_KEPT}"
    talk = _rows(models.Remark, newest, row_id(id, 0), row_id(id + 1, 0))
    columns = {name: table[name] for name in (*TABLE_COLUMNS, "id", "version", "owner", "host")}
    columns["club"] = clubs.load(table["club_id"]) if table["club_id"] else None
    columns["old_codes"] = tuple(table["old_codes"])
    columns["claims"] = msgspec.convert(table["claims"], tuple[Claim, ...])
    columns["attendance"] = {int(key): frozenset(who) for key, who in table["attendance"].items()}
    return State(
        **columns,
        settings=msgspec.convert(table, Settings),
        seats=load_seats(id, *{line[key] for line in talk for key in ("by", "who") if line[key]}),
        shoe=shoe,
        coup=coup,
        revealed=revealed,
        talk=msgspec.convert(talk[::-1], tuple[Remark, ...]),
    )


def load_seats(table: int, *former: int) -> dict[int, Seat]:
    """Everyone whom the table knows, and of its former names those with these keys."""
    keys = ", ".join(["0", *("%s" for _ in former)])
    where = f'table_id = %s AND (NOT former OR "key" IN ({keys})) ORDER BY id'
    guests = people.load_guests(table)
    seats = {}
    for row in _rows(models.Seat, where, table, *former):
        person = row["person_id"]
        row |= {"person": person, "guests": () if row["former"] else guests[person]}
        seats[row["key"]] = msgspec.convert(row, Seat)
    return seats


def _coup(id: int) -> Coup:
    [row] = _rows(models.Round, "id = %s", id)
    bets: dict[int, Stakes] = {}
    nets: dict[int, Stakes] = {}
    for bet in _rows(models.Bet, "round_id = %s ORDER BY id", id):
        bets.setdefault(bet["seat"], {})[bet["wager"]] = bet["stake"]
        nets.setdefault(bet["seat"], {})[bet["wager"]] = bet["net"]
    if row["settled_at"]:
        row |= {"nets": nets, "hands": _hands(row)}
    return msgspec.convert(row | {"bets": bets}, Coup)


def _shoe(id: int, older: Shoe | None) -> tuple[Shoe, tuple[int, str] | None]:
    """The shoe, and the number and secret of the last one to end."""
    newest = _rows(models.Shoe, "id IN (%s, %s) ORDER BY id DESC", id, id - 1)
    ended = [(row["number"], row["published_secret"]) for row in newest if row["ended_at"]]
    row = newest[0]
    if older and (older.commitment, older.salt) == (row["commitment"], row["salt"]):
        row |= {"secret": older.secret, "cards": older.cards, "coups": older.coups}
    else:
        [sealed] = _rows(models.ShoeSecret, "shoe_id = %s", id)
        row |= {"secret": sealed["secret"], "coups": ()}
        if row["cut"]:
            row["cards"] = rules.shuffled(row["secret"], row["salt"], row["cut"], row["decks"])
    since = "shoe_id = %s AND number > %s AND winner != '' ORDER BY id"
    played = sql.select(
        models.Round, since, (id, len(row["coups"])), "player_cards", "banker_cards"
    )
    row["coups"] = (*row["coups"], *map(_hands, played))
    return msgspec.convert(row, Shoe), ended[0] if ended else None


def _hands(round: Row) -> Row:
    return {"player": round["player_cards"].split(), "banker": round["banker_cards"].split()}


def _rows(model: Model, where: str, *values: int) -> list[Row]:
    """Each reference to another of the table's rows comes as its number too."""
    rows = sql.select(model, where, values)
    for column, name in _references(model):
        for row in rows:
            row[name] = row[column] and ordinal(row[column])
    return rows


@cache
def _references(model: Model) -> list[tuple[str, str]]:
    numbered = (models.Seat, models.Shoe, models.Round)
    fields = model._meta.concrete_fields
    return [(field.attname, field.name) for field in fields if field.related_model in numbered]
