"""Statements written once from a model's columns, and run for many rows at a time.

These run for every tap at every table, and the ORM takes longer to build a statement than the
database takes to run it. With its bulk operations, a committed bet costs the server 5 to 8 times
the CPU on SQLite and 2 to 4 times on PostgreSQL, and loading a table 4 to 10 times. Tuning the
ORM's queries by hand still leaves a lone bet at about 4 times on SQLite and 2 on PostgreSQL.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC
from functools import cache
from typing import Any, TypeAlias

import msgspec
from django.db import connection, models

from table import clock

Row: TypeAlias = dict[str, Any]
Model: TypeAlias = type[models.Model]
Converters: TypeAlias = dict[type, Callable[[Any], Any]]

# Django keeps times in UTC, and has both databases hand JSON over as text.
_READERS: Converters = {
    models.DateTimeField: lambda at: clock.from_datetime(at.replace(tzinfo=UTC)),
    models.JSONField: msgspec.json.decode,
}
_WRITERS: Converters = {
    models.DateTimeField: lambda at: str(clock.to_datetime(at).replace(tzinfo=None)),
    models.JSONField: lambda value: msgspec.json.encode(value).decode(),
}


def select(model: Model, where: str, values: Sequence[int], *columns: str) -> list[Row]:
    """Those columns, or all of them. Times come as milliseconds, the form that they go in."""
    columns = columns or _columns(model)
    sql = f"SELECT {', '.join(map(_quote, columns))} FROM {_table(model)} WHERE {where}"
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        found = _converted(_READERS, model, columns, cursor.fetchall())
    return [dict(zip(columns, row, strict=True)) for row in found]


def insert(model: Model, rows: Sequence[Row]) -> None:
    """Add rows. One that gives an id replaces the row with that id."""
    if rows:
        _run(model, _insert_sql(model, tuple(rows[0])), rows)


def update(model: Model, rows: Sequence[Row]) -> None:
    """Set some columns of existing rows. The last column of each must be its id."""
    if rows:
        *changed, key = (f"{_quote(column)} = %s" for column in rows[0])
        _run(model, f"UPDATE {_table(model)} SET {', '.join(changed)} WHERE {key}", rows)


def delete(model: Model, rows: Sequence[Row]) -> None:
    if rows:
        matches = " AND ".join(f"{_quote(column)} = %s" for column in rows[0])
        _run(model, f"DELETE FROM {_table(model)} WHERE {matches}", rows)


def versions(model: Model, ids: Sequence[int], *, lock: bool) -> dict[int, int]:
    """Rows are locked in one order, so that servers cannot deadlock. SQLite is locked whole."""
    how = " FOR NO KEY UPDATE" if lock and connection.features.has_select_for_no_key_update else ""
    among = ", ".join(["%s"] * len(ids))
    with connection.cursor() as cursor:
        sql = f"SELECT id, version FROM {_table(model)} WHERE id IN ({among}) ORDER BY id{how}"
        cursor.execute(sql, ids)
        return dict(cursor.fetchall())


def _run(model: Model, sql: str, rows: Sequence[Row]) -> None:
    values = _converted(_WRITERS, model, tuple(rows[0]), (row.values() for row in rows))
    with connection.cursor() as cursor:
        cursor.executemany(sql, values)


def _converted(
    converters: Converters, model: Model, columns: tuple[str, ...], rows: Iterable[Iterable[Any]]
) -> list[list[Any]]:
    values = list(map(list, rows))
    for index, kind in enumerate(_kinds(model, columns)):
        if convert := converters.get(kind):
            for each in values:
                if each[index] is not None:
                    each[index] = convert(each[index])
    return values


@cache
def _insert_sql(model: Model, columns: tuple[str, ...]) -> str:
    names = [_quote(column) for column in columns]
    values = ", ".join(["%s"] * len(names))
    sql = f"INSERT INTO {_table(model)} ({', '.join(names)}) VALUES ({values})"
    if "id" not in columns:
        return sql
    changed = ", ".join(f"{name} = excluded.{name}" for name in names if name != _quote("id"))
    return f"{sql} ON CONFLICT (id) DO UPDATE SET {changed}"


@cache
def _kinds(model: Model, columns: tuple[str, ...]) -> list[type]:
    return [type(model._meta.get_field(column)) for column in columns]


@cache
def _columns(model: Model) -> tuple[str, ...]:
    return tuple(field.attname for field in model._meta.concrete_fields)


def _table(model: Model) -> str:
    return _quote(model._meta.db_table)


def _quote(name: str) -> str:
    return f'"{name}"'
