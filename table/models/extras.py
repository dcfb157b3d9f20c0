"""Rows that are no part of a table's state, and so are written outside `play`."""

from django.db import models

from table.models.people import Seat
from table.models.shoes import Shoe


class PaperCard(models.Model):
    """One person's private score card for one shoe."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    shoe = models.ForeignKey(Shoe, models.CASCADE, related_name="+")
    marks = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(name="one_card_a_shoe", fields=["seat", "shoe"])]

    def __str__(self) -> str:
        return "A paper card"


class OneUseLink(models.Model):
    """Only a hash of the token is kept, and using the link deletes the row."""

    token_hash = models.CharField(primary_key=True, max_length=64)
    expires_at = models.DateTimeField()

    class Meta:
        abstract = True
        default_permissions = ()

    def __str__(self) -> str:
        return "A one-use link"


class MoveLink(OneUseLink):
    """Moves a seat to another device."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")


class AdminLink(OneUseLink):
    """Creates an administrator."""
