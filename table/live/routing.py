"""Sockets beside the pages, in one ASGI application."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

from channels.sessions import CookieMiddleware

from table.live.consumer import TableConsumer
from table.live.hub import the_hub

Application: TypeAlias = Callable[[Any, Any, Any], Awaitable[None]]


def with_sockets(pages: Application) -> Application:
    sockets = CookieMiddleware(TableConsumer.as_asgi())

    async def application(scope: Any, receive: Any, send: Any) -> None:
        the_hub()  # Even for a page: the admin's moves must reach the other servers.
        await (sockets if scope["type"] == "websocket" else pages)(scope, receive, send)

    return application
