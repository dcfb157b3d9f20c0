"""The id of a seat, shoe, round or remark is its table's id followed by its own number.

A step can then name rows that are not yet saved, and a batch of them needs no ids back.
"""

PER_TABLE = 10**9


def row_id(table_id: int, number: int) -> int:
    return table_id * PER_TABLE + number


def table_of(id: int) -> int:
    return id // PER_TABLE


def ordinal(id: int) -> int:
    return id % PER_TABLE
