from django.db import models
from django.db.models import Q

from table.models.tables import Table
from table.ritual.state import SEAT_NUMBERS
from table.ritual.text import NAME_LENGTH


class Player(models.Model):
    """A browser that has given a name somewhere. The id alone opens nothing: cookies are signed."""

    id = models.CharField(primary_key=True, max_length=32)
    first_seen_at = models.DateTimeField(auto_now_add=True)
    banned = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Player {self.id[:8]}"


class Seat(models.Model):
    """One person at one table, seated or not, with their chips in hundredths."""

    id = models.BigIntegerField(primary_key=True)
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    key = models.IntegerField(help_text="The seat's id in the protocol and in commands.")
    player = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="seats")
    name = models.CharField(max_length=NAME_LENGTH)
    number = models.SmallIntegerField(help_text="Where they sit or last sat; 0 if never.")
    seated = models.BooleanField()
    seated_at = models.DateTimeField(null=True, blank=True)
    chips = models.BigIntegerField()
    bought_in = models.BigIntegerField(help_text="Starting chips, rebuys and gifts.")
    best_win = models.BigIntegerField(help_text="The largest gain in one coup.")
    away = models.BooleanField()
    missed_coup = models.IntegerField(null=True, blank=True)
    lost_at = models.DateTimeField("disconnected at", null=True, blank=True)
    grace_until = models.DateTimeField(null=True, blank=True)
    bot = models.CharField(max_length=20, blank=True, help_text="A practice player's style.")
    muted = models.BooleanField()
    removed = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_seat_a_player", fields=["table", "player"]),
            models.UniqueConstraint(
                name="one_person_a_seat", fields=["table", "number"], condition=Q(seated=True)
            ),
            models.CheckConstraint(
                name="seat_exists", condition=Q(seated=False) | Q(number__in=SEAT_NUMBERS)
            ),
            models.CheckConstraint(name="chips_not_negative", condition=Q(chips__gte=0)),
        ]

    def __str__(self) -> str:
        return self.name
