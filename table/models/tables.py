from typing import get_args

from django.db import models
from django.db.models import F, Q

from table.ritual.pace import Pace
from table.ritual.settings import TABLE_NAME_LENGTH


class Table(models.Model):
    """Its settings are those of `table.ritual.settings`. Amounts are hundredths of a chip."""

    code = models.CharField(max_length=16, unique=True)
    old_codes = models.JSONField(default=list, help_text="Links that were replaced.")
    version = models.BigIntegerField(default=0)
    opened_at = models.DateTimeField(auto_now_add=True)
    active_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True, db_index=True)

    name = models.CharField(max_length=TABLE_NAME_LENGTH)
    match_coups = models.SmallIntegerField(default=0)
    pace = models.CharField(
        max_length=10, choices=[(pace, pace.title()) for pace in get_args(Pace)]
    )
    min_bet = models.BigIntegerField("minimum bet")
    max_bet = models.BigIntegerField("maximum bet")
    max_side_bet = models.BigIntegerField("maximum side bet")
    starting_chips = models.BigIntegerField()
    rebuys = models.BooleanField()
    wagers = models.JSONField()
    banker_pays = models.CharField(max_length=30)
    tie_pays = models.SmallIntegerField()
    decks = models.SmallIntegerField()
    squeezers = models.CharField(max_length=20, default="shoe")
    squeeze = models.CharField(max_length=10, default="private")

    club = models.ForeignKey("Club", models.SET_NULL, null=True, blank=True, related_name="tables")
    next_code = models.CharField(max_length=16, blank=True, help_text="Opened by Play again.")
    solo = models.BooleanField(default=False, help_text="Opened by Play now.")
    played = models.IntegerField(default=0, help_text="Coups that have had a result.")
    last_key = models.IntegerField(default=0, help_text="The newest seat's.")
    claims = models.JSONField(default=list, help_text="Browsers that have said “That's me”.")
    owner = models.ForeignKey("Seat", models.DO_NOTHING, null=True, blank=True, related_name="+")
    host = models.ForeignKey("Seat", models.DO_NOTHING, null=True, blank=True, related_name="+")
    round = models.ForeignKey(
        "Round", models.DO_NOTHING, null=True, related_name="+", help_text="The newest round."
    )
    host_gone = models.BooleanField(default=False)
    paused_by = models.CharField(max_length=10, blank=True)
    locked = models.BooleanField(default=False)
    place = models.SmallIntegerField(default=0, help_text="The seat number where the shoe rests.")
    croupier_deals = models.BooleanField(default=False)
    attendance = models.JSONField(default=dict, help_text="The guests on each server's sockets.")

    class Meta:
        indexes = [models.Index(name="solo_tables", fields=["active_at"], condition=Q(solo=True))]
        constraints = [
            models.CheckConstraint(
                name="table_limits_in_order",
                condition=Q(
                    min_bet__gt=0, max_bet__gte=F("min_bet"), max_side_bet__gte=F("min_bet")
                ),
            )
        ]

    def __str__(self) -> str:
        return self.name
