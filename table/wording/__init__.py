"""From the engine's keys to sentences, in the reader's language."""

import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any

from django.utils import translation
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.json import Encoder

from table.rules.chips import format_chips
from table.rules.words import Words
from table.wording import calls, game, notices, refusals, settings

SENTENCES: dict[str, Any] = {
    **calls.CALLS,
    **game.PAY_LINES,
    **notices.NOTICES,
    **notices.SHOUTS,
    **refusals.REFUSALS,
    "configured": _("{by} {changes}."),
}


def say(words: Words, language: str | None = None) -> str:
    """In the page's own language, unless another is given."""
    return _say(words, language or translation.get_language())


@cache
def encoder(language: str) -> Encoder:
    """It writes JSON, with a sentence wherever there are Words."""
    return Encoder(enc_hook=partial(say, language=language))


@lru_cache(maxsize=4096)
def _say(words: Words, language: str) -> str:
    args: dict[str, Any] = words.args
    with translation.override(language):
        if words.key == "needs":
            return calls.needs(**args)
        if words.key == "configured":
            changes = settings.changes(args["changed"], args["values"], args["later"])
            args = args | {"changes": changes}
        shown = {name: _ARGUMENTS.get(name, _as_it_is)(value) for name, value in args.items()}
        return str(SENTENCES[words.key].format(**shown))


def _isolated(name: str | None) -> str:
    """A right-to-left name is fenced off, or it would reorder the sentence around it."""
    name = gettext("The house") if name is None else name
    backwards = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name)
    return f"\u2068{name}\u2069" if backwards else name


def _as_it_is(value: object) -> object:
    return value


# An argument's name says how it is written.
_ARGUMENTS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("amount", "least", "most"), format_chips),
    **dict.fromkeys(("by", "who", "name"), _isolated),
    **dict.fromkeys(("hand", "wager"), game.WAGER_NAMES.get),
    "card": game.drawn,
    "odds": game.odds,
    "result": say,
    "subject": lambda name: refusals.SUBJECTS.get(name) or settings.SETTINGS[name].subject,
}
