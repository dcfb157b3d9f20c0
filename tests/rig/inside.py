"""What a test can see and do inside its server: `site.call(inside.count_rooms)`."""

from django.apps import apps
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.core.cache import cache
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.template.loader import render_to_string
from django.test import override_settings
from django.urls import reverse
from django.utils import translation
from django.utils.timezone import now

from table.live.hub import the_hub
from table.models import AdminLink, MoveLink, Remark, Seat, Table
from table.play import play
from table.ritual.commands import Operator
from tests.rig.control import on_loop


def count_tables():
    return Table.objects.count()


def count_rooms():
    return on_loop(lambda: len(the_hub().rooms))


def readers_behind():
    """For each socket, whether its reader has fallen behind."""
    rooms = the_hub().rooms.values()
    return on_loop(lambda: [viewer.wire.behind for room in rooms for viewer in room.viewers])


def remarks():
    return [remark.words for remark in Remark.objects.order_by("id")]


def play_as_operator(name, command, **which_table):
    play(Table.objects.get(**which_table).id, Operator(name), command)


def create_superuser(name, password):
    User.objects.create_superuser(name, password=password)


def clear_cache():
    cache.clear()


def leave_links_and_a_session():
    AdminLink.objects.create(token_hash="a", expires_at=now())
    MoveLink.objects.create(token_hash="m", expires_at=now(), seat=Seat.objects.first())
    SessionStore().create()


def migrate_to_a_future_release():
    MigrationRecorder(connection).record_applied("table", "9999_future")
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE table_future (seat bigint REFERENCES table_seat (id))")


def add_language(code, folder):
    languages = [*settings.LANGUAGES, (code, code)]
    override_settings(LANGUAGES=languages, LOCALE_PATHS=[folder]).enable()


def render(template, language):
    with translation.override(language):
        return render_to_string(template)


def admin_lists():
    """The address of each list of the table's own models."""
    models = filter(admin.site.is_registered, apps.get_app_config("table").get_models())
    return [reverse(f"admin:table_{model._meta.model_name}_changelist") for model in models]
