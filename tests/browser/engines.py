"""Debian's own WebKit and Firefox, which Playwright cannot drive, by their WebDriver protocols.

Each can `go` to an address, `evaluate` an expression, and `perform` WebDriver's input actions.
"""

import contextlib
import itertools
import json
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from websockets.sync.client import connect

from tests.services import Service, find


class Engine(Service):
    def __init__(self):
        super().__init__()
        self.closing = contextlib.ExitStack()

    def stop(self):
        """A browser is a family of processes, and some would outlive the first."""
        self.closing.close()
        for member in psutil.Process(self.process.pid).children(recursive=True):
            with contextlib.suppress(psutil.NoSuchProcess):
                member.terminate()
        super().stop()


class WebKit(Engine):
    """WebKitGTK's MiniBrowser, on a virtual screen."""

    def command(self):
        screen = [find("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
        return [*screen, find("WebKitWebDriver"), f"--port={self.port}"]

    def open(self, width, height):
        self.address = f"http://127.0.0.1:{self.port}/session"
        self.address += "/" + self.ask("", capabilities={})["sessionId"]
        self.ask("/window/rect", width=width, height=height)

    def ask(self, path, **fields):
        request = Request(self.address + path, json.dumps(fields).encode())
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
                return json.load(answer)["value"]
        except HTTPError as error:
            raise AssertionError(error.read().decode()) from None

    def go(self, url):
        self.ask("/url", url=url)

    def evaluate(self, expression):
        return self.ask("/execute/sync", script=f"return ({expression})", args=[])

    def perform(self, source):
        self.ask("/actions", actions=[source])


class Firefox(Engine):
    """Headless, by WebDriver BiDi, which needs no geckodriver."""

    def command(self):
        remote = ["--remote-debugging-port", str(self.port)]
        return [find("firefox-esr"), "--headless", "--profile", self.folder, *remote]

    def open(self, width, height):
        address = f"ws://127.0.0.1:{self.port}/session"
        self.socket = self.closing.enter_context(connect(address, proxy=None, max_size=None))
        self.ids = itertools.count()
        self.ask("session.new", capabilities={})
        self.tab = {"context": self.ask("browsingContext.create", type="tab")["context"]}
        size = {"width": width, "height": height}
        self.ask("browsingContext.setViewport", viewport=size, **self.tab)

    def ask(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.socket.recv(60))
        assert answer["type"] == "success", answer
        return answer["result"]

    def go(self, url):
        self.ask("browsingContext.navigate", url=url, wait="complete", **self.tab)

    def evaluate(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        answer = self.ask("script.evaluate", expression=script, target=self.tab, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, source):
        self.ask("input.performActions", actions=[source], **self.tab)
