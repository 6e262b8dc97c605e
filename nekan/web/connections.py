"""waitress's server, fitted to a lecture hall: many connections, which arrive together and then idle."""

import socket
import sys
import time
from contextlib import suppress
from heapq import nsmallest
from typing import Any

from waitress import wasyncore
from waitress.server import TcpWSGIServer

# Windows cannot wait on more than 512 sockets.
MOST_CONNECTIONS = 500 if sys.platform == "win32" else 2000
_SECONDS_OF_REST_A_CONNECTION = 5e-6
_CLOSED_AT_ONCE = 50
# A browser that has just connected, or just been answered, is about to ask for something.
_IDLE_SECONDS = 1


class Server(TcpWSGIServer):
    """It listens on `listener`, and on the socket of each `Door`. `settings` are waitress's."""

    # Their types are missing or wrong in waitress's stubs.
    active_channels: Any
    effective_port: Any
    trigger: Any

    def __init__(self, application: Any, listener: socket.socket, **settings: Any) -> None:
        self.sockets: dict[int, Any] = {}
        kind = listener.family, listener.type, listener.proto, listener.getsockname()
        super().__init__(
            application, self.sockets, _sock=listener, sockinfo=kind, bind_socket=False, **settings
        )
        _allow_open_files(2 * self.adj.connection_limit)

    @property
    def is_full(self) -> bool:
        return len(self.sockets) >= self.adj.connection_limit

    def run(self) -> None:
        """Serve until interrupted, resting between rounds.

        Each round looks at every open connection. With a round for each event, a lecture hall's
        connections would take more of the processor than its requests do.
        """
        try:
            while self.sockets:
                if self.is_full:
                    self._close_idlest()
                wasyncore.loop(timeout=1, use_poll=True, map=self.sockets, count=1)
                time.sleep(len(self.sockets) * _SECONDS_OF_REST_A_CONNECTION)
        except (SystemExit, KeyboardInterrupt):
            self.task_dispatcher.shutdown()

    def handle_accept(self) -> None:
        self.admit(self)

    def admit(self, door: wasyncore.dispatcher) -> None:
        """All who are waiting there. At one a round, a class would arrive faster than it got in."""
        # A phone may have gone again already.
        with suppress(OSError):
            while not self.is_full and (accepted := door.accept()):
                connection, peer = accepted
                self.set_socket_options(connection)
                self.channel_class(self, connection, peer, self.adj, map=self.sockets)

    def _close_idlest(self) -> None:
        """Each browser keeps several connections open for later, and opens another if it must."""
        before = time.time() - _IDLE_SECONDS
        idle = (
            one
            for one in self.active_channels.values()
            if one.last_activity < before and not (one.request or one.requests or one.writable())
        )
        for channel in nsmallest(_CLOSED_AT_ONCE, idle, key=lambda one: one.last_activity):
            channel.handle_close()


class Door(wasyncore.dispatcher):
    """One more listening socket for a server, which may be running already."""

    def __init__(self, server: Server, listener: socket.socket) -> None:
        listener.listen(server.adj.backlog)
        # Set first, since the server's thread may look at the door as soon as it is in the map.
        self._server, self.accepting = server, True
        super().__init__(listener, server.sockets)
        server.pull_trigger()

    def readable(self) -> bool:
        return not self._server.is_full

    def writable(self) -> bool:
        return False

    def handle_accept(self) -> None:
        self._server.admit(self)


def _allow_open_files(count: int) -> None:
    """macOS starts at 256, which is fewer connections than a lecture hall makes."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, count), hard))
