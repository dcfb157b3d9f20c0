from django.contrib.messages.storage.cookie import MessageDecoder, MessageEncoder
from django.db import models


class Submission(models.Model):
    """A form that was sent lately, and its answer. See `table.access.submissions`."""

    digest = models.CharField(primary_key=True, max_length=64)
    sent_at = models.DateTimeField()
    location = models.TextField(blank=True, help_text="Where it led. Empty until it is done.")
    messages = models.JSONField(default=list, encoder=MessageEncoder, decoder=MessageDecoder)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "A form that was sent"
