import pytest
from asgiref.sync import async_to_sync

from table import play
from tests.ritual.story import SeededChance


class Chance(SeededChance):
    def code(self):
        return "".join(self.choices("ACEFHJKMN", k=9))


@pytest.fixture(autouse=True)
def seeded_shoes(monkeypatch):
    monkeypatch.setattr(play, "CHANCE", Chance(4))


@pytest.fixture
def read(client, db):
    """The text at an address, streamed or not."""

    async def whole(response):
        return b"".join([chunk async for chunk in response])

    def read(url):
        response = client.get(url)
        assert response.status_code == 200
        return (async_to_sync(whole)(response) if response.streaming else response.content).decode()

    return read
