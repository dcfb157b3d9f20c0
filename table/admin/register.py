"""Everything that the admin shows. A shoe's secret, paper cards and links are left out."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.db.models import Model

from table import models
from table.admin import people, records, tables, users
from table.admin.lists import ReadOnlyAdmin

# In the order of the menu.
SHOWN: dict[type[Model], type[ReadOnlyAdmin[Any]]] = {
    models.Table: tables.TableAdmin,
    models.Seat: people.SeatAdmin,
    models.Browser: people.BrowserAdmin,
    models.Round: records.RoundAdmin,
    models.Bet: records.BetAdmin,
    models.Shoe: records.ShoeAdmin,
    models.LedgerEntry: records.LedgerAdmin,
    models.Remark: records.RemarkAdmin,
    LogEntry: records.LogEntryAdmin,
}


def register_all() -> None:
    for model, model_admin in SHOWN.items():
        admin.site.register(model, model_admin)
    admin.site.unregister(User)
    admin.site.register(User, users.UserAdmin)
