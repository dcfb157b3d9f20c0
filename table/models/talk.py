from django.db import models
from django.utils.translation import gettext_lazy as _

from table.models.people import Seat
from table.models.tables import Table
from table.ritual.talk import TALK_LENGTH
from table.rules.words import Words
from table.wording import say


class Remark(models.Model):
    """Table talk, and the log of every act with who did it. An erased line is empty."""

    class Kind(models.TextChoices):
        TALK = "talk", _("Talk")
        SHOUT = "shout", _("Shout")
        NOTICE = "notice", _("Notice")

    id = models.BigIntegerField(primary_key=True)
    table = models.ForeignKey(Table, models.CASCADE, related_name="remarks")
    number = models.IntegerField()
    kind = models.CharField(max_length=6, choices=Kind)
    text = models.TextField(max_length=TALK_LENGTH, blank=True, help_text="What was typed.")
    key = models.CharField(max_length=30, blank=True, help_text="Names a notice or a shout.")
    args = models.JSONField(default=dict)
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
        if not self.key:
            return self.text
        by = self.by.name if self.by else self.operator or None
        return say(Words(self.key, by=by, who=self.who.name if self.who else None, **self.args))
