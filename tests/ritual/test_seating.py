import pytest

from table.ritual import commands as c
from tests.ritual.story import TIE, Story


def test_there_are_fourteen_seats_and_no_thirteen():
    table = Story(*"ABCDEFGHIJKLMN")
    assert [seat.number for seat in table.state.seated()] == [
        1,
        3,
        5,
        7,
        9,
        11,
        14,
        2,
        4,
        6,
        8,
        10,
        12,
        15,
    ]
    assert table.refused("O", c.Sit("O")).code == "taken"
    assert table.refused("A", c.Sit(number=13)).code == "malformed"
    assert table.refused("A", c.Sit(number=2)).reason == "Seat 2 is taken."


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Mary \t Ann\n", "Mary Ann"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAl\x00", "Al"),
        *((same, same) for same in ("<b>Al</b>", "=1+1", "陳大文", "{by}{0}", "x" * 20)),
    ],
)
def test_a_name_is_kept_as_one_line_of_text(typed, name):
    assert Story().do("guest", c.Sit(typed)).last_line == f"{name} sat down at seat 1."


@pytest.mark.parametrize(
    "typed",
    [
        "",
        " \u200b\u200d",
        "\u3164",
        "x" * 21,
        "ZOË",
        "z o ë",
        "Zo\u200dë",
        "\uff3aoë",
        "Z\u043eë",
        "Croupier",
        "Croupier.",
    ],
)
def test_a_name_that_is_empty_too_long_or_could_be_mistaken_is_refused(typed):
    assert Story("Zoë").refused("guest", c.Sit(typed)).code in ("malformed", "limit", "taken")


def test_no_name_reaches_the_croupiers_calls():
    table = Story("Banker wins").cut(TIE).bet("Banker wins", player=10).all_ready()
    while table.step != "betting":
        assert "Banker wins" not in table.coup["call"] + table.coup["why"]
        table.next_step()


def test_someone_coming_or_going_does_not_disturb_a_squeeze():
    table = Story("Ann", "Bo").cut(TIE).bet("Ann", player=10).all_ready().until("squeeze").wait(5)
    before = table.seen_by("Ann")
    after = table.sit("Cy").do("Bo", c.Stand()).disconnect("Bo").seen_by("Ann")
    assert [after[part] for part in ("coup", "clock", "you")] == [
        before[part] for part in ("coup", "clock", "you")
    ]


def test_table_talk_is_limited_in_length_and_rate_and_counts_once():
    table = Story("Ann")
    assert table.refused("Ann", c.Say("x" * 201, "t")).code == "limit"
    assert table.refused("Ann", c.Say("x" * 21, "t", shout=True)).code == "limit"
    for token in "aabcdef":
        table.do("Ann", c.Say("Monkey! {by}", token))
    assert [line["text"] for line in table.seen_by(None)["talk"][1:]] == ["Monkey! {by}"] * 6
    assert table.refused("Ann", c.Say("More", "g")).code == "too_fast"
    assert table.wait(10).do("Ann", c.Say("More", "g")).last_line == "More"


def test_sitting_and_standing_cannot_fill_the_talk():
    table = Story("Ann")
    for _ in range(5):
        table.do("Ann", c.Stand()).do("Ann", c.Sit())
    assert table.do("Ann", c.Stand()).refused("Ann", c.Sit()).code == "too_fast"


@pytest.mark.parametrize("name", ["שרה", "Al علي"])
def test_a_right_to_left_name_is_fenced_off_from_its_sentence(name):
    table = Story(name)
    assert table.last_line == f"\u2068{name}\u2069 sat down at seat 1."
    assert f"called \u2068{name}\u2069." in table.refused("guest", c.Sit(name)).reason
