from django.apps import AppConfig
from django.db.backends.signals import connection_created

from baccarat_site.turns import take_turns


class TableConfig(AppConfig):
    name = "table"
    verbose_name = "Baccarat"

    def ready(self) -> None:
        connection_created.connect(take_turns)
