"""The lists say what is so, and a search finds what they say."""

import re
from urllib.parse import urlencode

import pytest

from table.play import play
from table.ritual import commands as c
from table.rules import shoe
from tests.admin.office import TABLES, Night
from tests.rig.stacking import stacked


def cells(page, column):
    found = re.findall(rf'class="field-{column}">(.*?)</t[dh]>', page.html, re.DOTALL)
    return [" ".join(re.sub(r"<[^>]*>", " ", cell).split()) for cell in found]


def test_tables_are_listed_with_the_limits_in_force(office):
    night = Night("Ann")
    night.bet("Ann", banker=10)
    night.move("Ann", c.Configure(min_bet=5000))
    assert cells(office.get(TABLES), "limits") == ["10 to 5,000 (50 to 5,000 from the next coup)"]
    night.move_on("result")
    night.move_on("betting")
    assert cells(office.get(TABLES), "limits") == ["50 to 5,000"]


def test_a_returned_stake_is_called_so(office, monkeypatch):
    shuffled = shoe.shuffled
    monkeypatch.setattr(shoe, "shuffled", lambda *cut: stacked("9H 9S KD QC", shuffled(*cut)))
    night = Night("Ann")
    night.bet("Ann", banker=20)
    night.move_on("result")
    assert cells(office.get("/admin/table/bet/"), "result") == ["Stake returned"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("Ann paused", ["Ann paused the table."]),
        ("ann PAUSED the table.", ["Ann paused the table."]),
        ("Ann gave Émile 50 chips.", ["Ann gave Émile 50 chips."]),
        ("olga locked", ["olga locked the table."]),
        ("The house", ["Play stopped for a time, so the croupier brought a new shoe."]),
        ("operator locked", ["olga locked the table."]),
        ("Erased Cy", []),
        ("Erased Guest", ["olga erased the name and table talk of Guest 3.", "Erased"]),
        ("Friday paused", ["Ann paused the table."]),
        ("who", ["Who won? 🎉"]),
        ("🎉", ["Who won? 🎉"]),
        ("Émile paused", []),
        (" ".join(map(str, range(1000))), []),
    ],
    ids=lambda value: str(value)[:20],
)
def test_acts_and_talk_are_found_by_the_words_shown(office, typed, found):
    night, olga = Night("Ann", "Émile", "Cy", name="Friday"), c.Operator("olga")
    night.move("Émile", c.Say("Who won? 🎉", "a"))
    night.move("Cy", c.Say("Not me", "b"))
    night.move("Ann", c.Give(2, 5000, night.seat("Émile").bought_in))
    night.move("Ann", c.Cut(1, 100, "0" * 32))
    play(night.id, c.HOUSE, c.Retire())
    night.move("Ann", c.Pause(on=True))
    play(night.id, olga, c.Lock(on=True))
    play(night.id, olga, c.Forget(3))
    page = office.get(f"/admin/table/remark/?{urlencode({'q': typed})}")
    assert (page.status, cells(page, "what")) == (200, found)
