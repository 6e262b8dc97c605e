"""Writing content as HTML, with the macros in `templates/targets/`."""

import base64
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from html import escape
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from nekan.model.blocks import Drawing, Picture, Prose, media_type
from nekan.render.content.typesetting import runs_of
from nekan.render.content.values import (
    Accent,
    Beside,
    Cases,
    CellGrid,
    Content,
    Download,
    Emphasis,
    Formula,
    Frame,
    FramedWord,
    GridCell,
    Paragraph,
    Passage,
    Power,
    Root,
    Runs,
    Stacked,
    Subscript,
    Sum,
)
from nekan.render.drawings import drawing_svg

TEMPLATES = Path(__file__).parents[2] / "templates"

_IN_TEXT = {mark: escape(mark) for mark in "&<>\"'"} | {"\n": "<br/>"}
# The font has no subscript digits.
_IN_TEXT |= {chr(0x2080 + digit): f"<sub>{digit}</sub>" for digit in range(10)}
_NOT_PLAIN = re.compile(f"[{''.join(_IN_TEXT)}]")

_SLOT = "\0"
_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATES / "targets"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


class TargetHtml(Markup):
    """HTML that a target has written. The `prose` filter leaves it as it is."""


class Target:
    """A printed page as a browser shows it. Each other target replaces some macros and methods."""

    templates: tuple[str, ...] = ("print.html",)

    def __init__(self) -> None:
        self.shape = lru_cache(maxsize=1024)(self._shape)
        self._inset = lru_cache(maxsize=256)(lambda drawing: self.macros["inset"](drawing))
        # What a class's sheets repeat most is cached whole.
        writers: dict[type, Callable[[Any], str]] = {
            str: lru_cache(maxsize=4096)(self.text),
            Formula: lru_cache(maxsize=1024)(lambda formula: self.write(formula.terms)),
            Emphasis: lru_cache(maxsize=1024)(self.emphasis),
            GridCell: lru_cache(maxsize=2048)(self.cell),
            CellGrid: lru_cache(maxsize=256)(self.grid),
            Drawing: lru_cache(maxsize=256)(lambda drawing: self.macros["figure"](drawing)),
            Picture: lru_cache(maxsize=16)(lambda picture: self.macros["image"](picture)),
            Stacked: self.stacked,
            Subscript: self.subscript,
            Sum: self.sum,
            Accent: self.accent,
            Root: self.root,
            Power: self.power,
            Cases: self.cases,
            FramedWord: self.token,
            Paragraph: self.paragraph,
            Frame: self.frame,
            Beside: self.beside,
            Download: self.download,
        }
        # Any other type is a subclass of `str`, such as numpy's.
        self._writers = defaultdict(lambda: self.text, writers)

    @cached_property
    def macros(self) -> dict[str, Any]:
        """The macros of all the `templates`. Where two define one name, the later template wins."""
        macros: dict[str, Any] = {}
        for name in self.templates:
            names = {"target": self, "svg": drawing_svg, "own": macros, "inherited": dict(macros)}
            macros |= vars(_ENVIRONMENT.get_template(name).make_module(names))
        return macros

    def _shape(self, name: str, *settings: object) -> Callable[..., str]:
        """A macro as a function of its last one or two arguments, which are HTML.

        Calling a macro for each of a class's fractions would be slow. So it is called once for
        these `settings`, and what it prints around the HTML is kept.
        """
        macro = self.macros[name]
        slots = [_SLOT] * (len(macro.arguments) - len(settings))
        start, *between, end = str(macro(*settings, *slots)).split(_SLOT)
        if not between:
            return lambda html: f"{start}{html}{end}"
        (middle,) = between
        return lambda first, second: f"{start}{first}{middle}{second}{end}"

    def write(self, values: Iterable[str | Content | Drawing | Picture]) -> str:
        """Runs, terms or blocks, one after another."""
        writers = self._writers
        return "".join([writers[type(value)](value) for value in values])

    def markup(self, values: Runs | Passage) -> TargetHtml:
        """As `write`, and marked as HTML so that a template does not escape it."""
        return TargetHtml(self.write(values))

    def prose(self, text: Prose | Runs) -> TargetHtml:
        """A sentence that may hold inline marks, or its runs."""
        if isinstance(text, TargetHtml):
            return text
        return self.markup(runs_of(str(text)) if isinstance(text, str) else text)

    def styled(self, classes: str) -> Markup:
        """The attribute that gives an element the look of these CSS classes."""
        return Markup(' class="{}"').format(classes)

    def text(self, text: str) -> str:
        return _NOT_PLAIN.sub(lambda found: _IN_TEXT[found[0]], text)

    def emphasis(self, run: Emphasis) -> str:
        return self.shape("emphasis", run.style)(self.write(run.runs))

    def token(self, run: FramedWord) -> str:
        shape = self.shape("token", run.marked, bool(run.tag))
        return shape(self.write(run.runs), self.write([run.tag]))

    def stacked(self, term: Stacked) -> str:
        shape = self.shape("stacked", term.top.is_tall, term.bottom.is_tall, *term.brackets)
        return shape(self.write(term.top.terms), self.write(term.bottom.terms))

    def root(self, term: Root) -> str:
        return self.shape("root", term.is_tall)(self.write(term.radicand.terms))

    def power(self, term: Power) -> str:
        shape = self.shape("power", term.brackets)
        return shape(self.write(term.base.terms), self.write(term.exponent.terms))

    def subscript(self, term: Subscript) -> str:
        return self.shape("subscript")(self.write([term.base]), self.write([term.index]))

    def sum(self, term: Sum) -> str:
        low, high = (self.write([limit] if limit else []) for limit in (term.low, term.high))
        sign = self.shape("sum", term.sign, bool(low), bool(high))(high, low)
        return sign + self.write([term.body])

    def accent(self, term: Accent) -> str:
        return self.shape("accent", term.mark)(self.write([term.base]))

    def source(self, picture: Picture) -> str:
        """The address of a teacher's picture."""
        return f"data:{media_type(picture.data)};base64,{base64.b64encode(picture.data).decode()}"

    def cases(self, term: Cases) -> str:
        return self.shape("cases")(self.text("\n").join(self.write([row]) for row in term.rows))

    def paragraph(self, block: Paragraph) -> str:
        return self.shape("paragraph", block.role)(self.write(block.runs))

    def frame(self, block: Frame) -> str:
        return self.shape("frame")(self.write(block.paragraphs))

    def beside(self, block: Beside) -> str:
        shape = self.shape("beside", block.drawing.width, block.drawing.height)
        return shape(self.write(block.paragraphs), self._inset(block.drawing))

    def download(self, block: Download) -> str:
        return self.paragraph(Paragraph("text", (block.label,)))

    def cell(self, cell: GridCell) -> str:
        return self.shape("cell", cell.role, cell.columns, cell.rows)(self.write(cell.runs))

    def grid(self, block: CellGrid) -> str:
        return self.shape("grid")(self.caption(block), self.rows(block))

    def caption(self, block: CellGrid) -> str:
        return self.shape("caption")(self.write(block.caption)) if block.caption else ""

    def rows(self, block: CellGrid) -> str:
        row = self.shape("row")
        head = "".join([row(self.write(cells)) for cells in block.head])
        body = "".join([row(self.write(cells)) for cells in block.body])
        return self.shape("rows", bool(head))(head, body)


PRINT = Target()
