"""The engine's keys and the sentences for them."""

import ast
import json
from pathlib import Path
from typing import get_args

import pytest
from django.utils.translation import trans_real

from table import wording
from table.live.broadcast import NOTHING_SENT, Broadcast
from table.models import Table
from table.ritual import commands as c
from table.ritual.settings import TYPES
from table.ritual.state import Shout
from table.wording import calls, game, notices, refusals
from table.wording.settings import SETTINGS
from tests.ritual.story import Story

TABLE = Path(wording.__file__).parents[1]
KEY_IS_ARGUMENT = {"Words": 0, "Refusal": 1, "announce": 2, "require": 3}


def nodes(*folders):
    files = (file for folder in folders for file in (TABLE / folder).rglob("*.py"))
    return [node for file in files for node in ast.walk(ast.parse(file.read_text()))]


def strings(found):
    return {n.value for n in found if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def test_every_key_has_one_sentence_and_every_sentence_a_use():
    tables = calls.CALLS, game.PAY_LINES, notices.NOTICES, notices.SHOUTS, refusals.REFUSALS
    keys = [key for table in tables for key in table]
    assert len(keys) == len(set(keys))

    source = nodes("rules", "ritual", "live", "access", "admin", "ops", "migrations")
    source += ast.walk(ast.parse((TABLE / "play.py").read_text()))
    given = [
        node.args[place]
        for node in source
        if isinstance(node, ast.Call)
        and (place := KEY_IS_ARGUMENT.get(getattr(node.func, "id", ""), 9)) < len(node.args)
    ]
    either = [[key.body, key.orelse] if isinstance(key, ast.IfExp) else [key] for key in given]
    assert strings(key for keys in either for key in keys) - set(wording.SENTENCES) == {"needs"}
    assert set(keys) - strings(source) == set()
    assert set(get_args(Shout)) == set(notices.SHOUTS)


def test_the_engine_writes_no_sentence():
    engine = nodes("rules", "ritual")
    docstrings = strings(node.value for node in engine if isinstance(node, ast.Expr))
    sentences = {text for text in strings(engine) - docstrings if len(text.split()) > 2}
    assert sentences == set()


@pytest.mark.parametrize("name", TYPES)
def test_every_setting_has_its_words_and_its_column(name):
    assert Table._meta.get_field(name)
    if values := [each for each in get_args(TYPES[name]) if isinstance(each, int | str)]:
        assert list(SETTINGS[name].options) == values
    assert SETTINGS[name].label


def test_each_reader_gets_the_same_line_in_their_own_language():
    table = Story("Ann").do("Ann", c.Say("", "t", shout="monkey"))
    french = trans_real.translation("fr")
    shown = Broadcast(table.state)

    def last_line(language):
        message, _ = shown.message(None, language, NOTHING_SENT, table.now)
        return json.loads(message)["talk"][-1]["text"]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(french, "gettext", lambda text: text.replace("Monkey!", "Bûche !"))
        assert [last_line(each) for each in ("en", "fr", "en")] == ["Monkey!", "Bûche !", "Monkey!"]
