"""One-use links that create an administrator, so that there is never a default password.

The token rides in the link's fragment and is redeemed by POST, so no log or preview sees it.
"""

import hashlib
import secrets
from datetime import timedelta

from django.contrib import admin
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from table.models import AdminLink

LIFETIME = timedelta(hours=1)


def new_link(origin: str, *, first: bool = False) -> str:
    token, now = secrets.token_hex(32), timezone.now()
    AdminLink.objects.filter(expires_at__lte=now).delete()
    AdminLink.objects.create(token_hash=_hash(token, first), expires_at=now + LIFETIME)
    return f"{origin}{reverse('admin:welcome')}#{token}"


def first_link(origin: str) -> str | None:
    """The link that `serve` prints. It may linger in a log, so it dies once anyone is in charge."""
    return None if _someone_is_in_charge() else new_link(origin, first=True)


@never_cache
@sensitive_post_parameters()
def welcome(request: HttpRequest) -> HttpResponse:
    token = request.POST.get("token", "")
    spent = request.method == "POST" and not _links(token).exists()
    typed = None if spent else request.POST or None
    form: UserCreationForm[User] = UserCreationForm(typed, label_suffix="")
    if form.is_valid():
        user = form.save(commit=False)  # Hashing is slow, so it comes before the write lock.
        user.is_staff = user.is_superuser = True
        with transaction.atomic():
            spent = not _links(token).delete()[0]
            if not spent:
                user.save()
        if not spent:
            login(request, user, "django.contrib.auth.backends.ModelBackend")
            return redirect("admin:index")
    context = {"title": "Create an administrator", "form": form, "token": token, "spent": spent}
    context |= admin.site.each_context(request)
    return render(request, "admin/welcome.html", context, status=403 if spent else 200)


def _links(token: str) -> QuerySet[AdminLink]:
    kinds = (False,) if _someone_is_in_charge() else (False, True)
    hashes = [_hash(token, first) for first in kinds]
    return AdminLink.objects.filter(token_hash__in=hashes, expires_at__gt=timezone.now())


def _someone_is_in_charge() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def _hash(token: str, first: bool) -> str:
    return hashlib.sha256(f"{first}:{token}".encode()).hexdigest()
