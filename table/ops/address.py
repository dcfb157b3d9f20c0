"""Where the site listens, and the addresses by which browsers reach it."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

import ifaddr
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
        names = [*(network_addresses() or LOOPBACK), machine, f"{machine}.local"]
    return [origin("http", name, port) for name in dict.fromkeys([*names, *LOOPBACK])]


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, a home network's ahead of a VPN's or a container's."""
    found = [ip.ip for card in ifaddr.get_adapters() for ip in card.ips if isinstance(ip.ip, str)]
    reachable = [ip for ip in found if not ip.startswith(("127.", "169.254."))]
    return sorted(reachable, key=lambda ip: (ip[:8] != "192.168.", ip[:3] != "10."))


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
