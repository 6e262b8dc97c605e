"""Every sort of document value, in both formats."""

import io
from typing import get_args

import docx
import pytest
from hwpx.equation import eqedit_to_latex
from PIL import Image

from nekan.model.blocks import Dot, Drawing, Label, Line, Picture, Rect, Shape
from nekan.render.content import values
from nekan.render.content.formulas import fraction, word
from nekan.render.content.typesetting import passage_of
from nekan.render.content.values import (
    Accent,
    Beside,
    Cases,
    CellGrid,
    Download,
    Emphasis,
    Formula,
    Frame,
    FramedWord,
    GridCell,
    Paragraph,
    Power,
    Root,
    Stacked,
    Subscript,
    Sum,
)
from nekan.render.editable.figures import DPI, drawing_png
from tests.render.editable.readers import FORMATS, attribute, found, pictures, text, written
from tests.render.samples import DRAWING, MATRIX

A, B = word("갑"), word("을")
TEXT = Paragraph("text", ("갑",))


def image(format):
    Image.new("RGB", (30, 20), "red").save(file := io.BytesIO(), format)
    return file.getvalue()


def choices(type, field):
    return get_args(type.__annotations__[field])


# With the element that Word has for it, and its script in 한글 as python-hwpx puts it into LaTeX.
TERMS = {
    str: ("갑", None, None),
    Stacked: (Stacked(A, B, (False, False)), "f", r"\frac"),
    Root: (Root(A), "rad", r"\sqrt"),
    Power: (Power(A, B, False), "sSup", "^"),
    Cases: (Cases((A, B)), "eqArr", "cases"),
    Subscript: (Subscript(A, B), "sSub", "_"),
    Sum: (Sum("∑", B, None, A), "nary", r"\sum"),
    Accent: (Accent(A, "hat"), "acc", "hat"),
}
RUNS = {
    str: ["갑"],
    Emphasis: [Emphasis(style, ("갑",)) for style in choices(Emphasis, "style")],
    Formula: [fraction(A, B)],
    FramedWord: [FramedWord(("갑",), "을", marked) for marked in (False, True)],
}
BLOCKS = {
    Paragraph: [Paragraph(role, ("갑", " ", "을")) for role in get_args(values.Role)],
    Frame: [Frame((TEXT,))],
    CellGrid: [
        CellGrid((), (), ((GridCell(role, ("갑",)),),)) for role in choices(GridCell, "role")
    ],
    Drawing: [Drawing(20, 10, (), "갑")],
    Picture: [Picture("a", image(format), 30, 20, "갑") for format in ("PNG", "JPEG")],
    Download: [Download("갑", b"y_true")],
    Beside: [Beside((TEXT,), DRAWING)],
}
SHAPES = {
    Line: Line(((0, 5), (10, 5))),
    Rect: Rect(2, 2, 6, 6, "none", "black"),
    Dot: Dot(5, 5),
    Label: Label(5, 5, "■", size=6),
}


def test_every_type_has_an_example_here():
    """So a new type fails here, and then below until both writers have it."""
    assert set(BLOCKS) == set(get_args(get_args(values.Passage)[0]))
    assert set(RUNS) == set(get_args(values.Run))
    assert set(TERMS) == set(get_args(values.Term))
    assert set(SHAPES) == set(get_args(Shape))


@pytest.mark.parametrize("to", FORMATS)
def test_every_block_and_run_is_written(to):
    runs = [Paragraph("text", (run,)) for some in RUNS.values() for run in some]
    for block in [*(block for some in BLOCKS.values() for block in some), *runs]:
        file = written((block,), to)
        described = [attribute(one, "descr") for one in found(file, "docPr")]
        assert "갑" in text(file) or described == ["갑"], block
        assert len(pictures(file)) == isinstance(block, Drawing | Picture | Beside)


@pytest.mark.parametrize(("term", "element", "latex"), [one for one in TERMS.values() if one[1]])
def test_every_term_is_a_native_equation(term, element, latex):
    passage = (Paragraph("chain", (Formula((term,), 0),)),)
    assert len(found(written(passage, "docx"), element)) == 1
    (script,) = found(written(passage, "hwpx"), "script")
    assert latex in eqedit_to_latex(script.text) and "갑" in script.text


def test_a_name_in_an_equation_is_never_a_command():
    passage = (Paragraph("chain", (fraction(word('over in #a&b {c} "d"'), word("1,200 × 0.5")),)),)
    (script,) = found(written(passage, "hwpx"), "script")
    assert script.text == (
        'rm {{"over" ~ "in" ~ "#a&b" ~ "{c}" \'\' "d" \'\'} over {"1,200" times 0.5}}'
    )


@pytest.mark.parametrize("to", FORMATS)
def test_a_fraction_wider_than_the_column_is_written_so_that_it_wraps(to):
    long = Formula((" + ".join(["정밀도"] * 12),), 4)
    file = written((Paragraph("chain", (fraction(long, word("12")),)),), to, width=80)
    assert text(file).endswith("정밀도)/12")
    assert not found(file, "oMath") + found(file, "equation")


def test_a_matrix_has_merged_cells():
    (table,) = docx.Document(io.BytesIO(written(passage_of([MATRIX]), "docx"))).tables
    rows = [[cell.text.split("\u2002")[-1] for cell in row.cells] for row in table.rows]
    assert rows[0] == ["", "", "예측", "예측", "예측", "합계"]
    assert rows[1] == ["", "", "개", "고양이", "새", "합계"]
    assert rows[3] == ["실제", "고양이", "4", "15", "6", "25"]
    assert rows[5] == ["합계", "합계", "22", "25", "28", "75"]
    covered = []
    for cell in found(written(passage_of([MATRIX]), "hwpx"), "tc"):
        at, span = cell.find("{*}cellAddr").attrib, cell.find("{*}cellSpan").attrib
        top, left = int(at["rowAddr"]), int(at["colAddr"])
        down, across = range(int(span["rowSpan"])), range(int(span["colSpan"]))
        covered += [(top + y, left + x) for y in down for x in across]
    assert sorted(covered) == [(row, column) for row in range(6) for column in range(6)]


@pytest.mark.parametrize("to", FORMATS)
def test_a_teachers_text_stays_text(to):
    typed = '</w:t></hp:t><b>&amp; {{ 7 * 7 }} "\x0b\x00끝'
    file = written((Paragraph("text", (typed,)), Drawing(9, 9, (), typed)), to)
    assert '</w:t></hp:t><b>&amp;{{7*7}}"끝' in text(file)


@pytest.mark.parametrize("shape", SHAPES.values())
def test_each_shape_is_drawn_where_it_belongs_at_a_printers_resolution(shape):
    picture = Image.open(io.BytesIO(drawing_png(Drawing(10, 10, (shape,), "")))).convert("L")
    side = round(10 / 25.4 * DPI)
    assert picture.size == (side, side) and DPI >= 600
    assert (picture.getpixel((side // 2, side // 2)), picture.getpixel((3, 3))) == (0, 255)


@pytest.mark.parametrize(("fill", "grey"), [("light", 0xE2), ("dark", 0xA6)])
def test_a_fill_keeps_the_grey_that_it_has_in_print(fill, grey):
    drawing = Drawing(2, 2, (Rect(0, 0, 2, 2, "none", fill),), "")
    picture = Image.open(io.BytesIO(drawing_png(drawing))).convert("L")
    assert picture.getextrema() == (grey, grey)


def test_a_dashed_line_has_gaps():
    drawing = Drawing(23, 2, (Line(((0, 1), (11, 1), (23, 1)), "dashed"),), "")
    picture = Image.open(io.BytesIO(drawing_png(drawing))).convert("L")
    row = [picture.getpixel((x, picture.height // 2)) for x in range(picture.width)]
    assert row.count(0) / len(row) == pytest.approx(1.4 / 2.3, abs=0.03)
