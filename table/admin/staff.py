"""A ready group for staff who manage tables but not users."""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission

APPS = ("table", "admin")
PIT_BOSS = "Pit boss"
PIT_BOSS_MAY = (
    *("add_table", "change_table", "delete_table", "change_seat", "change_browser"),
    *("view_table", "view_seat", "view_browser", "view_round", "view_bet", "view_shoe"),
    *("view_ledgerentry", "view_remark", "view_logentry"),
    *("view_club", "change_club", "delete_club", "view_night"),
)


def make_pit_boss_group(app_config: AppConfig, using: str, **signal: Any) -> None:
    """After a migration. A group that exists is left as the operator has shaped it."""
    if "apps" in signal and not {"auth", "table"} <= signal["apps"].app_configs.keys():
        return  # Only some apps were migrated.
    group, made = Group.objects.using(using).get_or_create(name=PIT_BOSS)
    if made:
        create_permissions(app_config, verbosity=0, using=using)  # The log's are not made yet.
        ours = Permission.objects.using(using).filter(content_type__app_label__in=APPS)
        group.permissions.set(ours.filter(codename__in=PIT_BOSS_MAY))
