"""Daphne as `baccarat serve` runs it."""

import asyncio
import gc
from collections.abc import Callable
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from twisted.internet.defer import Deferred

from table.live.daphne.requests import BoundedRequest
from table.live.hub import the_hub
from table.live.routing import Application


class TableServer(Server):  # type: ignore[misc]
    failure: OSError | None = None

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        build = self.http_factory.buildProtocol

        def build_bounded(address: Any) -> Any:
            channel = build(address)
            channel.requestFactory = BoundedRequest
            return channel

        self.http_factory.buildProtocol = build_bounded

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        await super().handle_reply(protocol, message)
        if message.get("more_body") and protocol.channel:
            await protocol.wait_for_reader()

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.value.socketError
        self.stop()

    def kill_all_applications(self) -> Deferred[Any]:
        """Daphne's own raises KeyError if a connection has no application yet."""
        started = (details.get("application_instance") for details in self.connections.values())
        running = [task for task in started if task]
        for task in running:
            task.cancel()
        return Deferred.fromFuture(asyncio.gather(*running, return_exceptions=True))


def run(application: Application, host: str, port: int, on_ready: Callable[[], None]) -> None:
    """Serve until told to stop. Raises OSError if the address cannot be listened on."""

    def ready() -> None:
        # What is loaded by now lives for good, so the collector need not walk it again.
        gc.freeze()
        # A full collection walks every socket, so it should follow real growth and not each
        # second's passing lists.
        gc.set_threshold(10_000, 5, 5)
        asyncio.get_event_loop().call_soon(the_hub)
        on_ready()

    [endpoint] = build_endpoint_description_strings(host=host, port=port)
    # Everyone reconnects at once after a restart, and a TV stays on for days.
    endpoints = [f"{endpoint}:backlog=1024"]
    server = TableServer(application, endpoints, websocket_timeout=-1, ready_callable=ready)
    server.run()
    if server.failure:
        raise server.failure
