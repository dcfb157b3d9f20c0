from typing import get_args

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from table.models.people import Seat
from table.models.tables import Table
from table.ritual.state import Step
from table.rules.drawing import Hands, Winner
from table.rules.wagers import Payouts


class Shoe(models.Model):
    """Everything here is public. A shoe that ended before its cut has no cut, salt or coups."""

    id = models.BigIntegerField(primary_key=True)
    table = models.ForeignKey(Table, models.CASCADE, related_name="shoes")
    number = models.IntegerField()
    commitment = models.CharField(max_length=64)
    decks = models.SmallIntegerField()
    banker_pays = models.CharField(max_length=30)
    tie_pays = models.SmallIntegerField()
    opened_at = models.DateTimeField()
    cut = models.SmallIntegerField(null=True, blank=True)
    salt = models.CharField(max_length=32, blank=True)
    cutter = models.ForeignKey(
        Seat,
        models.DO_NOTHING,
        null=True,
        blank=True,
        related_name="+",
        help_text="Empty if the croupier cut.",
    )
    ended_at = models.DateTimeField(null=True, blank=True)
    published_secret = models.CharField(max_length=64, blank=True, help_text="Set when it ends.")

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="live_shoe_keeps_its_secret",
                condition=Q(ended_at__isnull=False) | Q(published_secret=""),
            )
        ]

    def __str__(self) -> str:
        return _("Shoe {number}").format(number=self.number)

    @property
    def payouts(self) -> Payouts:
        return Payouts(self.banker_pays, self.tie_pays)  # type: ignore[arg-type]


class ShoeSecret(models.Model):
    """Apart from Shoe and with no way back from it, so that no admin look-up can reach it."""

    shoe = models.OneToOneField(Shoe, models.CASCADE, primary_key=True, related_name="+")
    secret = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "A shoe's secret"


class Round(models.Model):
    """One coup. Its cards, winner and `settled_at` are empty until every card is face up."""

    id = models.BigIntegerField(primary_key=True)
    table = models.ForeignKey(Table, models.CASCADE, related_name="rounds")
    shoe = models.ForeignKey(Shoe, models.CASCADE, related_name="rounds")
    serial = models.IntegerField(help_text="Counts for the life of the table.")
    number = models.SmallIntegerField(help_text="Counts within the shoe.")
    step = models.CharField(
        max_length=10, choices=[(step, step.title()) for step in get_args(Step)]
    )
    limits = models.JSONField()
    opened_at = models.DateTimeField()
    since = models.DateTimeField(null=True, blank=True, help_text="When the step's clock started.")
    start = models.SmallIntegerField(help_text="The position in the shoe of its first card.")
    cards = models.JSONField(default=list, help_text="Whose each is and how it lies. No faces.")
    looked = models.JSONField()
    passed = models.JSONField()
    ready = models.JSONField()
    holder = models.ForeignKey(Seat, models.DO_NOTHING, null=True, blank=True, related_name="+")
    bettor = models.ForeignKey(Seat, models.DO_NOTHING, null=True, blank=True, related_name="+")
    banker_squeezer = models.ForeignKey(
        Seat, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    given = models.JSONField(default=list, help_text="The hands that were given to a friend.")
    dealing_all = models.BooleanField(default=False)
    player_cards = models.CharField(max_length=8, blank=True)
    banker_cards = models.CharField(max_length=8, blank=True)
    winner = models.CharField(
        max_length=6, blank=True, choices=[(each, each.title()) for each in get_args(Winner)]
    )
    settled_at = models.DateTimeField(null=True, blank=True, db_index=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="no_faces_before_the_result",
                condition=Q(settled_at__isnull=False) | Q(player_cards="", banker_cards=""),
            ),
        ]

    def __str__(self) -> str:
        return _("Coup {number}").format(number=self.number)

    @property
    def hands(self) -> Hands:
        return Hands(tuple(self.player_cards.split()), tuple(self.banker_cards.split()))
