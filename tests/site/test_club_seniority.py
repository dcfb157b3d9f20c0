"""A stand-in has no say over those who came before them, on whichever night that was."""

import pytest

from table.ritual.people.powers import over_person
from table.ritual.values import replace
from tests.site.club import Fridays

pytestmark = pytest.mark.django_db


def test_a_club_remembers_who_came_first():
    fridays = Fridays("Host", "Zoe", "Aaron").go_home().meet_again()
    zoe, aaron = fridays.seat("Zoe"), fridays.seat("Aaron")

    def may_remove(stand_in, other):
        return "remove" in over_person(
            replace(fridays.state, host=stand_in.key), stand_in.key, other
        )

    assert (may_remove(aaron, zoe), may_remove(zoe, aaron)) == (False, True)
