"""Documents to PDF, by WeasyPrint or else by an installed browser."""

import contextlib
import importlib
import io
import os
import warnings
from collections.abc import Sequence
from functools import cache
from typing import Literal

from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.render.documents import Document, Printed

_HOW_TO_GET_PDFS = (
    "Edge나 Chrome을 설치한 뒤 다시 해 보세요. 이미 있다면 환경 변수 NEKAN_BROWSER에 그 실행 파일의 "
    "경로를 넣으세요. HTML 파일을 브라우저로 열어 인쇄해도 됩니다."
)
NO_ENGINE = Notice(
    "no_pdf_engine", f"PDF를 만들 프로그램을 찾지 못해 HTML로 만들었습니다. {_HOW_TO_GET_PDFS}"
)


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
    from nekan.render.browser import find_browser

    return "browser" if find_browser() else None


def print_documents(documents: Sequence[Document]) -> list[Printed]:
    """A tagged PDF for each. Fonts, styles and the browser are set up once for them all."""
    match engine():
        case "weasyprint":
            from nekan.render.weasy import print_all
        case "browser":
            from nekan.render.browser import print_all
        case _:
            raise InputError("PDF를 만들 프로그램을 찾지 못했습니다.", _HOW_TO_GET_PDFS)
    return print_all(documents)


def to_pdfs(documents: Sequence[Document]) -> list[bytes]:
    return [printed.pdf for printed in print_documents(documents)]


def to_pdf(document: Document) -> bytes:
    return to_pdfs([document])[0]


def page_count(document: Document) -> int | None:
    """How many pages it prints on, or `None` where nothing can make PDFs."""
    import pikepdf

    if not engine():
        return None
    with pikepdf.open(io.BytesIO(to_pdf(document))) as pdf:
        return len(pdf.pages)
