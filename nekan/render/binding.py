"""Joining students' PDFs into one for the printer."""

import io
from collections.abc import Iterable
from pathlib import Path


def bind(sources: Iterable[Path], *, duplex: bool) -> bytes:
    """With `duplex`, a PDF of odd length gets a blank page, so two students never share a sheet."""
    import pikepdf

    with pikepdf.new() as bound:
        bound.Root.Lang = "ko"
        for source in sources:
            with pikepdf.open(source) as pdf:
                bound.pages.extend(pdf.pages)
                if duplex and len(pdf.pages) % 2:
                    *_, width, height = map(float, pdf.pages[-1].mediabox.as_list())
                    bound.add_blank_page(page_size=(width, height))
        written = io.BytesIO()
        bound.save(written)
    return written.getvalue()
