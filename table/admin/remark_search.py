"""Searching Acts and talk. A line is put together as it is read, so each word is sought apart."""

import re
import unicodedata

from django.db.models import Case, F, Q, QuerySet, TextField, Value, When
from django.db.models.functions import Replace

from table.admin import search
from table.models import Remark

MOST_WORDS = 16

# What the list writes beside a line, or in its place, and for which lines.
ERASED, OPERATOR, THE_HOUSE = "Erased", "Operator", "The house"
_LABELLED = {ERASED: Q(text=""), OPERATOR: ~Q(operator=""), THE_HOUSE: Q(by=None, operator="")}


def matching(remarks: QuerySet[Remark], typed: str) -> QuerySet[Remark]:
    """Lines that show every word typed, or all those of the table whose code or link it is."""
    words = re.findall(r"\w+|\S", unicodedata.normalize("NFC", typed))[:MOST_WORDS]
    shown = Q(*map(_showing, words))
    return remarks.alias(sentence=_sentence()).filter(shown | Q(table__in=search.tables(typed)))


def _showing(word: str) -> Q:
    named = search.people(word)
    return Q(
        search.containing("sentence", word),
        search.containing("operator", word),
        Q(by__in=named) | Q(who__in=named) | Q(table__in=search.tables(word)),
        *(lines for label, lines in _LABELLED.items() if word.lower() in label.lower()),
        _connector=Q.OR,
    )


def _sentence() -> Case:
    """A line's own words, without the places that a notice keeps for names."""
    notice = Replace(Replace("text", Value("{by}")), Value("{who}"), output_field=TextField())
    return Case(When(kind="notice", then=notice), default=F("text"))
