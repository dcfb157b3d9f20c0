"""What a club's host does on its page."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from table import clubs
from table.access.guests import guest_of
from table.access.opening import TOO_MANY_OPENED, take_opening
from table.access.submissions import View, counts_once
from table.models import Browser
from table.play import play
from table.ritual.commands import Guest, Sit
from table.ritual.refusal import Refusal
from table.views.club import Visit, page, visit_to
from table.wording import say


def hosts_form(act: Callable[[HttpRequest, Visit], HttpResponse]) -> View:
    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(act)
    def view(request: HttpRequest, code: str) -> HttpResponse:
        visit = visit_to(request, code)
        if request.method != "POST":  # A refused form leaves its address in the browser.
            return redirect("season", visit.code)
        if not visit.hosts:
            return page(request, visit, 403, fault=gettext("Only the club's host can do that."))
        try:
            if Browser.objects.filter(id=guest_of(request), banned=True).exists():
                raise Refusal("not_allowed", "banned")
            return counts_once(act)(request, visit)
        except Refusal as refusal:
            return page(request, visit, 400, fault=say(refusal.why))

    return view


@hosts_form
def open_table(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.tonight:
        return redirect("table", visit.tonight.code)
    if not take_opening(request):
        return page(request, visit, 429, fault=str(TOO_MANY_OPENED))
    table = clubs.open_next_table(visit.club)
    with suppress(Refusal):  # They can still sit down there.
        play(table.id, Guest(guest_of(request)), Sit())
    return redirect("table", table.code)


@hosts_form
def rename(request: HttpRequest, visit: Visit) -> HttpResponse:
    name = request.POST.get("name", "")
    try:
        clubs.rename(visit.club, name)
    except Refusal as refusal:
        return page(request, visit, 400, name=name, name_fault=say(refusal.why))
    return _done(request, visit, gettext("The club has its new name."))


@hosts_form
def new_season(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The form names the season that it ends, so an old page cannot end the next one too."""
    if request.POST.get("season") == str(visit.club.season):
        clubs.start_season(visit.club, visit.club.season + 1)
    return _done(request, visit, gettext("A new season has begun."))


@hosts_form
def replace_link(request: HttpRequest, visit: Visit) -> HttpResponse:
    clubs.replace_link(visit.club, request.POST.get("code", ""))
    return _done(request, visit, gettext("The link is replaced. The old one is for members only."))


def _done(request: HttpRequest, visit: Visit, news: str) -> HttpResponse:
    visit.club.refresh_from_db()
    messages.success(request, news, extra_tags="club")
    return redirect("season", visit.club.code)
