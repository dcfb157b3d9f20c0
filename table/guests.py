"""Who is asking: a random id in a signed cookie, apart from Django's login."""

import secrets
from collections.abc import Mapping

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

COOKIE = "guest"
LIFETIME = 365 * 24 * 3600
_REQUEST_KEY = "table.guest"


def cookie_for(guest: str) -> str:
    return signing.Signer(salt=COOKIE).sign(guest)


def guest_from_cookies(cookies: Mapping[str, str]) -> str | None:
    try:
        return signing.Signer(salt=COOKIE).unsign(cookies.get(COOKIE, ""))
    except signing.BadSignature:
        return None


def guest_of(request: HttpRequest) -> str:
    """This browser's guest id. A new visitor gets one, and the response will carry it."""
    known = guest_from_cookies(request.COOKIES)
    return str(request.META.setdefault(_REQUEST_KEY, known or secrets.token_hex(16)))


class GuestCookie(MiddlewareMixin):
    """Sets or renews the cookie whenever a view has asked who the guest is."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if guest := request.META.get(_REQUEST_KEY):
            response.set_cookie(
                COOKIE,
                cookie_for(guest),
                max_age=LIFETIME,
                secure=settings.HTTPS,
                httponly=True,
                samesite="Lax",
            )
        return response
