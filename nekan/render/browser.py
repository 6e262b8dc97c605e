"""Printing with an installed Edge, Chrome or Chromium, where WeasyPrint has no Pango.

One headless browser prints a whole batch, driven through the DevTools protocol.
"""

import base64
import io
import itertools
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import websocket

from nekan.model.errors import InputError
from nekan.render.areas import MM, UNMARKED_CLASSES, Answering, Measured, MeasuredPage, lay_out
from nekan.render.documents import Document, Printed
from nekan.render.overlay import wrapping

_COMMANDS = (
    *("msedge", "microsoft-edge", "chrome", "google-chrome", "google-chrome-stable"),
    *("chromium", "chromium-browser"),
)
_WINDOWS_ROOTS = ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA")
_WINDOWS_PROGRAMS = (
    "Microsoft/Edge/Application/msedge.exe",
    "Google/Chrome/Application/chrome.exe",
)
_MAC_PROGRAMS = ("Google Chrome", "Microsoft Edge", "Chromium")
_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--disable-extensions"),
    *("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-port=0"),
)
_PATIENCE_SECONDS = 60
_LOADED = "Promise.all([...document.fonts, ...document.images].map(x => (x.load ?? x.decode).call(x).catch(() => 0)))"
_LINK = "nekan:element/"
# The link reaches to the outside of the border. The bubbles that HTML shows are drawn anew.
_LINK_PLACES = """(selector, address) => [...document.querySelectorAll(selector)].map((element, order) => {
  const style = getComputedStyle(element), link = document.createElement("a");
  if (style.position === "static") element.style.position = "relative";
  const borders = ["Top", "Right", "Bottom", "Left"].map(side => "-" + style[`border${side}Width`]);
  link.style = `all: initial; position: absolute; inset: ${borders.join(" ")}`;
  link.href = address + order;
  link.ariaHidden = true;
  if (element.dataset.place?.startsWith("nekan:bubbles/")) element.replaceChildren();
  element.append(link);
  return element.dataset.place ?? "";
})"""


def find_browser() -> str | None:
    """`NEKAN_BROWSER` if it is set, or else the first that is on the path or in a usual place."""
    if chosen := os.environ.get("NEKAN_BROWSER"):
        return shutil.which(chosen.strip('"'))
    places = [
        Path(os.environ[root], program)
        for program in _WINDOWS_PROGRAMS
        for root in _WINDOWS_ROOTS
        if root in os.environ
    ] + [
        Path(os.path.expanduser(root), f"{name}.app", "Contents", "MacOS", name)  # noqa: PTH111
        for name in _MAC_PROGRAMS
        for root in ("/Applications", "~/Applications")
    ]
    return next(filter(None, map(shutil.which, [*_COMMANDS, *map(str, places)])), None)


class _DevTools:
    def __init__(self, connection: websocket.WebSocket) -> None:
        self._connection = connection
        self._ids = itertools.count(1)
        self._tab: dict[str, str] = {}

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

    def open_tab(self) -> str:
        """An offline, blank tab, which has no right to read files. Gives its frame's id."""
        target: str = self.call("Target.createTarget", url="about:blank")["targetId"]
        self._tab = self.call("Target.attachToTarget", targetId=target, flatten=True)
        self.call("Emulation.setEmulatedMedia", media="print")
        return target

    def close_browser(self) -> None:
        self._tab = {}
        self.call("Browser.close")


def _address(profile: Path, process: "subprocess.Popen[bytes]") -> tuple[int, str]:
    """The port and path that the browser writes into its profile once it listens."""
    end = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < end and not process.poll():
        with suppress(OSError, ValueError):
            port, path = (profile / "DevToolsActivePort").read_text().split()
            return int(port), path
        time.sleep(0.02)
    raise ConnectionError("시작되지 않음")


@contextmanager
def _running(program: str) -> Iterator[_DevTools]:
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with tempfile.TemporaryDirectory(prefix="nekan-", ignore_cleanup_errors=True) as profile:
        process = subprocess.Popen(
            [
                program,
                *_FLAGS,
                *(["--no-sandbox"] if as_root else []),
                f"--user-data-dir={profile}",
            ],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            port, path = _address(Path(profile), process)
            # Our own socket, so that a proxy in the environment is not asked for it.
            connection = websocket.create_connection(
                f"ws://127.0.0.1:{port}{path}",
                socket=socket.create_connection(("127.0.0.1", port), _PATIENCE_SECONDS),
                suppress_origin=True,
                skip_utf8_validation=True,
            )
            with closing(connection):
                tools = _DevTools(connection)
                yield tools
                with suppress(OSError, websocket.WebSocketException, subprocess.TimeoutExpired):
                    tools.close_browser()
                    process.wait(5)
        finally:
            process.kill()
            process.wait()


def _print(tools: _DevTools, frame: str, document: Document) -> Printed:
    tools.call("Page.setDocumentContent", frameId=frame, html=document.html())
    tools.call("Runtime.evaluate", expression=_LOADED, awaitPromise=True)
    places = _link_places(tools) if document.answering else []
    printed = tools.call(
        "Page.printToPDF", preferCSSPageSize=True, printBackground=True, generateTaggedPDF=True
    )
    data = base64.b64decode(printed["data"])
    return _drawn_over(data, document.answering, places) if document.answering else Printed(data)


def _link_places(tools: _DevTools) -> list[str]:
    """Cover each element that is to be measured with a link, since a PDF tells where its links lie.

    Gives each one's `data-place`.
    """
    selector = ",".join(["[data-place]", *(f".{name}" for name in UNMARKED_CLASSES)])
    script = f"({_LINK_PLACES})({json.dumps(selector)}, {json.dumps(_LINK)})"
    return list(
        tools.call("Runtime.evaluate", expression=script, returnByValue=True)["result"]["value"]
    )


def _drawn_over(data: bytes, answering: Answering, places: Sequence[str]) -> Printed:
    import pikepdf

    with pikepdf.open(io.BytesIO(data)) as pdf:
        layout, fits = lay_out(answering, [_take_links(page, places) for page in pdf.pages])
        for number, (page, fit) in enumerate(zip(pdf.pages, fits, strict=True), 1):
            before, after = wrapping(layout, number, fit)
            page.contents_add(before, prepend=True)
            page.contents_add(after)
        written = io.BytesIO()
        pdf.save(written, deterministic_id=True)
    return Printed(written.getvalue(), layout)


def _take_links(page: Any, places: Sequence[str]) -> MeasuredPage:
    """Measure our links on this page, and remove them."""
    *_, width, height = (float(side) / MM for side in page.mediabox)
    elements, others = [], []
    for link in page.get("/Annots", ()):
        address = str(link.get("/A", {}).get("/URI", ""))
        if address.startswith(_LINK):
            order = int(address.removeprefix(_LINK))
            left, bottom, right, top = (float(side) / MM for side in link.Rect)
            size = right - left, top - bottom
            elements.append(Measured(order, places[order], left, height - top, *size))
        else:
            others.append(link)
    page.Annots = others
    return MeasuredPage(width, height, elements)


def print_all(documents: Sequence[Document]) -> list[Printed]:
    with printer() as print_one:
        return [print_one(document) for document in documents]


@contextmanager
def printer() -> Iterator[Callable[[Document], Printed]]:
    """A browser that stays open, to print one document after another."""
    program = find_browser() or ""
    try:
        with _running(program) as tools:
            yield partial(_print, tools, tools.open_tab())
    except (OSError, websocket.WebSocketException) as error:
        raise InputError(
            f"브라우저로 PDF를 만들지 못했습니다 ({error}).",
            "환경 변수 NEKAN_BROWSER로 다른 브라우저를 지정하거나, HTML로 만든 뒤 인쇄하세요.",
            program,
            code="browser_failed",
        ) from error
