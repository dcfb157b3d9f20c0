import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from table.proof.record import DiscrepancyError, NotARecordError, check_record, read_record
from table.rules.cards import DECK
from table.rules.shoe import commitment

DATA = Path(__file__).parents[1] / "data"
SHOES = ["shoe.json", "shoe-last-coup.json"]


def load(name="shoe.json"):
    return json.loads((DATA / name).read_text())


def check(record):
    return check_record(read_record(json.dumps(record).encode()))


def places(value):
    """Every (container, key) inside a JSON value."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@pytest.mark.parametrize("name", SHOES)
def test_a_whole_shoe_checks_out(name):
    assert check(load(name)).endswith("dealt to its last coup.")


@pytest.mark.parametrize("name", SHOES)
def test_a_record_may_stop_one_coup_early(name):
    record = load(name)
    record["coups"].pop()
    assert check(record).endswith("stops early.")


@pytest.mark.parametrize("name", SHOES)
def test_no_coup_may_follow_the_last(name):
    record = load(name)
    extra = len(record["coups"]) + 1
    record["coups"].append({**record["coups"][-1], "number": extra})
    with pytest.raises(DiscrepancyError, match=f"Coup {extra} follows the last"):
        check(record)


def test_changing_any_one_card_names_its_coup():
    record = read_record((DATA / "shoe.json").read_bytes())
    for coup in record.coups:
        for hand in (coup.player, coup.banker):
            for place, card in enumerate(hand):
                hand[place] = DECK[DECK.index(card) - 13]  # only the suit: no total changes
                with pytest.raises(DiscrepancyError, match=f"^Coup {coup.number}: .* deal"):
                    check_record(record)
                hand[place] = card


def test_changing_any_one_payout_by_a_hundredth_names_its_seat():
    record = read_record((DATA / "shoe.json").read_bytes())
    for coup in record.coups:
        for bet in coup.bets:
            bet.net += 1
            with pytest.raises(DiscrepancyError, match=f"^Coup {coup.number}, seat {bet.seat}: "):
                check_record(record)
            bet.net -= 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"secret": "0" * 64}, "does not match the commitment"),
        ({"secret": "é" * 64}, "secret is not 64"),
        ({"commitment": "0" * 64}, "does not match the commitment"),
        ({"secret": "0" * 64, "commitment": commitment("0" * 64)}, "Coup 1: "),
        ({"salt": "0" * 32}, "Coup 1: "),
        ({"salt": None, "cut": None}, "salt is not 32"),
        ({"cut": 146}, "Coup 1: "),
        ({"cut": 145 - 416}, "between 52 and 364"),
        ({"decks": 6}, "Coup 1: "),
        ({"banker_pays": "half_on_six"}, "on Banker should net"),
    ],
)
def test_changing_the_shoe_fails(change, message):
    with pytest.raises(DiscrepancyError, match=message):
        check(load() | change)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"winner": "tie"}, "Coup 1: the record's winner is 'tie', but the cards say 'player'"),
        ({"number": 2}, "Coup 1 is missing"),
        ({"player": ["8H", "KC", "TS"]}, "Coup 1: the record gives Player '8H KC TS'"),
        ({"bets": [{"seat": 1, "wager": "nine", "stake": 100, "net": 0}]}, "no wager 'nine'"),
        ({"bets": [{"seat": 1, "wager": "player", "stake": 150, "net": 100}]}, "whole chips"),
        ({"bets": [{"seat": 1, "wager": "banker", "stake": -100, "net": 100}]}, "whole chips"),
    ],
)
def test_changing_a_coup_fails(change, message):
    record = load()
    record["coups"][0] |= change
    with pytest.raises(DiscrepancyError, match=message):
        check(record)


ON_PLAYER = {"seat": 1, "wager": "player", "stake": 100, "net": 100}
ON_BANKER = {"seat": 1, "wager": "banker", "stake": 100, "net": -100}


@pytest.mark.parametrize("named", [{}, {"name": "Ann"}])
@pytest.mark.parametrize(
    ("bets", "message"),
    [
        ([ON_PLAYER, ON_PLAYER], "seat 1: the bet on Player is listed twice"),
        ([ON_PLAYER, ON_PLAYER | {"stake": 200, "net": 200}], "listed twice"),
        ([ON_PLAYER, ON_BANKER], "seat 1: nobody may back both"),
        ([ON_PLAYER | {"stake": 0, "net": 0}], "whole chips"),
        *(([ON_PLAYER | {"seat": n}], f"seat {n}: there is no such") for n in (-1, 0, 13, 16, 99)),
    ],
)
def test_bets_that_no_table_takes_fail(bets, message, named):
    record = load()
    record["coups"][0]["bets"] = [bet | named for bet in bets]
    with pytest.raises(DiscrepancyError, match=message):
        check(record)


def test_a_shoe_ended_before_its_cut_has_only_its_commitment_to_check():
    assert "before it was cut" in check(load() | {"salt": None, "cut": None, "coups": []})


def test_other_keys_are_ignored():
    record = load()
    expected = check(record)
    record["table"] = record["coups"][0]["holder"] = record["coups"][0]["bets"][0]["name"] = "Zoë"
    assert check(record) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor_reads_the_same(encoding):
    text = json.dumps(load(), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert check_record(read_record(text.encode(encoding))) == check(load())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not JSON"),
        (b"\x89PNG", "not JSON"),
        (b"[]", "Expected `object`"),
        (b'{"format": 2}', r"at `\$.format`"),
        (b'{"cut": 1, "cut": 2}', "same key twice"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(b"9" * 100_000, "not JSON", id="long number"),
    ],
)
def test_other_files_are_no_record(data, message):
    with pytest.raises(NotARecordError, match=message):
        read_record(data)


def answers_in_one_printable_line(data):
    try:
        line = check_record(read_record(data)).splitlines()[0]
    except (NotARecordError, DiscrepancyError) as error:
        line = str(error)
    return line.isprintable() and 0 < len(line) < 300


any_text = st.text(st.characters(exclude_categories=()))
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text,
    lambda inner: st.lists(inner) | st.dictionaries(any_text, inner),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.binary() | st.text().map(str.encode) | any_json.map(lambda v: json.dumps(v).encode()))
def test_any_file_gets_an_answer(data):
    assert answers_in_one_printable_line(data)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.data(), any_json)
def test_anything_anywhere_in_a_record_gets_an_answer(data, value):
    record = load()
    del record["coups"][1:]
    container, key = data.draw(st.sampled_from(list(places(record))))
    container[key] = value
    assert answers_in_one_printable_line(json.dumps(record).encode())
