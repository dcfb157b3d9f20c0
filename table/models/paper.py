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
