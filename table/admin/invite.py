"""One-use links that create an administrator, so that there is never a default password."""

from datetime import timedelta

from django.contrib import admin
from django.contrib.auth import login
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.forms import UserCreationForm, UsernameField
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.debug import sensitive_post_parameters

from table.access import tokens
from table.access.submissions import counts_once
from table.models import AdminLink

LIFETIME = timedelta(hours=1)
ASKED_FOR, WHILE_NOBODY_IS_IN_CHARGE = "asked for", "first"


def new_link(origin: str, terms: str = ASKED_FOR) -> str:
    token = tokens.issue(AdminLink, terms, LIFETIME)
    return f"{origin}{reverse('admin:welcome')}#{token}"


def first_link(origin: str) -> str | None:
    """The link that `serve` prints. It may linger in a log, so it dies once anyone is in charge."""
    return None if _someone_is_in_charge() else new_link(origin, WHILE_NOBODY_IS_IN_CHARGE)


@never_cache
@sensitive_post_parameters()
@csrf_exempt  # Signing in changes the token, so it is checked only the first time a form is sent.
def welcome(request: HttpRequest) -> HttpResponse:
    """Both taps of a double tap sign in, since the browser may hear the answer to only one."""
    response = _create_administrator(request)
    if isinstance(response, HttpResponseRedirect):
        name, password = UsernameField().clean(request.POST["username"]), request.POST["password1"]
        if user := ModelBackend().authenticate(request, name, password):
            login(request, user, "django.contrib.auth.backends.ModelBackend")
    return response


@counts_once
@csrf_protect
def _create_administrator(request: HttpRequest) -> HttpResponse:
    token = request.POST.get("token", "")
    spent = request.method == "POST" and not tokens.works(AdminLink, token, *_terms_met())
    typed = None if spent else request.POST or None
    form: UserCreationForm[User] = UserCreationForm(typed, label_suffix="")
    if form.is_valid():
        user = form.save(commit=False)  # Hashing is slow, so it comes before the write lock.
        user.is_staff = user.is_superuser = True
        with transaction.atomic():
            spent = not tokens.spend(AdminLink, token, *_terms_met())
            if not spent:
                user.save()
        if not spent:
            return redirect("admin:index")
    context = {"title": _("Create an administrator"), "form": form, "token": token, "spent": spent}
    context |= admin.site.each_context(request)
    return render(request, "admin/welcome.html", context, status=403 if spent else 200)


def _terms_met() -> tuple[str, ...]:
    return (ASKED_FOR,) if _someone_is_in_charge() else (ASKED_FOR, WHILE_NOBODY_IS_IN_CHARGE)


def _someone_is_in_charge() -> bool:
    return User.objects.filter(is_superuser=True).exists()
