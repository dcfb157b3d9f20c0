"""What was staked and paid. Amounts are hundredths of a chip."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from table.models.people import Seat
from table.models.shoes import Round
from table.models.tables import Table
from table.wording.game import WAGER_NAMES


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
        return _("Bet on {wager}").format(wager=WAGER_NAMES[self.wager])


class LedgerEntry(models.Model):
    """Only ever added to. A coup makes one entry for each seat that bet, with its whole net."""

    class Kind(models.TextChoices):
        BUY_IN = "buy_in", _("Buy-in")
        REBUY = "rebuy", _("Rebuy")
        GIFT = "gift", _("Gift")
        COUP = "coup", _("Coup")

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
