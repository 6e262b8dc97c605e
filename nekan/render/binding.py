"""Joining students' PDFs into one for the printer."""

import hashlib
import io
from collections.abc import Iterable
from pathlib import Path
from typing import Any

# A smaller image, such as a QR code, is a student's own or not worth sharing.
_FEWEST_SHARED_BYTES = 4000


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
        images: dict[bytes, Any] = {}
        for page in bound.pages:
            _share_images(page.obj, images, set())
        written = io.BytesIO()
        bound.save(written)
    return written.getvalue()


def _share_images(holder: Any, images: dict[bytes, Any], seen: set[tuple[int, int]]) -> None:
    """Every student's file has its own copy of a picture. Point them all at the first."""
    objects = holder.get("/Resources", {}).get("/XObject", {})
    for name, found in list(objects.items()):
        if found.get("/Subtype") == "/Form" and found.objgen not in seen:
            _share_images(found, images, seen | {found.objgen})
        elif found.get("/Subtype") == "/Image" and "/SMask" not in found:
            data = found.read_raw_bytes()
            if len(data) >= _FEWEST_SHARED_BYTES:
                shape = f"{found.Width} {found.Height}".encode()
                objects[name] = images.setdefault(hashlib.sha256(shape + data).digest(), found)
