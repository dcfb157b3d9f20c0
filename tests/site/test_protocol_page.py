import re
from pathlib import Path

from tests.protocol_types import types

MANUAL = (Path(__file__).resolve().parents[2] / "docs" / "protocol.md").read_text()
ROADS = {"Roads", "Mark", "BigMark"}  # The score sheets' page has these.


def test_the_manual_names_every_key_and_command():
    declared = " ".join(text for name, text in types().items() if name not in ROADS)
    names = {*re.findall(r"(\w+)\??: ", declared), *re.findall(r'type: "(\w+)"', declared)}
    assert len(names) > 100
    assert {name for name in names if not re.search(rf'[`"]{name}[`"]', MANUAL)} == set()
