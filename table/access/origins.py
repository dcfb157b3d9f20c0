"""Which pages may open a socket."""

from django.conf import settings
from django.http.request import split_domain_port, validate_host


def is_own_origin(origin: str, host: str) -> bool:
    """Whether a handshake with these Origin and Host headers comes from one of the site's pages.

    `runserver` and `daphne` choose a port that the settings never learn, so over plain http a
    page from the very host and port that it is calling counts too.
    """
    if origin in settings.ORIGINS:
        return True
    known_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return not settings.HTTPS and known_host and origin == f"http://{host}"
