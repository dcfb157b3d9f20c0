"""A Pit boss group made by release 0.1.0 lacks the log. A new site has no group yet."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def grant(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    groups = apps.get_model("auth", "Group").objects.using(database)
    permissions = apps.get_model("auth", "Permission").objects.using(database)
    reading = permissions.filter(content_type__app_label="admin", codename="view_logentry")
    for group in groups.filter(name="Pit boss"):
        group.permissions.add(*reading)


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("table", "0003_submission"),
    ]

    operations = [migrations.RunPython(grant, migrations.RunPython.noop)]
