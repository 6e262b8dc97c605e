"""What a question shows: text, tables and drawings, free of any output format.

Fields typed `Prose` may hold the inline marks of `nekan.model.text.prose`. Every other string is
literal text.
"""

from typing import Literal

from msgspec import Struct

Prose = str


class Frozen(Struct, frozen=True, omit_defaults=True):
    """Base of every stored value: immutable, comparable and JSON-serialisable."""


class Text(Frozen, frozen=True, tag="text"):
    text: Prose


class Note(Frozen, frozen=True, tag="note"):
    """A convention or definition, printed small after ※."""

    text: Prose


class Box(Frozen, frozen=True, tag="box"):
    """Lines in a frame, such as <보기>."""

    title: str
    lines: tuple[Prose, ...]


class Table(Frozen, frozen=True, cache_hash=True, tag="table"):
    """Rows of cells. `marked` holds the (row, column) of each body cell to shade."""

    head: tuple[Prose, ...]
    rows: tuple[tuple[Prose, ...], ...]
    caption: Prose = ""
    row_heads: bool = False
    marked: tuple[tuple[int, int], ...] = ()


class Matrix(Frozen, frozen=True, cache_hash=True, tag="matrix"):
    """A confusion matrix of any size, with both axes named.

    `tags` has the shape of `cells` and names them (TP, FN, …) in a solution. With `totals`, the
    last row and column are the margins.
    """

    row_axis: str
    column_axis: str
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    cells: tuple[tuple[str, ...], ...]
    caption: str = ""
    tags: tuple[tuple[str, ...], ...] = ()
    totals: bool = False


class Span(Frozen, frozen=True):
    """One token or run of tokens, with an optional small tag under it."""

    text: str
    tag: str = ""
    style: Literal["plain", "marked", "struck"] = "plain"


class Tokens(Frozen, frozen=True, tag="tokens"):
    """Labelled sentences, with each token set apart. Unlike a drawing, it wraps on a phone."""

    rows: tuple[tuple[str, tuple[Span, ...]], ...]


Stroke = Literal["none", "faint", "solid", "bold", "dashed"]
Fill = Literal["none", "white", "light", "dark", "black"]


class Line(Frozen, frozen=True, tag="line"):
    """Straight segments through the points; a polygon when it has a fill."""

    points: tuple[tuple[float, float], ...]
    stroke: Stroke = "solid"
    fill: Fill = "none"


class Rect(Frozen, frozen=True, tag="rect"):
    x: float
    y: float
    width: float
    height: float
    stroke: Stroke = "solid"
    fill: Fill = "none"


class Dot(Frozen, frozen=True, tag="dot"):
    x: float
    y: float
    radius: float = 1
    fill: Fill = "black"


class Label(Frozen, frozen=True, tag="label"):
    """Text whose vertical middle is at `y`. `size` is the font's height."""

    x: float
    y: float
    text: str
    anchor: Literal["start", "middle", "end"] = "middle"
    size: float = 3
    bold: bool = False


Shape = Line | Rect | Dot | Label


class Drawing(Frozen, frozen=True, cache_hash=True, tag="drawing"):
    """A monochrome figure, rendered as SVG. Units are printed millimetres, y pointing down."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    alt: str


class Picture(Frozen, frozen=True, cache_hash=True, tag="picture"):
    """A teacher's picture, from the attachment named `file`. Its size is in printed millimetres.

    `data` is a PNG or JPEG. All the variants of a class share one copy of it.
    """

    file: str
    data: bytes
    width: float
    height: float
    alt: str


class Sample(Frozen, frozen=True, cache_hash=True, tag="sample"):
    """A student's rows of a real model's predictions, as a CSV file. Only its `tables` are printed.

    They hold every row, or the first few if the student has to compute on the file (`is_file`).
    """

    csv: bytes
    tables: tuple[Table, ...] = ()
    is_file: bool = False


def media_type(picture: bytes) -> str:
    return "image/png" if picture.startswith(b"\x89PNG") else "image/jpeg"


Block = Text | Note | Box | Table | Matrix | Tokens | Drawing | Picture | Sample
