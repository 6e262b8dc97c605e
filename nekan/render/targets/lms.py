"""HTML for an LMS's pages, where a drawing has to be a file of its own."""

import hashlib
from functools import cache, lru_cache

import tinycss2
from markupsafe import Markup
from msgspec.structs import replace

from nekan.model.blocks import Drawing, Picture, media_type
from nekan.render.content.fitting import folded
from nekan.render.content.values import Beside, CellGrid, Download, Paragraph, Passage
from nekan.render.drawings import drawing_svg
from nekan.render.targets.target import TEMPLATES, Target

# In em, inside an LMS's own margins at 360 px.
_PHONE_WIDTH, _CELL_PADDING = 20, 1.5


@lru_cache(maxsize=256)
def _figure_file(figure: Drawing | Picture | Download) -> tuple[str, bytes]:
    if isinstance(figure, Download):
        data, suffix = figure.csv, "csv"
    elif isinstance(figure, Picture):
        data, suffix = figure.data, media_type(figure.data).removeprefix("image/")
    else:
        data, suffix = drawing_svg(figure).encode(), "svg"
    return f"{hashlib.sha256(data).hexdigest()[:16]}.{suffix}", data


def figure_files(passage: Passage) -> dict[str, bytes]:
    """The files that the passage's HTML links to, each named after its content."""
    blocks = (block.drawing if isinstance(block, Beside) else block for block in passage)
    linked = (block for block in blocks if isinstance(block, Drawing | Picture | Download))
    return dict(map(_figure_file, linked))


def _stylesheet(*more: str) -> str:
    names = ("blocks.css", "targets/lms.css", *more)
    return "".join((TEMPLATES / name).read_text("utf-8") for name in names)


def qti_stylesheet() -> str:
    return _stylesheet("targets/qti.css")


@cache
def _declarations() -> dict[str, str]:
    """What each selector sets, without needless spaces."""
    skipping = {"skip_comments": True, "skip_whitespace": True}
    return {
        tinycss2.serialize(rule.prelude).strip(): ";".join(
            f"{one.name}:{tinycss2.serialize(one.value).strip()}"
            for one in tinycss2.parse_blocks_contents(rule.content, **skipping)
        )
        for rule in tinycss2.parse_stylesheet(_stylesheet(), **skipping)
    }


class _Lms(Target):
    """`folder` is the address under which the LMS serves a question's files."""

    def __init__(self, folder: str) -> None:
        super().__init__()
        self._folder = folder

    def address(self, drawing: Drawing) -> str:
        return f"{self._folder}/{_figure_file(drawing)[0]}"

    def grid(self, block: CellGrid) -> str:
        """A long row of cases comes in pieces, side by side on a wide screen and stacked on a phone."""
        pieces = folded(block, _PHONE_WIDTH, _CELL_PADDING) if block.folds else ()
        if len(pieces) < 2:
            return super().grid(block)
        piece = self.shape("piece")
        html = "".join(piece(Target.grid(self, replace(one, caption=()))) for one in pieces)
        caption = self.write([Paragraph("note", block.caption)]) if block.caption else ""
        return self.shape("pieces")(caption + html)

    def download(self, block: Download) -> str:
        return str(self.macros["download"](f"{self._folder}/{_figure_file(block)[0]}", block.label))

    def source(self, picture: Picture) -> str:
        return f"{self._folder}/{_figure_file(picture)[0]}"


class Inline(_Lms):
    """For Moodle and Canvas, which load no style sheet of ours."""

    templates = (*Target.templates, "lms.html", "inline.html")

    def styled(self, classes: str) -> Markup:
        found = (_declarations().get(f".{name}") for name in classes.split())
        style = ";".join(filter(None, found))
        return Markup(' style="{}"').format(style) if style else Markup()


class Qti(_Lms):
    templates = (*Target.templates, "lms.html", "qti.html")
