"""Searching Acts and talk. A line is put together as it is read, so each word is sought apart."""

import json
import re
import unicodedata

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, Concat
from django.utils.translation import gettext_lazy as _

from table.admin import search
from table.models import Remark
from table.rules.words import Words
from table.wording import say

MOST_WORDS = 16

# What the list writes beside a line, or in its place, and for which lines.
ERASED, OPERATOR, THE_HOUSE = _("Erased"), _("Operator"), _("The house")
_LABELLED = (
    (ERASED, Q(text="", key="")),
    (OPERATOR, ~Q(operator="")),
    (THE_HOUSE, Q(by=None, operator="")),
)


def matching(remarks: QuerySet[Remark], typed: str) -> QuerySet[Remark]:
    """Lines that show every word typed, or all those of the table whose code or link it is."""
    words = re.findall(r"\w+|\S", unicodedata.normalize("NFC", typed))[:MOST_WORDS]
    remarks = remarks.annotate(
        said=Concat("key", Value(" "), Cast("args", TextField()), output_field=TextField())
    )
    kinds = remarks.exclude(key="").order_by().values_list("said", flat=True).distinct()
    sentences = {said: _without_names(said) for said in kinds}
    shown = Q(*(_showing(word, sentences) for word in words))
    return remarks.filter(shown | Q(table__in=search.tables(typed)))


def _showing(word: str, sentences: dict[str, str]) -> Q:
    named = search.people(word)
    return Q(
        Q(said__in=[said for said, sentence in sentences.items() if word.lower() in sentence]),
        search.containing("text", word),
        search.containing("operator", word),
        Q(by__in=named) | Q(who__in=named) | Q(table__in=search.tables(word)),
        *(lines for label, lines in _LABELLED if word.lower() in label.lower()),
        _connector=Q.OR,
    )


def _without_names(said: str) -> str:
    key, args = said.split(" ", 1)
    return say(Words(key, by="", who="", **json.loads(args))).lower()
