"""Documents to PDF, by WeasyPrint or else by an installed browser."""

import contextlib
import importlib
import io
import os
import warnings
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

from nekan.render.documents import Document, NoEngineError, Printed

if TYPE_CHECKING:
    from nekan.render.browser.devtools import Address


@cache
def _has_weasyprint() -> bool:
    # Without Pango the import prints an English banner before it fails.
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            importlib.import_module("weasyprint")
    except (OSError, ImportError):
        return False
    return True


def engine() -> Literal["weasyprint", "browser"] | None:
    """What makes PDFs on this machine, if anything does."""
    if os.environ.get("NEKAN_PDF") != "browser" and _has_weasyprint():
        return "weasyprint"
    from nekan.render.browser.launching import find_browsers

    return "browser" if find_browsers() else None


def warm_up() -> None:
    """Load what printing needs. Nothing is laid out, since Pango's threads would not survive a fork."""
    from nekan.render import fonts, templating

    for module in ("pikepdf", "segno"):
        importlib.import_module(module)
    for weight in fonts.WEIGHTS:
        fonts.subset("", weight)
    templating.compile_bundled("browser")
    if engine() == "weasyprint":
        importlib.import_module("nekan.render.weasy")
        templating.compile_bundled("weasyprint")


@contextlib.contextmanager
def shared_browser() -> "Iterator[Address | None]":
    """One browser for all of a job's workers, or None if WeasyPrint prints. May raise `NoEngineError`.

    Starting one is slow, and on Windows each start can count as a wrong password for the account.
    """
    if engine() == "weasyprint":
        yield None
        return
    from nekan.processes.holding import held_apart
    from nekan.render.browser.launching import started

    with held_apart(started) as address:
        yield address


def print_documents(
    documents: Sequence[Document], browser: "Address | None" = None
) -> list[Printed]:
    """A tagged PDF for each. Fonts, styles and the browser are set up once for them all."""
    if not browser and engine() == "weasyprint":
        from nekan.render.weasy import print_all

        return print_all(documents)
    from nekan.render.browser.printing import printer

    with printer(browser) as print_one:
        return [print_one(document) for document in documents]


def to_pdfs(documents: Sequence[Document]) -> list[bytes]:
    return [printed.pdf for printed in print_documents(documents)]


def to_pdf(document: Document) -> bytes:
    return to_pdfs([document])[0]


def page_counts(documents: Sequence[Document]) -> list[int]:
    """How many pages each prints on. Empty where nothing can make PDFs."""
    import pikepdf

    counts = []
    with contextlib.suppress(NoEngineError):
        for data in to_pdfs(documents):
            with pikepdf.open(io.BytesIO(data)) as pdf:
                counts.append(len(pdf.pages))
    return counts


def page_count(document: Document) -> int | None:
    return next(iter(page_counts([document])), None)
