"""Links that work once: to move a seat, and to create an administrator.

The token rides in the link's fragment and is redeemed by POST, so that neither a log nor a chat
app's preview sees or spends it. Only its hash is kept, and that takes in the link's `terms`: a
link stops working as soon as they are no longer what they were.
"""

import hashlib
import secrets
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from table.models import AdminLink, MoveLink

Kind = type[AdminLink] | type[MoveLink]


def issue(kind: Kind, terms: str, lifetime: timedelta, **columns: Any) -> str:
    token, now = secrets.token_hex(16), timezone.now()
    kind.objects.filter(expires_at__lte=now).delete()
    kind.objects.create(token_hash=_hash(token, terms), expires_at=now + lifetime, **columns)
    return token


def works(kind: Kind, token: str, *terms: str) -> bool:
    """Whether the token is unspent, unexpired and was issued on one of these terms."""
    return _links(kind, token, terms).exists()


def spend(kind: Kind, token: str, *terms: str) -> bool:
    """Like `works`, but true only once."""
    deleted, _ = _links(kind, token, terms).delete()
    return bool(deleted)


def _links(kind: Kind, token: str, terms: tuple[str, ...]) -> QuerySet[Any]:
    hashes = [_hash(token, each) for each in terms]
    return kind.objects.filter(token_hash__in=hashes, expires_at__gt=timezone.now())


def _hash(token: str, terms: str) -> str:
    return hashlib.sha256(f"{terms}:{token}".encode()).hexdigest()
