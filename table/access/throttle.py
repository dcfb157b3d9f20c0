"""How often one address may guess a code, open or join a table, or sign in, in each process."""

import ipaddress
import threading
from collections import OrderedDict
from time import monotonic

from django.conf import settings
from django.http import HttpRequest

REMEMBERED = 10_000


class Allowance:
    """A burst for each address, which grows back by one every so many seconds."""

    def __init__(self, burst: int, seconds_each: float) -> None:
        self.burst = burst
        self.seconds_each = seconds_each
        self._whole_again_at: OrderedDict[str, float] = OrderedDict()
        self._lock = threading.Lock()

    def spent(self, address: str) -> bool:
        return self._owed(address) > (self.burst - 1) * self.seconds_each

    def take(self, address: str) -> bool:
        with self._lock:
            if self.spent(address):
                return False
            self._whole_again_at[address] = monotonic() + self._owed(address) + self.seconds_each
            self._whole_again_at.move_to_end(address)
            if len(self._whole_again_at) > REMEMBERED:
                self._whole_again_at.popitem(last=False)
            return True

    def _owed(self, address: str) -> float:
        return max(self._whole_again_at.get(address, 0) - monotonic(), 0)


GUESSES = Allowance(burst=40, seconds_each=3)
OPENINGS = Allowance(burst=60, seconds_each=30)
JOINS = Allowance(burst=300, seconds_each=1)
SIGN_INS = Allowance(burst=30, seconds_each=20)


def may_open(address: str) -> bool:
    return not settings.RATE_LIMITS or OPENINGS.take(address)


def may_join(address: str) -> bool:
    return not settings.RATE_LIMITS or JOINS.take(address)


def address_of(peer: str, forwarded_for: str) -> str:
    """Whom to count a request against. One IPv6 customer has a whole /64, so that is one."""
    # Only the last entry is the proxy's own word: the visitor can write the others.
    forwarded = forwarded_for.rpartition(",")[2].strip() if settings.TRUST_PROXY else ""
    try:
        address = ipaddress.ip_address(forwarded or peer)
    except ValueError:
        return peer
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
    return str(address)


def request_address(request: HttpRequest) -> str:
    return address_of(
        request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", "")
    )
