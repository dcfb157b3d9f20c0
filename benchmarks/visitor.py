"""Someone who asks for pages, over one kept-alive connection."""

import gzip
import json
from dataclasses import dataclass
from http.client import HTTPConnection
from time import perf_counter
from typing import Any, Self
from urllib.parse import urlencode

from django.utils.crypto import get_random_string

from table.access.guests import COOKIE

SECRET_KEY = get_random_string(50)  # Every server in this run is given it.


def guest_cookie(secret: str) -> str:
    """A cookie such as a first page would set, without asking for thousands of pages."""
    return f"{COOKIE}={secret}"


@dataclass(frozen=True)
class Reply:
    status: int
    location: str
    streamed: bool
    body: bytes
    first_byte: float  # Of the body, in seconds.
    seconds: float


class Visitor:
    def __init__(self, port: int, *cookies: str) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=120)
        self._cookies = {"csrftoken": f"csrftoken={get_random_string(32)}"}
        for cookie in cookies:
            self._keep(cookie)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._connection.close()

    def get(self, path: str) -> Reply:
        return self._ask("GET", path)

    def post(self, path: str, **fields: str) -> Reply:
        return self._ask("POST", path, urlencode(fields), "application/x-www-form-urlencoded")

    def post_json(self, path: str, **fields: object) -> Any:
        return json.loads(self._ask("POST", path, json.dumps(fields), "application/json").body)

    def open_table(self, name: str) -> str:
        """Returns its code."""
        return self.post("/", name=name).location.split("/")[-2]

    def _ask(self, method: str, path: str, body: str | None = None, kind: str = "") -> Reply:
        headers = {"Cookie": "; ".join(self._cookies.values()), "Accept-Encoding": "gzip"}
        if body is not None:
            token = self._cookies["csrftoken"].partition("=")[2]
            headers |= {"Content-Type": kind, "X-CSRFToken": token}
        began = perf_counter()
        self._connection.request(method, path, body, headers)
        response = self._connection.getresponse()
        content = response.read(1)
        first_byte = perf_counter() - began
        content += response.read()
        seconds = perf_counter() - began
        if response.getheader("Content-Encoding"):
            content = gzip.decompress(content)
        for cookie in response.headers.get_all("Set-Cookie", []):
            self._keep(cookie.partition(";")[0])
        if response.status >= 400:
            raise ConnectionError(f"{method} {path} was answered with {response.status}.")
        location, streamed = response.getheader("Location", ""), bool(response.chunked)
        return Reply(response.status, location, streamed, content, first_byte, seconds)

    def _keep(self, cookie: str) -> None:
        self._cookies[cookie.partition("=")[0]] = cookie
