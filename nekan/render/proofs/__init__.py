"""Pictures of a worksheet's pages as they will be printed, made quickly enough to follow typing."""

import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from msgspec import Struct

from nekan.model.layouts import Layout
from nekan.render import pdf
from nekan.render.documents import Document, NoEngineError

_DOTS_AN_INCH = 144
_JPEG_QUALITY = 88


class Spot(Struct, frozen=True):
    """Where a part is: its page, and how far down it, from 0 to 1."""

    page: int
    down: float


class Pages(NamedTuple):
    """`pdf` holds the pages at `indexes`, of the whole that `layout` describes.

    Unless it `is_exact`, the questions on other pages were taken to be as high as they last were.
    """

    layout: Layout
    indexes: list[int]
    pdf: bytes
    is_exact: bool = True
    stems: Mapping[str, Spot] = {}

    def spots(self) -> dict[str, Spot]:
        """By part number: its place to answer in, or its stem if it is answered on another sheet."""
        return dict(self.stems) | {
            area.number: Spot(index, area.y / page.height)
            for index, page in enumerate(self.layout.pages)
            for area in page.areas
        }


class Proof(Protocol):
    def pages(self, wanted: Sequence[int], *, exact: bool) -> Pages:
        """The `wanted` pages, as far as there are any. Counting starts at 0."""


def proof_of(worksheet: Document) -> Proof | None:
    """None where nothing can make PDFs."""
    match pdf.engine():
        case "weasyprint":
            from nekan.render.proofs.weasy import WeasyProof

            return WeasyProof(worksheet)
        case "browser":
            from nekan.render.proofs.browser import BrowserProof

            with suppress(NoEngineError):
                return BrowserProof(worksheet)
    return None


def pictures(pages: Pages, wanted: Sequence[int]) -> dict[int, bytes]:
    """A JPEG of each, by its index. PNG would take three times as long."""
    import pypdfium2

    found = {}
    with pypdfium2.PdfDocument(pages.pdf) as document:
        for index, page in zip(pages.indexes, document, strict=False):
            if index in wanted:
                picture, written = page.render(_DOTS_AN_INCH / 72), io.BytesIO()
                picture.to_pil().save(written, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
                found[index] = written.getvalue()
    return found
