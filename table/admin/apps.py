"""Django's admin, with our site. It is apart from `table.admin`, which needs the apps loaded."""

from django.contrib.admin import apps
from django.db.models.signals import post_migrate


class AdminConfig(apps.AdminConfig):
    default_site = "table.admin.site.Site"

    def ready(self) -> None:
        super().ready()
        # They register as they are imported.
        from table.admin import clubs, people, records, staff, tables, users  # noqa: F401

        post_migrate.connect(staff.make_pit_boss_group, sender=self)
