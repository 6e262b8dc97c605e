"""What a document is made of: blocks, the runs of text inside them, and formula trees.

Every `str` here is literal text, in which `\\n` breaks the line.
"""

from typing import Literal

from msgspec import Struct

from nekan.model.blocks import Drawing, Picture


class Content(Struct, frozen=True, cache_hash=True, gc=False):
    """Immutable and quick to hash, so that a writer can cache what it made of each."""


class Formula(Content, frozen=True):
    """A line of mathematics. `binding` is its precedence, which decides where it needs brackets."""

    terms: tuple["Term", ...]
    binding: int

    @property
    def is_tall(self) -> bool:
        """Whether there is a fraction anywhere in it."""
        return any(term.is_tall for term in self.terms if not isinstance(term, str))


class Stacked(Content, frozen=True):
    """A fraction. `brackets` says whether its top and its bottom need them when read as `a/b`."""

    top: Formula
    bottom: Formula
    brackets: tuple[bool, bool]
    is_tall = True


class Root(Content, frozen=True):
    radicand: Formula

    @property
    def is_tall(self) -> bool:
        return self.radicand.is_tall


class Power(Content, frozen=True):
    """`brackets` says whether the exponent needs them when read as `a^b`."""

    base: Formula
    exponent: Formula
    brackets: bool

    @property
    def is_tall(self) -> bool:
        return self.base.is_tall or self.exponent.is_tall


class Cases(Content, frozen=True):
    """One row for each case, with its condition in words."""

    rows: tuple[Formula, ...]

    @property
    def is_tall(self) -> bool:
        return any(row.is_tall for row in self.rows)


class Subscript(Content, frozen=True):
    base: Formula
    index: Formula

    @property
    def is_tall(self) -> bool:
        return self.base.is_tall or self.index.is_tall


class Sum(Content, frozen=True):
    """`sign` is ∑ or ∏. A limit that is not written is `None`."""

    sign: str
    low: Formula | None
    high: Formula | None
    body: Formula

    @property
    def is_tall(self) -> bool:
        return self.body.is_tall


class Accent(Content, frozen=True):
    """A mark over a letter: ŷ, or the bar of a mean."""

    base: Formula
    mark: Literal["hat", "bar"]

    @property
    def is_tall(self) -> bool:
        return self.base.is_tall


Term = str | Stacked | Root | Power | Cases | Subscript | Sum | Accent


class Emphasis(Content, frozen=True):
    """A `lead` heads a paragraph, a `tag` names a cell (TP), and a `sentence-name` a sentence."""

    style: Literal["bold", "underline", "struck", "code", "lead", "tag", "sentence-name"]
    runs: "Runs"


class FramedWord(Content, frozen=True):
    """A word in a small frame, with its `tag` underneath."""

    runs: "Runs"
    tag: str
    marked: bool


Run = str | Emphasis | Formula | FramedWord
Runs = tuple[Run, ...]

Role = Literal[
    "text", "note", "box-title", "box-line", "sentence", "chain", "check", "pitfalls",
    "code", "prompt", "solved",
]  # fmt: skip


class Paragraph(Content, frozen=True):
    """`role` names its style: a class in CSS, or a paragraph style in a word processor."""

    role: Role
    runs: Runs


class Frame(Content, frozen=True):
    paragraphs: tuple[Paragraph, ...]


class GridCell(Content, frozen=True):
    """`columns` and `rows` are how many it spans. A `corner` is the empty cell between two axes."""

    role: Literal["column-head", "row-head", "corner", "plain", "marked", "count", "total"]
    runs: Runs
    columns: int = 1
    rows: int = 1


class CellGrid(Content, frozen=True):
    """A table. A row leaves out the cells that an earlier one spans.

    If it `folds`, it may be cut between any two columns, each piece repeating the first column.
    """

    caption: Runs
    head: tuple[tuple[GridCell, ...], ...]
    body: tuple[tuple[GridCell, ...], ...]
    folds: bool = False


class Beside(Content, frozen=True):
    """Paragraphs with a small drawing to their right."""

    paragraphs: tuple[Paragraph, ...]
    drawing: Drawing


class Download(Content, frozen=True):
    """A link to a CSV file. Where nothing can be linked, it is only its `label`."""

    label: str
    csv: bytes


Passage = tuple[Paragraph | Frame | CellGrid | Drawing | Picture | Beside | Download, ...]
"""Typeset blocks, one under another."""
