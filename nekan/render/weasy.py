"""Printing with WeasyPrint."""

import gc
from collections.abc import Sequence
from functools import partial
from typing import Any

import pydyf
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from nekan.processes.collector import collector_paused
from nekan.render import fonts
from nekan.render.areas import UNMARKED_CLASSES, Measured, MeasuredPage, lay_out
from nekan.render.documents import Body, Document, Printed
from nekan.render.overlay import wrapping
from nekan.render.targets.target import TEMPLATES
from nekan.render.targets.weasyprint import whole_words_in_source

_MOST_CACHED_IMAGES = 8
PIXEL = 25.4 / 96
"""In millimetres."""


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves our font and data: URIs, and nothing else."""

    def __init__(self, served: dict[str, bytes]) -> None:
        super().__init__(allowed_protocols=["data"])
        self._served = served

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url in self._served:
            return URLFetcherResponse(url, self._served[url], {"Content-Type": "font/ttf"})
        return super().fetch(url, headers)


def _body(html: str) -> str:
    return html.for_weasyprint() if isinstance(html, Body) else whole_words_in_source(html)


class Press:
    """The fonts and styles of some documents, set up once for them all."""

    def __init__(self, documents: Sequence[Document]) -> None:
        characters = set().union(*(document.characters() for document in documents))
        urls = {weight: f"font:{weight}" for weight in fonts.WEIGHTS}
        served = {url: fonts.subset(characters, weight) for weight, url in urls.items()}
        faces = "".join(fonts.font_face(weight, url) for weight, url in urls.items())
        tuning = (TEMPLATES / "targets" / "weasyprint.css").read_text("utf-8")
        self.images: dict[str, object] = {}
        self._fetcher, self._fonts = _Fetcher(served), FontConfiguration()
        self._styles = {
            style: CSS(
                string=faces + style + tuning, url_fetcher=self._fetcher, font_config=self._fonts
            )
            for style in {document.style for document in documents}
        }

    def parsed(self, document: Document) -> Any:
        html = document._replace(body=_body(document.body)).wrapped()
        return HTML(string=html, url_fetcher=self._fetcher)

    def rendered(self, html: Any, style: str) -> Any:
        sheets = [self._styles[style]]
        return html.render(font_config=self._fonts, stylesheets=sheets, cache=self.images)


def _print(press: Press, document: Document) -> Printed:
    html = press.parsed(document)
    anchors = anchor_places(html.etree_element) if document.answering else {}
    rendered = press.rendered(html, document.style)
    if not document.answering:
        return Printed(rendered.write_pdf(pdf_tags=True))
    layout, fits = lay_out(document.answering, [measured(page, anchors) for page in rendered.pages])
    marks = [wrapping(layout, number, fit) for number, fit in enumerate(fits, 1)]
    return Printed(rendered.write_pdf(finisher=partial(draw_over, marks), pdf_tags=True), layout)


def draw_over(marks: Sequence[tuple[bytes, bytes]], _: object, pdf: Any) -> None:
    """Put each page's content between its two `marks`."""
    pages = [item for item in pdf.objects if _is_page(item)]
    for page, own in zip(pages, marks, strict=True):
        before, after = (pydyf.Stream([operators], compress=True) for operators in own)
        pdf.add_object(before)
        pdf.add_object(after)
        page["Contents"] = pydyf.Array([before.reference, page["Contents"], after.reference])


def _is_page(item: object) -> bool:
    return isinstance(item, dict) and item.get("Type") == "/Page"


def anchor_places(root: Any) -> dict[str, tuple[int, str]]:
    """Give an id to each element that is to be measured, since pages tell where their ids lie."""
    anchors = {}
    for order, element in enumerate(root.iter()):
        place, classes = element.get("data-place", ""), element.get("class", "").split()
        if place or any(name in classes for name in UNMARKED_CLASSES):
            anchors[element.attrib.setdefault("id", f"nekan-{order}")] = order, place
    return anchors


def measured(page: Any, anchors: dict[str, tuple[int, str]]) -> MeasuredPage:
    elements = []
    for id in anchors.keys() & page.anchors.keys():
        left, top, right, bottom = (side * PIXEL for side in page.anchors[id])
        elements.append(Measured(*anchors[id], left, top, right - left, bottom - top))
    return MeasuredPage(page.width * PIXEL, page.height * PIXEL, elements)


def print_all(documents: Sequence[Document]) -> list[Printed]:
    press, printed = Press(documents), []
    for document in documents:
        with collector_paused():
            printed.append(_print(press, document))
            # A cached image keeps its whole first document alive.
            if len(press.images) > _MOST_CACHED_IMAGES:
                press.images.clear()
    press.images.clear()
    gc.collect()
    return printed


# CPython 3.11 keeps call frames in blocks of 16 KB, and asks the system for a block each time a call
# crosses into one. Layout recurses to and fro over those borders, which costs it 5 to 10%. A frame
# this large gets a block of 1 MB, whose other half then holds all the calls below it.
print_all.__code__ = print_all.__code__.replace(co_stacksize=70_000)
