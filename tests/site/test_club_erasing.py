"""Erasing a member reaches the names that they watched under on earlier nights."""

import pytest

from table import clubs
from table.models import Person, Remark, Seat, Table
from table.ops.audit import Audit
from table.ritual import commands as c
from table.store.load import load
from tests.record.night import OPERATOR
from tests.site.club import Fridays

pytestmark = pytest.mark.django_db


def test_a_name_given_at_the_rail_before_play_again_is_erased_too():
    fridays = Fridays("Ann", "Bo").play_coups(1).do("laptop", c.Name("Bobby"))
    fridays.do("laptop", c.Say("It is me", "t")).do("Ann", c.EndNight()).do("Ann", c.PlayAgain())
    fridays.state = load(Table.objects.get(code=fridays.state.next_code).id)
    fridays.do("laptop", c.ThatsMe(2)).do("Ann", c.Vouch(fridays.state.claims[0].number, True))

    clubs.erase(Person.objects.get(name="Bo"), OPERATOR)
    assert set(Seat.objects.values_list("name", flat=True)) == {"Ann", "Guest 2"}
    assert (Remark.objects.get(kind="talk").text, list(Audit())) == ("", [])
