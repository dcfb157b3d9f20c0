"""A network that a test can break."""

import json
import re


class Wire:
    """Stands between a page and its sockets. A dead one looks open and carries nothing."""

    def __init__(self, page, rewrite=lambda text: text):
        self.page = page
        self.sockets, self.dead, self.deaf, self.sent = [], set(), set(), []
        self.rewrite = rewrite
        page.route_web_socket(re.compile("/ws/"), self.carry)

    def count(self, kind):
        self.page.evaluate("0")  # Lets Playwright deliver the events that are waiting.
        return sum(message["type"] == kind for message in self.sent)

    def carry(self, socket):
        number, server = len(self.sockets), socket.connect_to_server()
        self.sockets.append(socket)

        def up(text):
            self.sent.append(json.loads(text))
            if number not in self.dead:
                server.send(text)

        def down(text):
            if number not in self.dead | self.deaf:
                socket.send(self.rewrite(text))

        socket.on_message(up)
        server.on_message(down)
        socket.on_close(lambda code, reason: None)  # The server goes on holding it.

    def drop(self):
        """Closes the page's end of the newest socket."""
        self.sockets[-1].close(code=4000)
