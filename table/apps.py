from django.apps import AppConfig
from django.db.backends.signals import connection_created

from table.store.write_lock import share_write_lock


class TableConfig(AppConfig):
    name = "table"
    verbose_name = "Baccarat"

    def ready(self) -> None:
        connection_created.connect(share_write_lock)
