"""Drawings as SVG, in black, white and greys that a photocopier keeps apart."""

from functools import lru_cache
from html import escape

from markupsafe import Markup

from nekan.model.blocks import Dot, Drawing, Fill, Label, Line, Rect, Shape, Stroke
from nekan.render import fonts

PENS: dict[Stroke, tuple[str, float]] = {
    "faint": ("#aaa", 0.15), "solid": ("#000", 0.25), "bold": ("#000", 0.6), "dashed": ("#000", 0.35)
}  # fmt: skip
"""Each stroke's colour, and its width in millimetres."""
DASH = (1.4, 0.9)
_EXTRAS = {"bold": ' stroke-linejoin="round"', "dashed": f' stroke-dasharray="{DASH[0]} {DASH[1]}"'}
_STROKES = {"none": ""} | {
    name: f' stroke="{colour}" stroke-width="{width}"{_EXTRAS.get(name, "")}'
    for name, (colour, width) in PENS.items()
}
FILLS: dict[Fill, str] = {
    "none": "none", "white": "#fff", "light": "#e2e2e2", "dark": "#a6a6a6", "black": "#000"
}  # fmt: skip
_FONTS = "Nekan,Noto Sans KR,Malgun Gothic,Apple SD Gothic Neo,sans-serif"


@lru_cache(maxsize=256)
def drawing_svg(drawing: Drawing, *, anchored: bool = True) -> Markup:
    """The figure with its text alternative: valid inline in HTML, and as a file of its own.

    Unless `anchored`, each label is placed by its left end, as measured in the bundled font.
    """
    shapes = "".join(_shape(shape, anchored) for shape in drawing.shapes)
    width, height, alt = _short(drawing.width), _short(drawing.height), escape(drawing.alt)
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{alt}" font-family="{_FONTS}">'
        f"<title>{alt}</title>{shapes}</svg>"
    )


@lru_cache(maxsize=4096)
def _short(length: float) -> str:
    return f"{round(length, 2):zg}"


@lru_cache(maxsize=1024)
def _shape(shape: Shape, anchored: bool) -> str:
    match shape:
        case Line(points, stroke, fill):
            path = "L".join(f"{_short(x)} {_short(y)}" for x, y in points)
            closed = "" if fill == "none" else "Z"
            return f'<path d="M{path}{closed}" fill="{FILLS[fill]}"{_STROKES[stroke]}/>'
        case Rect(x, y, width, height, stroke, fill):
            return (
                f'<rect x="{_short(x)}" y="{_short(y)}" width="{_short(width)}" '
                f'height="{_short(height)}" fill="{FILLS[fill]}"{_STROKES[stroke]}/>'
            )
        case Dot(x, y, radius, fill):
            return (
                f'<circle cx="{_short(x)}" cy="{_short(y)}" r="{_short(radius)}" '
                f'fill="{FILLS[fill]}"{_STROKES["solid"]}/>'
            )
        case Label(x, y, text, anchor, size, bold):
            if not anchored:
                length = fonts.width(text, 700 if bold else 400)
                x -= fonts.SHARE_BEFORE_ANCHOR[anchor] * size * length
                anchor = "start"
            weight = ' font-weight="700"' if bold else ""
            return (
                f'<text x="{_short(x)}" y="{_short(y + size * fonts.BASELINE)}" '
                f'font-size="{_short(size)}" text-anchor="{anchor}"{weight}>{escape(text)}</text>'
            )
