"""Stakes ride when their owner stands up, so one coup can pay two people at one seat number."""

import json

import pytest

from table.models import Shoe
from table.play import open_table, play
from table.proof.record import check_record, read_record
from table.records.shoes import as_json, shoe_record
from table.ritual import commands as c

ANN, BO = c.Guest("a" * 32), c.Guest("b" * 32)


@pytest.mark.parametrize("wager", ["player", "banker"])
def test_two_people_paid_at_one_seat_check_out(db, wager):
    table = open_table().id
    play(table, ANN, c.Sit("Ann", number=1))
    state = play(table, BO, c.Sit("Bo", number=2))
    state = play(table, ANN, c.Cut(state.shoe.number, 100, "0" * 32))
    coup = state.coup.serial
    play(table, ANN, c.Bets(coup, {"player": 1000}))
    play(table, BO, c.Bets(coup, {wager: 1000}))
    for person in ANN, BO:
        play(table, person, c.Ready(coup, True))
    play(table, ANN, c.Stand())
    play(table, BO, c.Sit(number=1))
    play(table, c.HOUSE, c.Retire())

    download = as_json(shoe_record(Shoe.objects.get(number=1)))
    [settled] = json.loads(download)["coups"]
    assert sorted((bet["seat"], bet["name"]) for bet in settled["bets"]) == [(1, "Ann"), (1, "Bo")]
    assert "Bets: 2." in check_record(read_record(download.encode()))
