"""A Story that goes through `play` and the real database. Give it a monkeypatch as `patch`."""

from msgspec.structs import asdict

from table import clock, play
from table.ritual import commands as c
from table.ritual.refusal import Refusal
from tests.ritual.story import Story


class StoredStory(Story):
    def open(self, chosen):
        self.patch.setattr(clock, "now", lambda: self.now)
        self.patch.setattr(play, "CHANCE", self.chance)
        return play.open_table(**asdict(chosen))

    def do(self, actor, command):
        move = play.Queued(
            self.state.id, c.Guest(actor) if isinstance(actor, str) else actor, command
        )
        [outcome] = play.play_together([move], {self.state.id: self.state})
        if isinstance(outcome, Refusal):
            raise outcome
        self.state = outcome
        return self
