"""`baccarat verify`, as a command."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from table.proof.record import MOST_BYTES
from table.proof.verify import main
from table.rules.cards import DECK
from table.rules.wagers import WAGERS
from tests.record.night import Night
from tests.rig.client import RESULT, play_until
from tests.services import user_environment

ROOT = Path(__file__).parents[2]
SHOE = (ROOT / "tests/data/shoe.json").read_bytes()


@pytest.fixture
def verify(tmp_path, capsys):
    def verify(data):
        (tmp_path / "shoe.json").write_bytes(data)
        return main([str(tmp_path / "shoe.json")]), "".join(capsys.readouterr())

    return verify


def test_it_needs_no_settings_or_data_folder(tmp_path):
    environment = user_environment(tmp_path / "data") | {"DATABASE_URL": "not even an address"}
    command = [sys.executable, "manage.py", "verify", "tests/data/shoe.json"]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Coups: 80. Bets: 160." in done.stdout
    assert not (tmp_path / "data").exists()


def test_the_size_limit(verify):
    assert verify(SHOE.ljust(MOST_BYTES))[0] == 0
    status, said = verify(SHOE.ljust(MOST_BYTES + 1))
    assert status == 2
    assert said.endswith("is not a shoe record: it is over 20 MB.\n")


def test_a_missing_file_or_a_folder_gets_one_line(tmp_path, capsys):
    assert (main([str(tmp_path / "none")]), main([str(tmp_path)])) == (2, 2)
    assert [line[:11] for line in capsys.readouterr().err.splitlines()] == ["Cannot read"] * 2


def test_a_shoe_played_to_its_end_passes(read, verify):
    night = Night("Ann", decks=6, banker_pays="push_on_three_card_seven", tie_pays=9)
    while night.state.shoe.number == 1:
        night.bet("Ann", **{wager: 11 for wager in WAGERS if wager != "player"}).play_coup()
    status, said = verify(read(night.url("record/shoe-1.json")).encode())
    assert status == 0
    assert said.endswith("The shoe was dealt to its last coup.\n")


def test_a_shoe_played_and_downloaded_passes_and_any_change_fails(site, verify):
    people = ann, zoe = site.table("Ann", "Zoë", banker_pays="half_on_six", decks=6)
    ann.cut()
    shoe = ann.view["score"]["shoe"]
    for _ in range(4):
        ann.bet(banker=15, tie=10).ready()
        zoe.bet(player=20, banker_pair=11).ready()
        play_until(site, people)
        site.advance(RESULT)
    ann.wait_for_step("betting")
    ann.do("end_shoe", shoe=shoe["number"])
    data = zoe.get(f"/t/{ann.code}/record/shoe-{shoe['number']}.json").read()
    status, said = verify(data)
    assert status == 0
    assert shoe["commitment"] in said
    assert "Coups: 4. Bets: 16." in said
    assert len(zoe.get(f"/t/{ann.code}/record/bets.csv").read().splitlines()) == 1 + 16

    record = json.loads(data)
    changes = [(record, "cut", record["cut"] + 1), (record, "secret", record["secret"][::-1])]
    for coup in record["coups"]:
        changes += [(bet, "net", bet["net"] + 1) for bet in coup["bets"]]
        for hand in (coup["player"], coup["banker"]):
            changes += [(hand, at, DECK[DECK.index(card) - 13]) for at, card in enumerate(hand)]
    for holder, key, changed in changes:
        true, holder[key] = holder[key], changed
        assert verify(json.dumps(record).encode())[0] == 1
        holder[key] = true
