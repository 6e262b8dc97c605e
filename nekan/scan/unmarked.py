"""Pictures of tiles as they were printed, to compare a scan with."""

import math
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from nekan.model.blocks import Label, Rect
from nekan.render import fonts
from nekan.render.page_marks import BUBBLE_GREY, BUBBLE_HEIGHT, BUBBLE_LINE, BUBBLE_WIDTH
from nekan.scan import tiles
from nekan.scan.tiles import HEIGHT, Bubble, Tile

Floats = NDArray[np.floating[Any]]

SCALE = 5
"""Pixels to the millimetre. Pixel (0, 0) has its corner at (0 mm, 0 mm)."""
BORDER = 2
"""Millimetres of paper around a tile's picture."""

_FINE = 4
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


def pixels(length: float) -> int:
    return round(length * SCALE)


@lru_cache(maxsize=128)
def unmarked_tile(tile: Tile) -> Floats:
    """Darkness from 0 to 1."""
    size = [pixels(side + 2 * BORDER) * _FINE for side in (tile.width, HEIGHT)]
    image = Image.new("L", (size[0], size[1]))
    draw = ImageDraw.Draw(image)
    labels = [tiles.inner_label(s) if isinstance(s, Bubble) else s for s in tile.shapes]
    text = "".join(sorted({c for label in labels if isinstance(label, Label) for c in label.text}))
    for shape in tile.shapes:
        if isinstance(shape, Rect):
            _rectangle(draw, shape)
        elif isinstance(shape, Label):
            _label(draw, shape, 0, text)
        else:
            box = _box(shape.x, shape.y, BUBBLE_WIDTH, BUBBLE_HEIGHT, BUBBLE_LINE)
            draw.ellipse(box, outline=_dark(BUBBLE_GREY), width=_thickness(BUBBLE_LINE))
            _label(draw, tiles.inner_label(shape), BUBBLE_GREY, text)
    return np.asarray(image.reduce(_FINE), np.float32) / 255


def _fine(position: float) -> float:
    return (position + BORDER) * SCALE * _FINE


def _thickness(width: float) -> int:
    return 2 * math.ceil(width * SCALE * _FINE / 2 - 0.5)


def _dark(grey: float) -> int:
    return round(255 * (1 - grey))


def _box(x: float, y: float, width: float, height: float, line: float) -> list[int]:
    """Pillow draws an outline inside its box, and counts the last pixel in."""
    reach = _thickness(line) // 2
    return [
        *(round(_fine(at)) - reach for at in (x - width / 2, y - height / 2)),
        *(round(_fine(at)) + reach - 1 for at in (x + width / 2, y + height / 2)),
    ]


def _rectangle(draw: ImageDraw.ImageDraw, box: Rect) -> None:
    line = tiles.LINE_WIDTHS[box.stroke]
    corners = _box(box.x + box.width / 2, box.y + box.height / 2, box.width, box.height, line)
    fill = None if box.fill == "none" else _dark(tiles.FILL_GREYS[box.fill])
    draw.rectangle(corners, fill, _dark(0), _thickness(line))


def _label(draw: ImageDraw.ImageDraw, label: Label, grey: float, characters: str) -> None:
    font = _font(characters, 700 if label.bold else 400, label.size)
    place = _fine(label.x), _fine(label.y + fonts.BASELINE * label.size)
    draw.text(place, label.text, _dark(grey), font, _ANCHORS[label.anchor])


@cache
def _font(characters: str, weight: int, size: float) -> ImageFont.FreeTypeFont:
    data = BytesIO(fonts.subset(characters, weight))
    return ImageFont.truetype(data, size * SCALE * _FINE, layout_engine=ImageFont.Layout.BASIC)
