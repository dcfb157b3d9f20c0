import pytest

from table.ritual.text import is_house_name, likeness, tidy

BLACK_FLAG, END_OF_TAGS = "\U0001f3f4", "\U000e007f"


def tags(text):
    return "".join(chr(0xE0000 + ord(char)) for char in text)


def flag(place):
    return BLACK_FLAG + tags(place) + END_OF_TAGS


@pytest.mark.parametrize("place", ["gbeng", "gbsct", "gbwls"])
def test_a_flag_stays_whole(place):
    line = f"Al {flag(place)}{flag(place)}!"
    assert tidy(line, "A name", 20) == line


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Al" + tags("hidden"), "Al"),
        ("Al" + tags("gbsct") + END_OF_TAGS, "Al"),
        ("A\U000e0002l\U000e0080", "Al"),
        (flag("hidden"), BLACK_FLAG),
        (BLACK_FLAG + tags("gbsct"), BLACK_FLAG),
        (flag("gbsct") + tags("hidden") + END_OF_TAGS, flag("gbsct")),
    ],
)
def test_other_tags_hide_nothing_and_make_no_new_name(typed, kept):
    assert tidy(typed, "A name", 20) == kept
    assert likeness(typed) == likeness(kept)


@pytest.mark.parametrize(
    "name",
    [
        *("Croupier", "Croupier.", "[croupier]", "The Croupier:", "The_House", "C.r.o.u.p.i.e.r"),
        *("🎩 Croupier ♠️", "Croupier™", "Ⓒroupier", "Cr\u043eupier!", "Cróupier", "Croupier 2"),
        "Croupier" + flag("gbsct"),
    ],
)
def test_a_house_name_is_known_however_it_is_dressed(name):
    assert is_house_name(name)


@pytest.mark.parametrize("name", ["Ann", "Dr House", "Croupier's pal", "🎩", "陳大文", "007"])
def test_other_names_are_not_the_houses(name):
    assert not is_house_name(name)
