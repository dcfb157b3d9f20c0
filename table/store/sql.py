"""Statements written once from a model's columns, and run for many rows at a time.

The ORM takes several times longer to compile a statement than the database takes to run it,
and these run for every tap at every table.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeAlias

import msgspec
from django.db import connection, models

from table import clock

Row: TypeAlias = dict[str, Any]
Model: TypeAlias = type[models.Model]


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


def lock_versions(model: Model, ids: Sequence[int]) -> dict[int, int]:
    """Lock rows, in one order so that servers cannot deadlock. SQLite is already locked whole."""
    lock = " FOR NO KEY UPDATE" if connection.features.has_select_for_no_key_update else ""
    among = ", ".join(["%s"] * len(ids))
    with connection.cursor() as cursor:
        sql = f"SELECT id, version FROM {_table(model)} WHERE id IN ({among}) ORDER BY id{lock}"
        cursor.execute(sql, ids)
        return dict(cursor.fetchall())


def _run(model: Model, sql: str, rows: Sequence[Row]) -> None:
    values = [list(row.values()) for row in rows]
    for index, adapt in _adapters(model, tuple(rows[0])):
        for each in values:
            if each[index] is not None:
                each[index] = adapt(each[index])
    with connection.cursor() as cursor:
        cursor.executemany(sql, values)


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
def _adapters(model: Model, columns: tuple[str, ...]) -> list[tuple[int, Callable[[Any], Any]]]:
    adapters: dict[type, Callable[[Any], Any]] = {
        models.DateTimeField: lambda at: connection.ops.adapt_datetimefield_value(
            clock.to_datetime(at)
        ),
        models.JSONField: lambda value: msgspec.json.encode(value).decode(),
    }
    kinds = (type(model._meta.get_field(column)) for column in columns)
    return [(index, adapters[kind]) for index, kind in enumerate(kinds) if kind in adapters]


def _table(model: Model) -> str:
    return _quote(model._meta.db_table)


def _quote(name: str) -> str:
    return f'"{name}"'
