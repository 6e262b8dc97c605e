"""The bundled font, cut down to the characters that a page uses."""

import base64
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import Any

import uharfbuzz as hb

FAMILY = "Nekan"
WEIGHTS = {400: "Regular", 700: "Bold"}
BASELINE = 0.37
"""From the middle of Hangul and digits down to their baseline, in em."""
UNITS = 1000
"""Font units to the em."""
SHARE_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}

_FOLDER = Path(__file__).parent.parent / "templates" / "fonts"
# Horizontal, precomposed Hangul needs no layout tables, and they are most of the cost of a subset.
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"vhea", b"vmtx")
_LICENCE_ADDRESS = 14

_Point = tuple[float, float]


def font_file(weight: int) -> Path:
    return _FOLDER / f"NotoSansKR-{WEIGHTS[weight]}.ttf"


@cache
def _face(weight: int) -> Any:
    return hb.Face(hb.Blob.from_file_path(font_file(weight)))


@cache
def _prepared(weight: int) -> Any:
    return hb.subset_preprocess(_face(weight))


@cache
def _font(weight: int = 400) -> Any:
    return hb.Font(_face(weight))


def subset(characters: Iterable[str], weight: int) -> bytes:
    """A TrueType font of just these characters."""
    return _cut(_wanted(characters), weight)


def _cut(wanted: Any, weight: int) -> bytes:
    return bytes(hb.subset(_prepared(weight), wanted).blob.data)


def _wanted(characters: Iterable[str]) -> Any:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNUSED_TABLES})
    wanted.name_id_set.add(_LICENCE_ADDRESS)
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
    return wanted


def font_face(weight: int, url: str) -> str:
    return f'@font-face{{font-family:{FAMILY};font-weight:{weight};src:url("{url}")}}'


def embedded(characters: set[str]) -> str:
    """CSS that carries both weights of the font, for these characters."""
    wanted = _wanted(characters)
    return "".join(
        font_face(weight, f"data:font/ttf;base64,{base64.b64encode(_cut(wanted, weight)).decode()}")
        for weight in WEIGHTS
    )


def lacking(text: str) -> str:
    """The visible characters that the font does not have. A system font has to supply them."""
    return "".join(
        character
        for character in dict.fromkeys(text)
        if not _font().get_nominal_glyph(ord(character))
        and unicodedata.category(character)[0] not in "CZ"
    )


@cache
def _advance(character: str, weight: int) -> float:
    glyph = _font(weight).get_nominal_glyph(ord(character))
    return float(_font(weight).get_glyph_h_advance(glyph) / _face(weight).upem) if glyph else 1.0


def outline(text: str) -> str:
    """The text as a PDF path, in font units from the start of its baseline."""
    pen = _PathPen()
    for character in text:
        _font().draw_glyph_with_pen(_font().get_nominal_glyph(ord(character)), pen)
        pen.left += width(character) * UNITS
    return " ".join(pen.operators)


class _PathPen:
    """HarfBuzz calls these methods, by these names, as it walks round a glyph."""

    def __init__(self) -> None:
        self.left = 0.0
        self.operators: list[str] = []

    def _add(self, operator: str, *points: _Point) -> None:
        self._last = points[-1]
        self.operators += [*(f"{x + self.left:.0f} {y:.0f}" for x, y in points), operator]

    def moveTo(self, point: _Point) -> None:
        self._add("m", point)

    def lineTo(self, point: _Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: _Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, control: _Point, end: _Point) -> None:
        # PDF has only cubic curves.
        ends = self._last, end
        handles = [((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in ends]
        self.curveTo(*handles, end)

    def closePath(self) -> None:
        self.operators.append("h")


def width(text: str, weight: int = 400) -> float:
    """How wide the text is set, in em."""
    return sum(map(_advance, text, repeat(weight)))
