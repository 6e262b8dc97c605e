"""A TCP relay on loopback in front of a test server, so that a connection can really be cut.

Playwright's offline mode will not do: it lets a closing page's `keepalive` request through.
"""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    """While `drops_replies` is set, requests reach the server and no answer comes back."""

    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), None)
        self.address = f"http://127.0.0.1:{self.server_address[1]}"
        self.is_cut = self.drops_replies = False
        self._port = server.port
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def finish_request(self, browser, _):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)) as server:
            while True:
                source, *_ = select.select([browser, server], [], [])[0]
                data = source.recv(65536)
                if not data or self.is_cut or (self.drops_replies and source is server):
                    return
                (server if source is browser else browser).sendall(data)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
