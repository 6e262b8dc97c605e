"""Printing with WeasyPrint."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from nekan.render import fonts
from nekan.render.documents import Body, Document
from nekan.render.targets.target import TEMPLATES
from nekan.render.targets.weasyprint import whole_words_in_source

_MOST_CACHED_IMAGES = 8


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


def print_all(documents: Sequence[Document]) -> list[bytes]:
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
                HTML(string=html, url_fetcher=fetcher).write_pdf(
                    stylesheets=[styles[document.style]],
                    font_config=font_config,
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
