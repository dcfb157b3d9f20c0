"""Until now the shoe's holder always squeezed the Banker hand, and nobody had a colour."""

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import F


def fill(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    Round, Seat = apps.get_model("table", "Round"), apps.get_model("table", "Seat")
    Round.objects.exclude(step__in=["cut", "betting", "unplayed"]).update(banker_squeezer=F("holder"))
    seats = list(Seat.objects.filter(bought_in__gt=0).order_by("table", "-seated", "id").only("table"))
    place = 0
    for before, seat in zip([None, *seats], seats):
        place = place + 1 if before and before.table_id == seat.table_id else 0
        seat.colour = place % 14
    Seat.objects.bulk_update(seats, ["colour"], batch_size=200)
    schema_editor.connection.check_constraints(table_names=[])  # Or PostgreSQL alters no table.


class Migration(migrations.Migration):
    dependencies = [("table", "0005_keys_and_cards")]

    operations = [
        migrations.AddField("table", "squeezers", models.CharField(default="shoe", max_length=20)),
        migrations.AddField("table", "squeeze", models.CharField(default="private", max_length=10)),
        migrations.AddField("round", "banker_squeezer", models.ForeignKey("table.seat", models.DO_NOTHING, blank=True, null=True, related_name="+")),
        migrations.AddField("round", "given", models.JSONField(default=list, help_text="The hands that were given to a friend.")),
        migrations.AddField("round", "dealing_all", models.BooleanField(default=False)),
        migrations.AddField("seat", "colour", models.SmallIntegerField(blank=True, null=True)),
        migrations.AddField("seat", "squeezed_in", models.IntegerField(default=0, help_text="The last round of their squeezing.")),
        migrations.RunPython(fill),
    ]
