"""A form that is sent twice counts once, and is given the same answer both times.

Django masks the CSRF token afresh on every page, so two requests with the same fields are one form
sent twice. The first to insert its row does the work. The other, on any server, waits for that row
to hold the answer.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.db import IntegrityError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac

from table.models import Submission

KEPT_FOR = timedelta(minutes=10)
PATIENCE = timedelta(seconds=20)
SECONDS_BETWEEN_LOOKS = 0.05

View = Callable[..., HttpResponse]


def counts_once(view: View) -> View:
    """For a view that redirects when it has done something. Any other answer is not kept."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # A program sends the cookie's bare token each time, and means each request.
        if len(request.POST.get("csrfmiddlewaretoken", "")) != CSRF_TOKEN_LENGTH:
            return view(request, *args, **kwargs)
        submission, is_first = _claim(request)
        if not is_first:
            return _answer_again(request, submission)
        response = None
        try:
            response = view(request, *args, **kwargs)
            return response
        finally:
            with suppress(OperationalError):  # What was done must still be reported.
                _conclude(request, submission, response)

    return guarded


def _claim(request: HttpRequest) -> tuple[Submission, bool]:
    """The form's row, and whether this request made it. Waits while another is at work on it."""
    form = repr((request.get_full_path(), sorted(request.POST.lists())))
    digest, now = salted_hmac(__name__, form, algorithm="sha256").hexdigest(), timezone.now()
    Submission.objects.filter(sent_at__lt=now - KEPT_FOR).delete()
    while True:
        with suppress(IntegrityError):  # The other request's row came and went as we looked.
            submission, made = Submission.objects.get_or_create({"sent_at": now}, digest=digest)
            if made or submission.location or timezone.now() >= now + PATIENCE:
                return submission, made
        time.sleep(SECONDS_BETWEEN_LOOKS)


def _conclude(request: HttpRequest, submission: Submission, response: HttpResponse | None) -> None:
    if not isinstance(response, HttpResponseRedirect):
        submission.delete()
        return
    said = list(messages.get_messages(request))
    _say_only(request, said)
    Submission.objects.filter(pk=submission.pk).update(location=response.url, messages=said)


def _answer_again(request: HttpRequest, submission: Submission) -> HttpResponse:
    if not submission.location:
        return render(request, "unfinished.html", status=409)
    _say_only(request, submission.messages)
    return HttpResponseRedirect(submission.location)


def _say_only(request: HttpRequest, said: list[Message]) -> None:
    list(messages.get_messages(request))  # Reading them clears any that are waiting.
    for message in said:
        messages.add_message(request, message.level, message.message, message.extra_tags or "")
