"""A group of friends with one lasting link, and the results of their nights."""

from django.db import models

from table.ritual.settings import TABLE_NAME_LENGTH
from table.ritual.text import NAME_LENGTH


class Club(models.Model):
    """It keeps all that its next table needs, so that any old one can be deleted."""

    id = models.CharField(primary_key=True, max_length=32)
    code = models.CharField(max_length=16, unique=True)
    old_codes = models.JSONField(default=list, help_text="Links that were replaced.")
    name = models.CharField(max_length=TABLE_NAME_LENGTH)
    founded_at = models.DateTimeField(auto_now_add=True)
    season = models.IntegerField(default=1)
    settings = models.JSONField(default=dict, help_text="Those of its newest table.")
    host = models.ForeignKey("Person", models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return self.name


class Night(models.Model):
    """One finished table of a club. It is written once, and outlasts that table."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="nights")
    table = models.OneToOneField("Table", models.SET_NULL, null=True, related_name="night")
    season = models.IntegerField()
    finished_at = models.DateTimeField()
    match_coups = models.SmallIntegerField(help_text="0 if it was open-ended.")
    played = models.IntegerField()

    def __str__(self) -> str:
        return f"Night {self.id}"


class Result(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="results")
    person = models.ForeignKey(
        "Person", models.PROTECT, null=True, related_name="results", help_text="None for a bot."
    )
    name = models.CharField(max_length=NAME_LENGTH)
    place = models.SmallIntegerField()
    chips = models.BigIntegerField()
    net = models.BigIntegerField()
    points = models.SmallIntegerField(help_text="0 if it does not count for the season.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
