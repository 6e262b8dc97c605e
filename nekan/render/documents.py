"""A page that is ready to become a self-contained HTML file or a PDF."""

import string
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, Self

from markupsafe import escape

from nekan.model.errors import InputError
from nekan.model.layouts import Layout
from nekan.render import fonts
from nekan.render.areas import Answering
from nekan.render.page_margins import Margins

_ASCII = bytes(range(128))
_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
    "base-uri 'none'; form-action 'none'"
)
# Without the padding, Chromium prints a border on the right margin half clipped.
_IN_BROWSERS = (
    "html{word-break:keep-all;overflow-wrap:break-word;print-color-adjust:exact}"
    "@media print{html{padding-right:1px}}\n"
)


def _beyond_ascii(text: str) -> str:
    """Most of a page is ASCII, which is quicker to drop as bytes and add back whole."""
    return text.encode(errors="ignore").translate(None, _ASCII).decode()


@lru_cache(maxsize=16)
def _always_with(style: str) -> frozenset[str]:
    return frozenset(_beyond_ascii(style) + string.printable + "\xa0\u2002\u2003•")


@lru_cache(maxsize=16)
def _css(style: str, screen_style: str) -> str:
    return f"{_IN_BROWSERS}{style}\n@media screen{{{screen_style}}}".replace("</", "<\\/")


class Body(str):
    """HTML that our templates made for a browser, and can make again for WeasyPrint."""

    for_weasyprint: Callable[[], str]

    def __new__(cls, html: str, for_weasyprint: Callable[[], str]) -> Self:
        body = super().__new__(cls, html)
        body.for_weasyprint = for_weasyprint
        return body

    def __getnewargs__(self) -> tuple[str, Callable[[], str]]:  # type: ignore[override]
        return str(self), self.for_weasyprint


class NoEngineError(InputError):
    """Nothing on this machine will make PDFs."""


class Printed(NamedTuple):
    """A document's PDF and, if it is a worksheet, where its answers lie."""

    pdf: bytes
    layout: Layout | None = None


class Document(NamedTuple):
    """`title` is text and `body` is HTML. `style` is CSS for every medium, which a batch of PDFs
    parses once, and `screen_style` is CSS that only a browser's window needs.

    The CSS names the bundled font as `Nekan`. With `answering`, its PDF is made to be scanned.
    `margins` are what the body's own style prints there.
    """

    title: str
    body: str
    style: str = ""
    screen_style: str = ""
    answering: Answering | None = None
    margins: Margins | None = None

    def characters(self) -> set[str]:
        """All that may be printed, including entities such as `&emsp;` and the page numbers."""
        return {*_beyond_ascii(self.title + self.body), *_always_with(self.style)}

    def html(self) -> str:
        """One file that needs nothing else, and is not allowed to load anything else."""
        css = _css(self.style, self.screen_style)
        return self.wrapped(
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
            '<meta name="viewport" content="width=device-width,initial-scale=1">'
            f"<style>{css}</style>\n<style>{fonts.embedded(self.characters())}</style>"
        )

    def wrapped(self, head: str = "") -> str:
        # Written here and not in a template, so that no override can come before the policy.
        return (
            '<!doctype html>\n<html lang="ko"><head><meta charset="utf-8">'
            f"<title>{escape(self.title)}</title>{head}</head>\n<body>{self.body}</body></html>\n"
        )
