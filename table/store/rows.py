"""Each part of a state as the columns of its row. `load` is the way back."""

from msgspec.structs import asdict

from table.models import row_id
from table.ritual.state import Coup, Entry, Remark, Seat, Shoe, State
from table.store.sql import Row

# These have the same name and value in a State and in its Table.
TABLE_COLUMNS = (
    "code", "old_codes", "active_at", "closed_at", "host_gone", "paused_by", "locked", "place",
    "croupier_deals", "attendance", "last_key", "claims", "played", "finished_at", "next_code",
)  # fmt: skip


def table_row(state: State) -> Row:
    row = asdict(state.settings) | {column: getattr(state, column) for column in TABLE_COLUMNS}
    row["club_id"] = state.club and state.club.id
    row["owner_id"] = _reference(state.id, state.owner)
    row["host_id"] = _reference(state.id, state.host)
    row["round_id"] = row_id(state.id, state.coup.serial)
    row["id"] = state.id
    return row


def seat_row(table: int, seat: Seat) -> Row:
    row = asdict(seat)
    row["person_id"] = row.pop("person")
    del row["guests"]
    return _placed(row, table, seat.key)


def shoe_row(table: int, shoe: Shoe) -> Row:
    row = asdict(shoe)
    secret = row.pop("secret")
    del row["cards"], row["coups"]
    row["published_secret"] = secret if shoe.ended_at else ""
    return _placed(row, table, shoe.number, "cutter")


def round_row(table: int, coup: Coup) -> Row:
    row, hands = asdict(coup), coup.hands
    del row["bets"], row["nets"], row["hands"]
    row["player_cards"] = " ".join(hands.player) if hands else ""
    row["banker_cards"] = " ".join(hands.banker) if hands else ""
    row["winner"] = hands.winner if hands else ""
    return _placed(row, table, coup.serial, "shoe", "holder", "bettor", "banker_squeezer")


def bet_rows(table: int, coup: Coup, seat: Seat) -> list[Row]:
    return [
        {
            "round_id": row_id(table, coup.serial),
            "seat_id": row_id(table, seat.key),
            "seat_number": seat.number,
            "wager": wager,
            "stake": stake,
            "net": coup.nets[seat.key][wager] if coup.nets else None,
        }
        for wager, stake in coup.bets.get(seat.key, {}).items()
    ]


def entry_row(table: int, entry: Entry) -> Row:
    row = asdict(entry)
    row["round"] = row.pop("coup")
    return _placed(row, table, None, "seat", "round")


def remark_row(table: int, remark: Remark) -> Row:
    return _placed(asdict(remark), table, remark.number, "by", "who")


def _placed(row: Row, table: int, number: int | None, *references: str) -> Row:
    """Turn numbers that count within one table into ids."""
    for name in references:
        row[f"{name}_id"] = _reference(table, row.pop(name))
    row["table_id"] = table
    if number is not None:
        row["id"] = row_id(table, number)
    return row


def _reference(table: int, number: int | None) -> int | None:
    return None if number is None else row_id(table, number)
