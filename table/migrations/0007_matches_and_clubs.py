import django.db.models.deletion
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import Count, F, OuterRef, Subquery
from django.db.models.functions import Coalesce


def fill(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    settled = apps.get_model("table", "Round").objects.filter(table=OuterRef("id")).exclude(winner="")
    count = Subquery(settled.values("table").annotate(count=Count("id")).values("count"))
    apps.get_model("table", "Table").objects.update(played=Coalesce(count, 0), finished_at=F("closed_at"))
    schema_editor.connection.check_constraints(table_names=[])  # Or PostgreSQL alters no table.


class Migration(migrations.Migration):

    dependencies = [
        ('table', '0006_shared_squeeze'),
    ]

    operations = [
        migrations.CreateModel(
            name='Night',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('season', models.IntegerField()),
                ('finished_at', models.DateTimeField()),
                ('match_coups', models.SmallIntegerField(help_text='0 if it was open-ended.')),
                ('played', models.IntegerField()),
            ],
        ),
        migrations.CreateModel(
            name='Result',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=20)),
                ('place', models.SmallIntegerField()),
                ('chips', models.BigIntegerField()),
                ('net', models.BigIntegerField()),
                ('points', models.SmallIntegerField(help_text='0 if it does not count for the season.')),
            ],
            options={
                'default_permissions': (),
            },
        ),
        migrations.AddField(
            model_name='person',
            name='name',
            field=models.CharField(blank=True, help_text='In that club.', max_length=20),
        ),
        migrations.AddField(
            model_name='person',
            name='removed',
            field=models.BooleanField(default=False, help_text='From that club.'),
        ),
        migrations.AddField(
            model_name='table',
            name='finished_at',
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='table',
            name='match_coups',
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='table',
            name='next_code',
            field=models.CharField(blank=True, help_text='Opened by Play again.', max_length=16),
        ),
        migrations.AddField(
            model_name='table',
            name='played',
            field=models.IntegerField(default=0, help_text='Coups that have had a result.'),
        ),
        migrations.AddField(
            model_name='table',
            name='solo',
            field=models.BooleanField(default=False, help_text='Opened by Play now.'),
        ),
        migrations.CreateModel(
            name='Club',
            fields=[
                ('id', models.CharField(max_length=32, primary_key=True, serialize=False)),
                ('code', models.CharField(max_length=16, unique=True)),
                ('old_codes', models.JSONField(default=list, help_text='Links that were replaced.')),
                ('name', models.CharField(max_length=40)),
                ('founded_at', models.DateTimeField(auto_now_add=True)),
                ('season', models.IntegerField(default=1)),
                ('settings', models.JSONField(default=dict, help_text='Those of its newest table.')),
                ('host', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='table.person')),
            ],
        ),
        migrations.AddField(
            model_name='person',
            name='club',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='people', to='table.club'),
        ),
        migrations.AddField(
            model_name='table',
            name='club',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='tables', to='table.club'),
        ),
        migrations.AddIndex(
            model_name='table',
            index=models.Index(condition=models.Q(('solo', True)), fields=['active_at'], name='solo_tables'),
        ),
        migrations.AddField(
            model_name='night',
            name='club',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='nights', to='table.club'),
        ),
        migrations.AddField(
            model_name='night',
            name='table',
            field=models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='night', to='table.table'),
        ),
        migrations.AddField(
            model_name='result',
            name='night',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='results', to='table.night'),
        ),
        migrations.AddField(
            model_name='result',
            name='person',
            field=models.ForeignKey(help_text='None for a bot.', null=True, on_delete=django.db.models.deletion.PROTECT, related_name='results', to='table.person'),
        ),
        migrations.RunPython(fill),
    ]
