"""Printing with WeasyPrint."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import pydyf
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from nekan.render import fonts
from nekan.render.areas import UNMARKED_CLASSES, Answering, Measured, MeasuredPage, lay_out
from nekan.render.documents import Body, Document, Printed
from nekan.render.overlay import wrapping
from nekan.render.targets.target import TEMPLATES
from nekan.render.targets.weasyprint import whole_words_in_source

_MOST_CACHED_IMAGES = 8
_PIXEL = 25.4 / 96


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves our font and data: URIs, and nothing else."""

    def __init__(self, served: dict[str, bytes]) -> None:
        super().__init__(allowed_protocols=["data"])
        self._served = served

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url in self._served:
            return URLFetcherResponse(url, self._served[url], {"Content-Type": "font/ttf"})
        return super().fetch(url, headers)


@contextmanager
def _collector_paused() -> Iterator[None]:
    # Layout makes a great many objects and frees few, so collecting meanwhile is wasted.
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _body(html: str) -> str:
    return html.for_weasyprint() if isinstance(html, Body) else whole_words_in_source(html)


def _print(html: Any, answering: Answering | None, font_config: Any, **options: Any) -> Printed:
    if not answering:
        return Printed(html.write_pdf(font_config=font_config, **options))
    anchors = _anchor_places(html.etree_element)
    rendered = html.render(font_config=font_config, **options)
    layout, fits = lay_out(answering, [_measured(page, anchors) for page in rendered.pages])

    def draw_over(_: object, pdf: Any) -> None:
        pages = [item for item in pdf.objects if _is_page(item)]
        for number, (page, fit) in enumerate(zip(pages, fits, strict=True), 1):
            before, after = (
                pydyf.Stream([s], compress=True) for s in wrapping(layout, number, fit)
            )
            pdf.add_object(before)
            pdf.add_object(after)
            page["Contents"] = pydyf.Array([before.reference, page["Contents"], after.reference])

    return Printed(rendered.write_pdf(finisher=draw_over, **options), layout)


def _is_page(item: object) -> bool:
    return isinstance(item, dict) and item.get("Type") == "/Page"


def _anchor_places(root: Any) -> dict[str, tuple[int, str]]:
    """Give an id to each element that is to be measured, since pages tell where their ids lie."""
    anchors = {}
    for order, element in enumerate(root.iter()):
        place, classes = element.get("data-place", ""), element.get("class", "").split()
        if place or any(name in classes for name in UNMARKED_CLASSES):
            anchors[element.attrib.setdefault("id", f"nekan-{order}")] = order, place
    return anchors


def _measured(page: Any, anchors: dict[str, tuple[int, str]]) -> MeasuredPage:
    elements = []
    for id in anchors.keys() & page.anchors.keys():
        left, top, right, bottom = (side * _PIXEL for side in page.anchors[id])
        elements.append(Measured(*anchors[id], left, top, right - left, bottom - top))
    return MeasuredPage(page.width * _PIXEL, page.height * _PIXEL, elements)


def print_all(documents: Sequence[Document]) -> list[Printed]:
    characters = set().union(*(document.characters() for document in documents))
    urls = {weight: f"font:{weight}" for weight in fonts.WEIGHTS}
    served = {url: fonts.subset(characters, weight) for weight, url in urls.items()}
    fetcher = _Fetcher(served)
    faces = "".join(fonts.font_face(weight, url) for weight, url in urls.items())
    tuning = (TEMPLATES / "targets" / "weasyprint.css").read_text("utf-8")
    font_config = FontConfiguration()
    styles = {
        style: CSS(string=faces + style + tuning, url_fetcher=fetcher, font_config=font_config)
        for style in {document.style for document in documents}
    }
    images: dict[str, object] = {}
    printed = []
    for document in documents:
        html = document._replace(body=_body(document.body)).wrapped()
        with _collector_paused():
            printed.append(
                _print(
                    HTML(string=html, url_fetcher=fetcher),
                    document.answering,
                    font_config,
                    stylesheets=[styles[document.style]],
                    cache=images,
                    pdf_tags=True,
                )
            )
            # A cached image keeps its whole first document alive.
            if len(images) > _MOST_CACHED_IMAGES:
                images.clear()
    images.clear()
    gc.collect()
    return printed
