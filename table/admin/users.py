"""Django's pages for users, except that deleting one keeps the log of what they did."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

# A log entry must have a user, so it passes to a stand-in who cannot sign in: "pat (deleted)".
# No real user's name can end like this, since a name has no spaces.
DELETED = " (deleted)"
NAME_KEPT = 150 - len(DELETED)

admin.site.unregister(User)


@admin.register(User)
class StaffAdmin(UserAdmin):  # type: ignore[type-arg]
    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).exclude(username__endswith=DELETED)

    def get_deleted_objects(self, objs: Iterable[User], request: HttpRequest) -> Any:
        """Django would count their log entries too, and refuse because nobody may delete those."""
        names = [user.username for user in objs]
        return names, {self.opts.verbose_name_plural: len(names)}, set(), []

    @transaction.atomic
    def delete_model(self, request: HttpRequest, obj: User) -> None:
        if entries := LogEntry.objects.filter(user=obj):
            stand_in, _ = User.objects.get_or_create(
                username=obj.username[:NAME_KEPT] + DELETED,
                defaults={"is_active": False, "password": make_password(None)},
            )
            entries.update(user=stand_in)
        obj.delete()

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)
