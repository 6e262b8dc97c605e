"""Shapes as PDF pages.

They are drawn, not typeset from HTML: every bubble must land exactly where the reader looks for it.
"""

import io
import re
import threading
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache

import segno
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from nekan.model.blocks import Label, Rect
from nekan.render import fonts
from nekan.render.page_marks import BUBBLE_GREY, BUBBLE_HEIGHT, BUBBLE_LINE, BUBBLE_WIDTH
from nekan.scan import tiles
from nekan.scan.layout import CODE_SIZE, HEIGHT, WIDTH
from nekan.scan.tiles import Bubble, TileShape

# Documents share a font's file, and ReportLab reads from it while it saves one.
_SAVING = threading.Lock()

# Streams stay binary. As ASCII they are a quarter larger.
rl_config.useA85 = 0


class PdfWriter:
    """Units are millimetres from the top left of the page. The same drawing gives the same bytes."""

    def __init__(self, title: str, stamp: str) -> None:
        self._file = io.BytesIO()
        self._canvas = Canvas(
            self._file,
            (WIDTH * mm, HEIGHT * mm),
            invariant=True,
            initialFontName=_font(400),  # type: ignore[arg-type]  # The stubs call it a number.
            lang="ko",
        )
        self._canvas.setTitle(title)
        self._canvas.setKeywords(stamp)
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._forms: dict[object, str] = {}
        self._bubbles: dict[str, str] = {}

    def draw(self, shapes: Iterable[TileShape], x: float = 0, y: float = 0) -> None:
        with self._moved(x, y, mm):
            for shape in shapes:
                if isinstance(shape, Rect):
                    self._rectangle(shape)
                elif isinstance(shape, Label):
                    self._text(shape, 0)
                else:
                    self._bubble(shape)

    def draw_shared(
        self, key: object, shapes: Iterable[TileShape], x: float = 0, y: float = 0
    ) -> None:
        """The file holds these shapes once, however many pages draw them under this key."""
        if key not in self._forms:
            self._forms[key] = str(len(self._forms))
            self._canvas.beginForm(self._forms[key])
            self.draw(shapes, x, y)
            self._canvas.endForm()
        self._canvas.doForm(self._forms[key])

    def draw_code(self, text: str, x: float, y: float) -> None:
        # Choosing a mask is most of the work of encoding, and the text is a hash: any one serves.
        rows = segno.make_qr(text, error="q", mask=2).matrix
        # One rectangle for each run of dark modules. A call to ReportLab for each is far slower.
        runs = "".join(
            f"{run.start()} {row} {len(run[0])} 1 re "
            for row, modules in enumerate(rows)
            for run in re.finditer(b"\x01+", modules)
        )
        with self._moved(x, y, mm * CODE_SIZE / len(rows)):
            self._canvas.addLiteral(f"{runs}f")

    def end_page(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes | None:
        """The file, if it has a page."""
        if self._canvas.getPageNumber() == 1:
            return None
        with _SAVING:
            self._canvas.save()
        return self._file.getvalue()

    @contextmanager
    def _moved(self, x: float, y: float, unit: float) -> Iterator[None]:
        """Within it, (x, y) is the origin, y points down and 1 is `unit` points."""
        self._canvas.saveState()
        self._canvas.transform(unit, 0, 0, -unit, x * mm, (HEIGHT - y) * mm)
        yield
        self._canvas.restoreState()

    def _rectangle(self, box: Rect) -> None:
        if box.fill != "none":
            self._canvas.setFillGray(tiles.FILL_GREYS[box.fill])
        self._canvas.setStrokeGray(0)
        self._canvas.setLineWidth(tiles.LINE_WIDTHS[box.stroke])
        self._canvas.rect(
            box.x, box.y, box.width, box.height, box.stroke != "none", box.fill != "none"
        )

    def _bubble(self, bubble: Bubble) -> None:
        """A class has tens of thousands, so each label's bubble is drawn once and then repeated."""
        self._canvas.addLiteral(f"q 1 0 0 1 {bubble.x:.2f} {bubble.y:.2f} cm")
        if bubble.label in self._bubbles:
            self._canvas.addLiteral(self._bubbles[bubble.label])
        else:
            start = len(self._canvas.getCurrentPageContent())
            across, down = BUBBLE_WIDTH / 2, BUBBLE_HEIGHT / 2
            self._canvas.setStrokeGray(BUBBLE_GREY)
            self._canvas.setLineWidth(BUBBLE_LINE)
            self._canvas.ellipse(-across, -down, across, down)
            self._text(tiles.inner_label(bubble._replace(x=0, y=0)), BUBBLE_GREY)
            self._bubbles[bubble.label] = self._canvas.getCurrentPageContent()[start:]
        self._canvas.addLiteral("Q")

    def _text(self, label: Label, grey: float) -> None:
        text = unicodedata.normalize("NFC", label.text)
        # A character that the font lacks leaves a gap, where it can be written by hand.
        gaps = dict.fromkeys(map(ord, fonts.lacking(text)), "\N{IDEOGRAPHIC SPACE}")
        text = "".join(c if c.isprintable() else " " for c in text).translate(gaps)
        left = label.x - fonts.width(text) * label.size * fonts.SHARE_BEFORE_ANCHOR[label.anchor]
        line = self._canvas.beginText()
        line.setFont(_font(700 if label.bold else 400), label.size)
        line.setFillGray(grey)
        line.setTextTransform(1, 0, 0, -1, left, label.y + fonts.BASELINE * label.size)
        line.textOut(text)
        self._canvas.drawText(line)


@cache
def _font(weight: int) -> str:
    file = fonts.font_file(weight)
    registerFont(TTFont(file.stem, str(file), asciiReadable=False))
    return file.stem
