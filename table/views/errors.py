"""The answer to an address that has been guessing codes, whichever page it asked for."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from table.door import TooManyGuesses


class TurnAwayGuessers(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooManyGuesses):
            return None
        response = render(request, "429.html", status=429)
        response["Retry-After"] = "60"
        return response
