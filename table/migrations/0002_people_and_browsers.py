"""A seat was tied to a signed cookie. Now it has a person, whose browsers are known by hash."""

import hashlib
import secrets
from collections import defaultdict

from django.core import signing
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import F, Max, OuterRef, Subquery

HANDED_OVER = "{by} handed {who}'s seat and chips to someone at the rail."
MOVED = "{who} moved to another device."
ERASED = "{by} erased the name and table talk of {who}."
LINK_REPLACED = "{by} replaced the table's link."
SEAT_FREED = "{who} has gone, so their seat is free."


def hash_cookies(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The cookies that are out there were signed with this site's key."""
    Browser, Person, Seat = (apps.get_model("table", name) for name in ("Browser", "Person", "Seat"))
    signer = signing.Signer(salt="guest")
    hashes = {
        id: hashlib.sha256(signer.sign(id).encode()).hexdigest()
        for id in Browser.objects.values_list("id", flat=True)
    }
    seats, links = list(Seat.objects.filter(bot="").only("player")), []
    for seat in seats:
        seat.person_id = secrets.token_hex(16)
        if seat.player_id:
            browser = hashes[seat.player_id]
            links.append(Person.browsers.through(person_id=seat.person_id, browser_id=browser))
    Person.objects.bulk_create(Person(id=seat.person_id) for seat in seats)
    Seat.objects.bulk_update(seats, ["person"], batch_size=200)
    Seat.objects.update(player=None)
    with schema_editor.connection.cursor() as cursor:
        renames = [(new, old) for old, new in hashes.items()]
        cursor.executemany("UPDATE table_browser SET id = %s WHERE id = %s", renames)
    Person.browsers.through.objects.bulk_create(links)

    log = apps.get_model("admin", "LogEntry").objects
    for entry in log.filter(content_type__app_label="table", object_id__regex="^[0-9a-f]{32}$"):
        log.filter(id=entry.id).update(object_id=hashes.get(entry.object_id))
    permissions = apps.get_model("auth", "Permission").objects.filter(content_type__app_label="table")
    for verb in "add", "change", "delete", "view":
        renamed = {"codename": f"{verb}_browser", "name": f"Can {verb} browser"}
        permissions.filter(codename=f"{verb}_player").update(**renamed)


def fill_tables(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    Table, Seat = apps.get_model("table", "Table"), apps.get_model("table", "Seat")
    newest = Seat.objects.filter(table=OuterRef("id")).order_by("-id").values("key")[:1]
    Table.objects.filter(id__in=Seat.objects.values("table")).update(last_key=Subquery(newest))
    Table.objects.update(owner=F("host"), attendance={})
    for table in Table.objects.exclude(previous_code=""):
        Table.objects.filter(id=table.id).update(old_codes=[table.previous_code])
        # Whoever has acted or sat since the link was replaced has the new one.
        replaced = table.remarks.filter(kind="notice", text=LINK_REPLACED).aggregate(at=Max("id"))
        since = table.remarks.filter(id__gte=replaced["at"] or 0)
        know = {table.host_id, *since.values_list("by", flat=True)}
        know.update(since.filter(kind="notice", text=SEAT_FREED).values_list("who", flat=True))
        table.seats.filter(seated=False).exclude(id__in=know - {None}).update(shut_out=True)


def name_who_muted_and_removed(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    Seat, Remark = apps.get_model("table", "Seat"), apps.get_model("table", "Remark")
    for act in "muted", "removed":
        Seat.objects.filter(**{act: True}).update(**{f"{act}_by": "host"})
        notices = Remark.objects.filter(kind="notice", text=f"{{by}} {act} {{who}}.").order_by("id")
        for seat, operator in dict(notices.values_list("who", "operator")).items():
            if operator:
                Seat.objects.filter(id=seat, **{act: True}).update(**{f"{act}_by": "operator"})


def join_rail_names_to_their_seats(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A name that was handed a seat lost its connection at the very moment of the notice."""
    Person, Seat, Remark = (apps.get_model("table", name) for name in ("Person", "Seat", "Remark"))
    notices = Remark.objects.filter(kind="notice")
    handed = defaultdict(list)
    for notice in notices.filter(text__in=[HANDED_OVER, MOVED]).select_related("who"):
        handed[notice.table_id, notice.at].append(notice)
    for name in list(Seat.objects.filter(bot="", bought_in=0, person__browsers=None)):
        own = name.person_id
        name.former = True
        if len(found := handed[name.table_id, name.lost_at]) == 1:
            seat = found[0].who
            name.person_id = seat.person_id
            if notices.filter(text=ERASED, who=seat, id__gt=found[0].id).exists():
                name.name = f"Guest {seat.key}"  # That erasure missed it.
                Remark.objects.filter(by=name).exclude(kind="notice").update(text="")
        name.save()
        Person.objects.filter(id=own, seats=None).delete()


def check_references(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """PostgreSQL alters no table while checks on its rows are put off."""
    schema_editor.connection.check_constraints(table_names=[])


class Migration(migrations.Migration):
    dependencies = [
        ("table", "0001_initial"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [
        migrations.RemoveConstraint("seat", "one_seat_a_player"),
        migrations.RenameModel("Player", "Browser"),
        migrations.AlterField("browser", "id", models.CharField(max_length=64, primary_key=True, serialize=False)),
        migrations.CreateModel(
            "Person",
            [
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("browsers", models.ManyToManyField("table.browser", related_name="people")),
            ],
            options={"default_permissions": ()},
        ),
        migrations.AddField("seat", "person", models.ForeignKey("table.person", models.PROTECT, blank=True, null=True, related_name="seats")),
        migrations.AddField("seat", "muted_by", models.CharField(blank=True, max_length=10)),
        migrations.AddField("seat", "removed_by", models.CharField(blank=True, max_length=10)),
        migrations.AddField("seat", "shut_out", models.BooleanField(default=False, help_text="The link was replaced without them.")),
        migrations.AddField("seat", "former", models.BooleanField(default=False, help_text="A name once given at the rail.")),
        migrations.AddField("table", "old_codes", models.JSONField(default=list, help_text="Links that were replaced.")),
        migrations.AddField("table", "last_key", models.IntegerField(default=0, help_text="The newest seat's.")),
        migrations.AddField("table", "claims", models.JSONField(default=list, help_text="Browsers that have said “That's me”.")),
        migrations.AddField("table", "owner", models.ForeignKey("table.seat", models.DO_NOTHING, blank=True, null=True, related_name="+")),
        migrations.RunPython(hash_cookies),
        migrations.RunPython(fill_tables),
        migrations.RunPython(name_who_muted_and_removed),
        migrations.RunPython(join_rail_names_to_their_seats),
        migrations.RunPython(check_references),
        migrations.RemoveField("seat", "player"),
        migrations.RemoveField("seat", "muted"),
        migrations.RemoveField("seat", "removed"),
        migrations.RemoveField("table", "previous_code"),
    ]
