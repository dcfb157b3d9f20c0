"""A Pit boss group made before there were clubs lacks them. A new site has no group yet."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

GRANTED = (("view", "club"), ("change", "club"), ("delete", "club"), ("view", "night"))


def grant(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Django makes a new model's permissions only after the last migration, so these come early."""
    database = schema_editor.connection.alias
    groups = apps.get_model("auth", "Group").objects.using(database)
    permissions = apps.get_model("auth", "Permission").objects.using(database)
    types = apps.get_model("contenttypes", "ContentType").objects.using(database)
    for group in groups.filter(name="Pit boss"):
        for verb, model in GRANTED:
            type, _ = types.get_or_create(app_label="table", model=model)
            permission, _ = permissions.get_or_create(
                {"name": f"Can {verb} {model}"}, content_type=type, codename=f"{verb}_{model}"
            )
            group.permissions.add(permission)


class Migration(migrations.Migration):
    dependencies = [("table", "0007_matches_and_clubs")]

    operations = [migrations.RunPython(grant, migrations.RunPython.noop)]
