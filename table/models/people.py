import msgspec
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from table.models.tables import Table
from table.ritual.state import Claim
from table.ritual.text import NAME_LENGTH
from table.rules.seats import SEAT_NUMBERS


class Browser(models.Model):
    """Its id is the hash of its cookie, so neither the rows nor a backup can stand in for it."""

    id = models.CharField(primary_key=True, max_length=64)
    first_seen_at = models.DateTimeField(auto_now_add=True)
    banned = models.BooleanField(default=False)

    def __str__(self) -> str:
        return _("Browser {id}").format(id=self.id[:8])


class Person(models.Model):
    """Someone as one table or one club knows them, whatever their names and browsers.

    A browser stands for a different person in each, so that one host's "That's me" gives nobody
    a place at another host's table.
    """

    id = models.CharField(primary_key=True, max_length=32)
    browsers = models.ManyToManyField(Browser, related_name="people")
    club = models.ForeignKey("Club", models.SET_NULL, null=True, blank=True, related_name="people")
    name = models.CharField(max_length=NAME_LENGTH, blank=True, help_text="In that club.")
    removed = models.BooleanField(default=False, help_text="From that club.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name or f"Person {self.id[:8]}"


class Seats(models.QuerySet["Seat"]):
    def of(self, guest: str) -> "Seats":
        """Those that this browser stands for: at most one at each table."""
        return self.filter(person__browsers=guest, former=False)

    def following_link(self) -> "Seats":
        return self.filter(shut_out=False, removed_by="")


class Seat(models.Model):
    """One person at one table, seated or not, with their chips in hundredths."""

    id = models.BigIntegerField(primary_key=True)
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    key = models.IntegerField(help_text="The seat's id in the protocol and in commands.")
    person = models.ForeignKey(Person, models.PROTECT, null=True, blank=True, related_name="seats")
    name = models.CharField(max_length=NAME_LENGTH)
    number = models.SmallIntegerField(help_text="Where they sit or last sat; 0 if never.")
    seated = models.BooleanField()
    seated_at = models.DateTimeField(null=True, blank=True)
    chips = models.BigIntegerField()
    bought_in = models.BigIntegerField(help_text="Starting chips, rebuys and gifts.")
    best_win = models.BigIntegerField(help_text="The largest gain in one coup.")
    colour = models.SmallIntegerField(null=True, blank=True)
    squeezed_in = models.IntegerField(default=0, help_text="The last round of their squeezing.")
    away = models.BooleanField()
    missed_coup = models.IntegerField(null=True, blank=True)
    lost_at = models.DateTimeField("disconnected at", null=True, blank=True)
    grace_until = models.DateTimeField(null=True, blank=True)
    bot = models.CharField(max_length=20, blank=True, help_text="A practice player's style.")
    muted_by = models.CharField(max_length=10, blank=True)
    removed_by = models.CharField(max_length=10, blank=True)
    shut_out = models.BooleanField(default=False, help_text="The link was replaced without them.")
    former = models.BooleanField(default=False, help_text="A name once given at the rail.")

    objects = Seats.as_manager()

    class Meta:
        constraints = [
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

    @property
    def browsers(self) -> list[Browser]:
        return list(self.person.browsers.all()) if self.person else []

    @property
    def claims(self) -> list[Claim]:
        """The unanswered requests to be let in as this person."""
        claims = msgspec.convert(self.table.claims, list[Claim])
        return [claim for claim in claims if claim.seat == self.key and claim.allowed is None]
