"""Drawings as PNG files, at a printer's resolution. Pillow draws them, so Pango is not needed."""

import io
import math
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import assert_never

from PIL import Image, ImageColor, ImageDraw, ImageFont

from nekan.model.blocks import Dot, Drawing, Fill, Label, Line, Rect, Shape, Stroke
from nekan.render import fonts
from nekan.render.drawings import DASH, FILLS, PENS

DPI = 600
_SCALE = DPI / 25.4
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}
# Our own greys exactly, and a dozen for the edges of letters. Sixteen take half a byte a pixel.
_COLOURS = {*FILLS.values(), *(colour for colour, _ in PENS.values())} - {"none"}
_GREYS = sorted({ImageColor.getrgb(colour)[0] for colour in _COLOURS} | {*range(0, 240, 20)})
_NEAREST = [_GREYS.index(min(_GREYS, key=lambda grey: abs(grey - one))) for one in range(256)]

_Point = tuple[float, float]


def drawing_png(drawing: Drawing) -> bytes:
    """In greys, and with no metadata but its resolution."""
    image = Image.new("L", (round(drawing.width * _SCALE), round(drawing.height * _SCALE)), 255)
    canvas = ImageDraw.Draw(image)
    for shape in drawing.shapes:
        _draw(canvas, shape)
    image = image.point(_NEAREST)
    image.putpalette([grey for grey in _GREYS for _ in "RGB"])
    file = io.BytesIO()
    # Run-length matching suits line art, and is twice as quick as zlib's default.
    image.save(file, "PNG", dpi=(DPI, DPI), compress_type=zlib.Z_RLE)
    return file.getvalue()


def _draw(canvas: ImageDraw.ImageDraw, shape: Shape) -> None:
    match shape:
        case Line(points, stroke, fill):
            _path(canvas, points if fill == "none" else (*points, points[0]), stroke, fill)
        case Rect(x, y, width, height, stroke, fill):
            corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
            # Past the first corner again, so that it is joined like the others.
            _path(canvas, corners + corners[: 1 if stroke == "dashed" else 2], stroke, fill)
        case Dot(x, y, radius, fill):
            colour, width = PENS["solid"]
            inside = None if fill == "none" else FILLS[fill]
            outer = (radius + width / 2) * _SCALE
            canvas.circle(_pixel((x, y)), outer, inside, colour, round(width * _SCALE))
        case Label(x, y, text, anchor, size, bold):
            mask, left, top = _lettering(" ".join(text.splitlines()), anchor, size, bold)
            across, down = _pixel((x, y + size * fonts.BASELINE))
            canvas.bitmap((round(across + left), round(down + top)), mask, 0)
        case _:
            assert_never(shape)


def _path(
    canvas: ImageDraw.ImageDraw, points: Sequence[_Point], stroke: Stroke, fill: Fill
) -> None:
    if fill != "none":
        canvas.polygon([*map(_pixel, points)], FILLS[fill])
    if stroke != "none":
        colour, width = PENS[stroke]
        for piece in _dashes(points) if stroke == "dashed" else [points]:
            canvas.line([*map(_pixel, piece)], colour, round(width * _SCALE), "curve")


def _dashes(points: Sequence[_Point]) -> Iterator[list[_Point]]:
    """The inked stretches of a dashed line. The pattern carries on round each corner."""
    dash, period = DASH[0], sum(DASH)
    travelled = 0.0
    for (x, y), (to_x, to_y) in pairwise(points):
        length = math.hypot(to_x - x, to_y - y)
        start = -(travelled % period)
        while length and start < length:
            shares = max(start, 0) / length, min(start + dash, length) / length
            if shares[0] < shares[1]:
                yield [(x + (to_x - x) * share, y + (to_y - y) * share) for share in shares]
            start += period
        travelled += length


def _pixel(point: _Point) -> _Point:
    return point[0] * _SCALE, point[1] * _SCALE


# A class's figures repeat their ticks and the names of their axes.
@lru_cache(maxsize=512)
def _lettering(line: str, anchor: str, size: float, bold: bool) -> tuple[Image.Image, float, float]:
    """A label's ink, and where its top left corner lies from its anchor."""
    font, place = _font(size, bold), _ANCHORS[anchor]
    left, top, right, bottom = font.getbbox(line, anchor=place)
    mask = Image.new("L", (math.ceil(right - left), math.ceil(bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), line, 255, font, place)
    return mask, left, top


@lru_cache(maxsize=32)
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    file = fonts.font_file(700 if bold else 400)
    return ImageFont.truetype(file, size * _SCALE, layout_engine=ImageFont.Layout.BASIC)
