"""Play again seats everyone without a tap, so someone who is going home has to stand up."""

import pytest

from table.models import Result
from table.ops.audit import Audit
from table.records.finish import finish
from table.ritual import commands as c
from tests.site.club import Fridays

pytestmark = pytest.mark.django_db


def test_they_score_nothing_unless_they_come_back_in_time():
    fridays = Fridays("Ann", "Bo", "Cy").do("Bo", c.Stand()).do("Cy", c.Stand())
    fridays.play_coups(3).sit("Bo").play_coups(3).do("Ann", c.EndNight())
    assert sorted(Result.objects.values_list("name", flat=True)) == ["Ann", "Bo"]
    assert (len(finish(fridays.table).chart.lines), list(Audit())) == (2, [])
    assert fridays.browser("Cy").get(fridays.url("record/")).status_code == 200
