import pytest
from django.contrib.auth.models import User

from table.rules import shoe
from tests.admin.office import Office
from tests.rig.stacking import stacked


@pytest.fixture
def office(db):
    return Office(User.objects.create_superuser("olga"))


@pytest.fixture
def player_wins(monkeypatch):
    """The first twelve coups of every shoe."""
    shuffled, top = shoe.shuffled, " ".join(f"9{s} 2{s} K{s} 3{s}" for s in "HSDC" * 3)
    monkeypatch.setattr(shoe, "shuffled", lambda *shoe: stacked(top, shuffled(*shoe)))
