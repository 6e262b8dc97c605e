"""Shapes as PDF pages.

They are written directly, not typeset from HTML: every bubble must land exactly where the reader
looks for it, whichever engine a machine has, and pages can then share what they have in common.
"""

import io
import unicodedata
from collections.abc import Iterable, Sequence

import pikepdf
import segno
import uharfbuzz as hb
from pikepdf import Dictionary, Name

from nekan.model.blocks import Label, Rect
from nekan.render import fonts
from nekan.scan import pen
from nekan.scan.layout import CODE_SIZE, HEIGHT, WIDTH
from nekan.scan.tiles import BUBBLE_HEIGHT, BUBBLE_WIDTH, Bubble, Shape

_POINTS = 72 / 25.4
# A cubic Bézier curve follows a quarter circle when its handles have this length.
_HANDLE = 0.5523
_SHIFT = {"start": 0, "middle": 0.5, "end": 1}


class Canvas:
    """A page is a list of layers, and a layer is stored once however many pages show it."""

    def __init__(self, title: str, stamp: str) -> None:
        self._pdf = pikepdf.new()
        self._pdf.Root.Lang = "ko"
        self._pdf.docinfo.Title = title
        self._pdf.docinfo.Keywords = stamp
        self._pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
        self._fonts = self._pdf.make_indirect(Dictionary())
        self._numbers: dict[int, dict[str, int]] = {weight: {} for weight in fonts.WEIGHTS}

    @property
    def has_pages(self) -> bool:
        return len(self._pdf.pages) > 0

    def layer(self, shapes: Iterable[Shape], x: float = 0, y: float = 0) -> pikepdf.Object:
        return self._stream("\n".join(map(self._draw, shapes)), x, y)

    def code_layer(self, text: str, x: float, y: float) -> pikepdf.Object:
        # Choosing a mask is most of the work of encoding, and the text is a hash: any one serves.
        rows = segno.make_qr(text, error="q", mask=2).matrix
        size = CODE_SIZE / len(rows)
        modules = "".join(
            f"{column} {row} 1 1 re "
            for row, cells in enumerate(rows)
            for column, is_dark in enumerate(cells)
            if is_dark
        )
        return self._stream(f"{size:.4f} 0 0 {size:.4f} 0 0 cm 0 g {modules}f", x, y)

    def add_page(self, layers: Sequence[pikepdf.Object] = ()) -> None:
        page = self._pdf.add_blank_page(page_size=(WIDTH * _POINTS, HEIGHT * _POINTS))
        if layers:
            page.Contents = pikepdf.Array(layers)
            page.Resources = Dictionary(Font=self._fonts)

    def finish(self) -> bytes:
        for weight, numbers in self._numbers.items():
            self._fonts[f"/F{weight}"] = self._font(weight, list(numbers))
        file = io.BytesIO()
        self._pdf.save(file, deterministic_id=True)
        return file.getvalue()

    def _stream(self, drawing: str, x: float, y: float) -> pikepdf.Object:
        """Within it, units are millimetres from (x, y), and y points down."""
        origin = f"{x * _POINTS:.3f} {(HEIGHT - y) * _POINTS:.3f}"
        text = f"q {_POINTS:.5f} 0 0 {-_POINTS:.5f} {origin} cm\n{drawing}\nQ\n"
        return self._pdf.make_stream(text.encode())

    def _draw(self, shape: Shape) -> str:
        if isinstance(shape, Rect):
            return _rectangle(shape)
        if isinstance(shape, Label):
            return self._text(shape, 0)
        return _oval(shape) + self._text(pen.inner_label(shape), pen.BUBBLE_GREY)

    def _text(self, label: Label, grey: float) -> str:
        text = " ".join(unicodedata.normalize("NFC", label.text).split("\n"))
        if not text:
            return ""
        weight = 700 if label.bold else 400
        numbers = self._numbers[weight]
        shown = "".join(f"{numbers.setdefault(c, len(numbers) + 1):04X}" for c in text)
        x = label.x - fonts.width(text) * label.size * _SHIFT[label.anchor]
        place = f"{label.size:.2f} 0 0 {-label.size:.2f} {x:.2f} {label.y + pen.BASELINE * label.size:.2f}"
        return f"BT {grey} g /F{weight} 1 Tf {place} Tm <{shown}> Tj ET"

    def _font(self, weight: int, characters: list[str]) -> pikepdf.Object:
        """A composite font whose character n is `characters[n - 1]` (ISO 32000-1, 9.7)."""
        data = fonts.subset([" ", *characters], weight)
        font = hb.Font(hb.Face(data))
        # A character that the font lacks leaves a gap, where it can be written by hand.
        gap = font.get_nominal_glyph(ord(" "))
        glyphs = [font.get_nominal_glyph(ord(character)) or gap for character in characters]
        name = Name(f"/NEKANS+NotoSansKR-{fonts.WEIGHTS[weight]}")
        descriptor = Dictionary(
            Type=Name.FontDescriptor, FontName=name, Flags=4, FontBBox=[-1000, -1050, 2930, 1810],
            ItalicAngle=0, Ascent=880, Descent=-120, CapHeight=733, StemV=80,
            FontFile2=self._pdf.make_stream(data, Length1=len(data)),
        )  # fmt: skip
        glyph_font = Dictionary(
            Type=Name.Font,
            Subtype=Name.CIDFontType2,
            BaseFont=name,
            CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
            FontDescriptor=self._pdf.make_indirect(descriptor),
            W=[1, [round(1000 * fonts.width(character, weight)) for character in characters]],
            CIDToGIDMap=self._pdf.make_stream(b"".join(g.to_bytes(2) for g in [0, *glyphs])),
        )
        composite = Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=name,
            Encoding=Name("/Identity-H"),
            DescendantFonts=[self._pdf.make_indirect(glyph_font)],
            ToUnicode=self._pdf.make_stream(_to_unicode(characters)),
        )
        return self._pdf.make_indirect(composite)


def _rectangle(box: Rect) -> str:
    path = f"{box.x:.2f} {box.y:.2f} {box.width:.2f} {box.height:.2f} re"
    fill = f"{pen.FILL_GREYS[box.fill]} g {path} f " if box.fill != "none" else ""
    return fill + (f"0 G {pen.LINE_WIDTHS[box.stroke]} w {path} S" if box.stroke != "none" else "")


def _oval(bubble: Bubble) -> str:
    def point(across: float, down: float) -> str:
        x, y = bubble.x + across * BUBBLE_WIDTH / 2, bubble.y + down * BUBBLE_HEIGHT / 2
        return f"{x:.2f} {y:.2f}"

    quarters = "".join(
        f"{point(x - y * _HANDLE, y + x * _HANDLE)} {point(x * _HANDLE - y, y * _HANDLE + x)} "
        f"{point(-y, x)} c "
        for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))
    )
    return f"{pen.BUBBLE_GREY} G {pen.BUBBLE_LINE} w {point(1, 0)} m {quarters}s "


def _to_unicode(characters: list[str]) -> bytes:
    """Lets a teacher search the PDF for a name."""
    pairs = "".join(
        f"1 beginbfchar <{number:04X}> <{character.encode('utf-16-be').hex()}> endbfchar\n"
        for number, character in enumerate(characters, 1)
    )
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Nekan def "
        f"/CMapType 2 def 1 begincodespacerange <0000> <FFFF> endcodespacerange\n{pairs}"
        "endcmap CMapName currentdict /CMap defineresource pop end end"
    ).encode()
