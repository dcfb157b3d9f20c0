"""What was staked, paid and said. Amounts are hundredths of a chip."""

from django.db import models
from django.db.models import Q

from table.models.people import Seat
from table.models.shoes import Round
from table.models.tables import Table
from table.ritual.talk import TALK_LENGTH, wording


class Bet(models.Model):
    """An open bet only reserves chips. `net` is its gain or loss, set at the result."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="bets", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="bets")
    seat_number = models.SmallIntegerField()
    wager = models.CharField(max_length=20)
    stake = models.BigIntegerField()
    net = models.BigIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_bet_a_spot", fields=["round", "seat", "wager"]),
            models.CheckConstraint(name="stake_is_positive", condition=Q(stake__gt=0)),
        ]

    def __str__(self) -> str:
        return f"Bet on {self.wager}"


class LedgerEntry(models.Model):
    """Only ever added to. A coup makes one entry for each seat that bet, with its whole net."""

    class Kind(models.TextChoices):
        BUY_IN = "buy_in", "Buy-in"
        REBUY = "rebuy"
        GIFT = "gift"
        COUP = "coup"

    table = models.ForeignKey(Table, models.CASCADE, related_name="ledger")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="ledger", db_index=False)
    round = models.ForeignKey(
        Round, models.CASCADE, related_name="ledger", help_text="The round in progress at the time."
    )
    kind = models.CharField(max_length=6, choices=Kind)
    amount = models.BigIntegerField()
    balance = models.BigIntegerField(help_text="The seat's chips afterwards.")
    at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "ledger"
        indexes = [models.Index(name="ledger_by_seat", fields=["seat", "round", "id"])]
        constraints = [
            models.UniqueConstraint(
                name="paid_once", fields=["round", "seat"], condition=Q(kind="coup")
            ),
            models.CheckConstraint(name="balance_not_negative", condition=Q(balance__gte=0)),
        ]

    def __str__(self) -> str:
        return self.get_kind_display()


class Remark(models.Model):
    """Table talk, and the log of every act with who did it."""

    class Kind(models.TextChoices):
        TALK = "talk"
        SHOUT = "shout"
        NOTICE = "notice"

    id = models.BigIntegerField(primary_key=True)
    table = models.ForeignKey(Table, models.CASCADE, related_name="remarks")
    number = models.IntegerField()
    kind = models.CharField(max_length=6, choices=Kind)
    text = models.TextField(max_length=TALK_LENGTH, blank=True, help_text="Empty once erased.")
    at = models.DateTimeField(db_index=True)
    by = models.ForeignKey(Seat, models.DO_NOTHING, null=True, blank=True, related_name="+")
    who = models.ForeignKey(Seat, models.DO_NOTHING, null=True, blank=True, related_name="+")
    operator = models.CharField(max_length=150, blank=True)
    token = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.number}"

    @property
    def words(self) -> str:
        """As the operator reads it: a notice names the operator who acted."""
        if self.kind != self.Kind.NOTICE:
            return self.text
        by = self.by.name if self.by else self.operator
        return wording(self.text, by, self.who.name if self.who else None)
