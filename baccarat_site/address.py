"""Where the site listens, and the addresses by which browsers reach it."""

import re
import socket
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

LOOPBACK = ("127.0.0.1", "localhost", "::1")
EVERYWHERE = ("0.0.0.0", "::")


def clean_port(text: str) -> int:
    if not (re.fullmatch(r"[0-9]{1,5}", text.strip()) and 0 < int(text) < 65536):
        raise ImproperlyConfigured(f"The port must be a number from 1 to 65535, not {text!r}.")
    return int(text)


def clean_origin(text: str) -> str:
    """An address as a browser writes it in an Origin header. Without a scheme it is https."""
    url = text.strip()
    try:
        parts = urlsplit(url if "://" in url else f"https://{url}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        if (
            parts.scheme in ("http", "https")
            and re.fullmatch(r"[a-z0-9.-]+|[0-9a-f:]+", host)
            and not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        ):
            return origin(parts.scheme, host, port)
    except ValueError:
        pass
    raise ImproperlyConfigured(
        f"The site's address must look like https://cards.example.org, with no path, not {text!r}."
    )


def origin(scheme: str, host: str, port: int | None) -> str:
    usual = port in (None, 443 if scheme == "https" else 80)
    return f"{scheme}://{bracketed(host)}" + ("" if usual else f":{port}")


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def host_of(url: str) -> str:
    return bracketed(urlsplit(url).hostname or "")


def direct_origins(host: str, port: int) -> list[str]:
    """The origins that reach a server on this address with no proxy, the best to share first."""
    names = [host.lower()]
    if host in EVERYWHERE:
        machine = socket.gethostname().lower().removesuffix(".local")
        names = [network_address(), machine, f"{machine}.local"]
    return [origin("http", name, port) for name in dict.fromkeys([*names, *LOOPBACK])]


def network_address() -> str:
    """This machine's address on its network, or loopback when it is on none."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket only picks a route: nothing is sent.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return LOOPBACK[0]
        return str(probe.getsockname()[0])


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in LOOPBACK
