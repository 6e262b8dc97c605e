"""Many documents as one HTML file, for a teacher to print from a browser where we cannot."""

from collections.abc import Sequence

from markupsafe import escape

from nekan.render.documents import Document
from nekan.render.page_margins import named_pages_style

_HOW_TO_PRINT = "Edge나 Chrome에서 Ctrl+P를 눌러 인쇄하세요. 여백과 배율은 기본값으로 두고, 머리글과 바닥글은 끕니다."
_ON_BOTH_SIDES = "학생마다 새 장에서 시작하도록 빈 쪽을 넣었으니 양면으로 인쇄하세요."
_NO_SCANS = "이 학습지는 스캔해서 채점할 수 없습니다."
_SHOWN_NOTE = "이 안내는 인쇄되지 않습니다."

# A fixed element is drawn on every page of the file, so one copy serves all the documents.
_PRINT = """
@media print {
  .how-to-print, .text-area, .document ~ .document .column-rule { display: none }
}
.document { display: flow-root }
.document + .document { break-before: page }
"""
# Chromium takes `break-before: right` for a plain break. In print 100vh is one page, so a document
# of an odd number of pages is stretched into the middle of one more. A page may be up to a pixel
# higher than 100vh, and columns fill it to the last.
_DUPLEX = """
@media print {
  .document { height: calc-size(auto, max(size, round(up, size, 200vh + 2px) - 50vh)) }
}
.document + .document { break-before: right }
"""
_SCREEN = """
.how-to-print { margin-bottom: 2em; padding: .8em 1em; background: #fdf4e3 }
.document + .document { margin-top: 3em; padding-top: 3em; border-top: 3px dashed #888 }
"""


def joined(title: str, documents: Sequence[Document], *, duplex: bool) -> Document:
    """They must share one style. With `duplex`, two documents never share a leaf."""
    first = documents[0]
    advice = [_HOW_TO_PRINT]
    if duplex:
        advice.append(_ON_BOTH_SIDES)
    if first.answering:
        advice.append(_NO_SCANS)
    bodies = [f'<p class="how-to-print">{escape(" ".join([*advice, _SHOWN_NOTE]))}</p>']
    named = {f"document-{number}": document for number, document in enumerate(documents)}
    bodies += [
        f'<div class="document" style="page:{name}">{document.body}</div>'
        for name, document in named.items()
    ]
    margins = {name: document.margins for name, document in named.items() if document.margins}
    bodies.append(f"<style>{named_pages_style(margins)}</style>")
    style = first.style + _PRINT + (_DUPLEX if duplex else "")
    return Document(title, "\n".join(bodies), style, first.screen_style + _SCREEN)
