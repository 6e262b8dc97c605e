"""Talking to a running browser through the DevTools protocol."""

import base64
import itertools
import json
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import websocket

FAULTS = (OSError, websocket.WebSocketException)
# A browser that listens on this machine answers at once, or never.
_GREETING_SECONDS = 5


class Address(NamedTuple):
    """Where on loopback a browser listens."""

    program: str
    port: int
    path: str


class DevTools:
    def __init__(self, connection: websocket.WebSocket) -> None:
        self._connection = connection
        self._ids = itertools.count(1)
        self._tab: dict[str, str] = {}
        self._frame = ""

    def call(self, method: str, **params: object) -> Any:
        sent = next(self._ids)
        self._connection.send(
            json.dumps({"id": sent, "method": method, "params": params, **self._tab})
        )
        while (reply := json.loads(self._connection.recv() or "null")) and reply.get("id") != sent:
            pass
        if not reply or "error" in reply:
            raise ConnectionError(reply["error"]["message"] if reply else "연결 끊김")
        return reply["result"]

    @contextmanager
    def tab(self) -> Iterator[None]:
        """Send calls to an offline, blank tab, which has no right to read files."""
        # A window of its own, since a tab that lies behind another is slowed down.
        made = self.call("Target.createTarget", url="about:blank", newWindow=True)
        self._frame = made["targetId"]
        self._tab = self.call("Target.attachToTarget", targetId=self._frame, flatten=True)
        self.call("Emulation.setEmulatedMedia", media="print")
        yield
        self._tab = {}
        with suppress(*FAULTS):
            self.call("Target.closeTarget", targetId=self._frame)

    def show(self, html: str) -> None:
        self.call("Page.setDocumentContent", frameId=self._frame, html=html)

    def pdf(self) -> bytes:
        printed = self.call(
            "Page.printToPDF", preferCSSPageSize=True, printBackground=True, generateTaggedPDF=True
        )
        return base64.b64decode(printed["data"])


@contextmanager
def connected(address: Address, seconds: float) -> Iterator[DevTools]:
    """A call that is not answered within `seconds` raises one of `FAULTS`."""
    try:
        # Our own socket, so that a proxy in the environment is not asked for it.
        with socket.create_connection(("127.0.0.1", address.port), _GREETING_SECONDS) as own:
            connection = websocket.create_connection(
                f"ws://127.0.0.1:{address.port}{address.path}",
                socket=own,
                suppress_origin=True,
                skip_utf8_validation=True,
            )
            own.settimeout(seconds)
            yield DevTools(connection)
    except (TimeoutError, websocket.WebSocketTimeoutException) as error:
        raise ConnectionError("응답이 없음") from error
