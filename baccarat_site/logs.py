"""Log lines that are safe to keep, and to paste into a bug report."""

import logging
import re

PRIVATE = re.compile(
    r"""
      (?<=/[tc]/)[^/\s'"]+              # a table's or a club's code, which is its key
    | (?<=[?&]code=)[^&\s'"]+
    | (?<=[?&]token=)[^&\s'"]+
    | (?<=://)[^/\s@]+(?=@)             # the password in a database address
    | (?<=DETAIL:\s).+                  # PostgreSQL quotes the row that it refused
    | \b[0-9a-f]{32,}\b                 # a guest's id or a shoe's secret
    """,
    re.VERBOSE,
)


class DiscreetFormatter(logging.Formatter):
    """Blanks private values anywhere in a record, its traceback included."""

    def format(self, record: logging.LogRecord) -> str:
        if record.name.startswith("django.security."):
            record.exc_info = None  # A bad request is no crash: its one line says it all.
        return PRIVATE.sub("***", super().format(record))
