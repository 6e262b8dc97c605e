"""A document as a PDF from a browser's tab, with its answers measured."""

import io
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Any

from nekan.model.errors import InputError
from nekan.render.areas import MM, UNMARKED_CLASSES, Answering, Measured, MeasuredPage, lay_out
from nekan.render.browser.devtools import FAULTS, Address, DevTools, connected
from nekan.render.browser.launching import started
from nekan.render.documents import Document, Printed
from nekan.render.overlay import wrapping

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


def _print(tools: DevTools, document: Document) -> Printed:
    tools.show(document.html())
    tools.call("Runtime.evaluate", expression=_LOADED, awaitPromise=True)
    places = _link_places(tools) if document.answering else []
    data = tools.pdf()
    return _drawn_over(data, document.answering, places) if document.answering else Printed(data)


def _link_places(tools: DevTools) -> list[str]:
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


@contextmanager
def printer(running: Address | None = None) -> Iterator[Callable[[Document], Printed]]:
    """A tab to print one document after another, in the `running` browser or in one of its own."""
    with nullcontext(running) if running else started() as address:
        try:
            with connected(address, _PATIENCE_SECONDS) as tools, tools.tab():
                yield partial(_print, tools)
        except FAULTS as error:
            raise InputError(
                f"브라우저가 PDF를 만들다가 멈추었습니다 ({error}).",
                "다시 해 보세요.",
                address.program,
                code="browser_stopped",
            ) from error
