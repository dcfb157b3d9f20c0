from django.db import models

from table.models.people import Seat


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
