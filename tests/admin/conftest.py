import pytest
from django.contrib.auth.models import User

from tests.admin.office import Office


@pytest.fixture
def office(db):
    return Office(User.objects.create_superuser("olga"))
