"""Who may open a table, and how often."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from table.access import throttle

TOO_MANY_OPENED = gettext_lazy(
    "Many tables have been opened from your network. Try again in a minute."
)


def may_open(request: HttpRequest) -> bool:
    """A new one. A club's host needs no leave to open its next."""
    return settings.ANYONE_OPENS or request.user.is_staff


def take_opening(request: HttpRequest) -> bool:
    """Counts one against the visitor's address. False if it has none left."""
    return request.user.is_staff or throttle.may_open(throttle.request_address(request))
