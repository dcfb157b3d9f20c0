"""Which browser is asking, apart from Django's login.

Its cookie is a random secret, and the site knows it only by the hash. No key is involved, so
every site that is sent the cookie takes it as it is, and a backup alone recognises it.
"""

import hashlib
import re
import secrets
from collections.abc import Mapping

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

COOKIE = "guest"
LIFETIME = 365 * 24 * 3600
_SECRET = re.compile(r"[\w:-]{32,128}", re.ASCII)
_REQUEST_KEY = "table.guest"


def guest_id(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def guest_from_cookies(cookies: Mapping[str, str]) -> str | None:
    secret = _secret_in(cookies)
    return guest_id(secret) if secret else None


def guest_of(request: HttpRequest) -> str:
    """A new visitor gets a secret, and the response will carry it."""
    secret = _secret_in(request.COOKIES) or secrets.token_hex(32)
    return guest_id(request.META.setdefault(_REQUEST_KEY, secret))


def _secret_in(cookies: Mapping[str, str]) -> str | None:
    secret = cookies.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


class GuestCookie(MiddlewareMixin):
    """Sets or renews the cookie whenever a view has asked who the guest is."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if secret := request.META.get(_REQUEST_KEY):
            response.set_cookie(
                COOKIE,
                secret,
                max_age=LIFETIME,
                secure=settings.HTTPS,
                httponly=True,
                samesite="Lax",
            )
        return response
