"""Answers that any page may have to give."""

import logging

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from table.access.lookup import TooManyGuesses

logger = logging.getLogger(__name__)


class TryAgainLater(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, TooManyGuesses):
            return _later(429, seconds=60)
        if isinstance(error, OperationalError):
            logger.warning("The database is not answering: %s", error)
            return _later(503, seconds=5)
        return None


def _later(status: int, seconds: int) -> HttpResponse:
    page = render_to_string(f"{status}.html")
    return HttpResponse(page, status=status, headers={"Retry-After": seconds})
