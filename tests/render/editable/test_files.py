"""Whole classes as HWPX and DOCX."""

import io
from functools import cache

import docx
import pytest
from hwpx import HwpxDocument
from hwpx.tools.id_integrity import check_id_integrity
from hwpx.tools.package_validator import validate_package
from hwpx.tools.validator import validate_document
from msgspec.structs import replace

import nekan
from nekan.classroom.roster.issuing import issue, with_access
from nekan.classroom.verbs.editable import editable_files
from nekan.generator.kinds import kind_names
from nekan.generator.spec.loading import load_spec
from nekan.model.blocks import Note, Text
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.text.prose import plain
from tests.builders import spec_of
from tests.render.editable.readers import FORMATS, attribute, found, parts, pictures, text

STUDENTS = [Student(f"2030{n}", name) for n, name in enumerate(["강하늘", "고은솔", "김누리"], 1)]
STYLES = ["worksheet", "exam"]
ESSAY = {
    "kind": "written",
    "prompt": "까닭을 쓰시오.",
    "solution": "양성이 드물기 때문이다.",
    "rubric": [{"text": "불균형을 밝힘", "points": 1}],
}


@cache
def every_kind(style):
    questions = [{"kind": kind} for kind in kind_names() if kind not in ("custom", "written")]
    return issue(spec_of(*questions, ESSAY, style=style), STUDENTS[:1], "seed")


@cache
def files_of(style, to):
    return editable_files(every_kind(style), to)


def squeezed(prose):
    return "".join(plain(prose).split())


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("style", STYLES)
def test_every_kinds_question_is_there(style, to):
    written = text(files_of(style, to).worksheets)
    for question in every_kind(style).sheets[0].posed():
        sentences = [block.text for block in question.scene if isinstance(block, Text | Note)]
        for part in question.parts:
            sentences += [part.prompt, *(part.options if part.form == "choice" else ())]
        assert not [one for one in sentences if "$" not in one and squeezed(one) not in written]


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("style", STYLES)
def test_the_solutions_have_the_working_and_the_paperwork(style, to):
    solutions = files_of(style, to).solutions
    written = text(solutions)
    for words in ("빠른정답", "문항정보표", "채점기준표", "불균형을밝힘", "양성이드물기때문이다"):
        assert words in written
    assert len(found(solutions, "oMath" if to == "docx" else "equation")) > 100


@pytest.mark.parametrize("style", STYLES)
def test_hwpx_is_valid_by_its_schemas_and_its_references(style):
    for file in files_of(style, "hwpx")[:2]:
        assert not validate_package(file).errors
        assert not validate_document(file).issues
        assert check_id_integrity(HwpxDocument.open(file)).ok
        assert next(iter(parts(file).items())) == ("mimetype", b"application/hwp+zip")


@pytest.mark.parametrize("style", STYLES)
def test_docx_names_a_style_for_every_paragraph(style):
    for file in files_of(style, "docx")[:2]:
        document = docx.Document(io.BytesIO(file))
        used = {
            attribute(one, "val")
            for tag in ("pStyle", "rStyle", "tblStyle")
            for one in found(file, tag)
        }
        assert used <= {one.style_id for one in document.styles}
        assert len(found(file, "pStyle")) == len(found(file, "p"))
        assert len(document.inline_shapes) >= len(pictures(file)) > 0


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("style", STYLES)
def test_a_worksheets_file_is_the_same_whatever_the_key(style, to):
    """Byte for byte, so neither its metadata nor a picture's name can tell the key."""
    classroom = every_kind(style)

    def rekeyed(variant):
        steps = (replace(step, formula=f"1 + {step.formula}") for step in variant.steps)
        keyed = (
            replace(part, key=len(part.options) - 1) if part.options else part
            for part in variant.parts
        )
        return replace(variant, steps=tuple(steps), parts=tuple(keyed), intent="", working=())

    (sheet,) = classroom.sheets
    other = replace(
        classroom, sheets=(replace(sheet, variants=tuple(map(rekeyed, sheet.variants))),)
    )
    made, before = editable_files(other, to), files_of(style, to)
    assert made.worksheets == before.worksheets and made.solutions != before.solutions
    assert "양성이드물기" not in text(made.worksheets)
    assert set(pictures(made.worksheets).values()) != set(pictures(before.solutions).values())


@pytest.mark.parametrize(("paper", "size"), [("B4", (257, 364)), ("A4", (210, 297))])
def test_an_exam_has_two_ruled_columns_on_its_paper(paper, size):
    spec = spec_of(*[{"kind": "rates", "choices": 5}] * 6, style="exam", exam={"paper": paper})
    classroom = issue(spec, STUDENTS, "seed", forms=2)
    word, hangul = (editable_files(classroom, to).worksheets for to in ("docx", "hwpx"))
    sections = docx.Document(io.BytesIO(word)).sections
    assert {(round(one.page_width.mm), round(one.page_height.mm)) for one in sections} == {size}
    columns = [(attribute(one, "num"), attribute(one, "sep")) for one in found(word, "cols")]
    assert columns == [("1", "0"), ("2", "1")] * 2
    sizes = {
        tuple(round(int(one.get(side)) / 283.46) for side in ("width", "height"))
        for one in found(hangul, "pagePr")
    }
    assert sizes == {size}
    assert [(one.get("colCount"), len(one)) for one in found(hangul, "colPr")] == [
        ("1", 0),
        ("2", 1),
    ] * 2
    starts = [one for one in found(hangul, "p") if one.get("columnBreak") == "1"]
    assert starts and not any("".join(one.itertext())[:1] in "①②③④⑤" for one in starts)
    for file in (word, hangul):
        assert "A형" in text(file) and "B형" in text(file) and "강하늘" not in text(file)
        assert "동그라미" not in text(file)


@pytest.mark.parametrize("to", FORMATS)
def test_each_student_in_the_class_has_a_sheet_with_their_own_passcode(to):
    classroom = with_access(issue(load_spec("basic"), STUDENTS, "seed"))
    first, second, gone = classroom.seats
    seats = (first, second, replace(gone, student=replace(gone.student, left=True)))
    made = editable_files(replace(classroom, seats=seats, url="https://school.example"), to)
    written = text(made.worksheets)
    order = [written.index(one) for one in ("강하늘", first.passcode, "고은솔", second.passcode)]
    assert order == sorted(order) and "김누리" not in written
    assert len(pictures(made.worksheets)) == 2 and first.passcode not in text(made.solutions)


def test_export_keeps_a_file_that_the_teacher_edited(tmp_path):
    nekan.generate("basic", tmp_path, count=1, formats=["html"])
    folder, made = nekan.export(tmp_path, "hwpx")
    assert "정답은 바뀌지 않습니다" in made.notices[0]
    nekan.generate(tmp_path, count=2)
    (folder / "worksheets.hwpx").write_bytes(b"an evening's work")
    _, made = nekan.export(tmp_path, "hwpx")
    assert folder == tmp_path / "teacher" / "editable"
    assert {path.name: path.read_bytes() for path in folder.glob("[!.]*")} == {
        "worksheets.hwpx": made.worksheets,
        "solutions.hwpx": made.solutions,
        "worksheets-edited-1.hwpx": b"an evening's work",
    }
    assert made.notices[-1].code == "editable_kept"
    with pytest.raises(InputError, match="qti21, hwpx, docx"):
        nekan.export(tmp_path, "hwp")


def test_a_class_too_large_for_one_file_is_refused_before_any_is_written():
    one = issue(load_spec("basic"), STUDENTS[:1], "seed")
    with pytest.raises(InputError, match="30,000개까지"):
        editable_files(replace(one, seats=one.seats * 7501), "docx")
