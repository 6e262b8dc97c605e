"""What a student and a gradebook are told of handwriting, before and after it is confirmed."""

import base64

import pypdfium2 as pdfium

from nekan.classroom.home import paths
from nekan.classroom.verbs.grade import grade_folder
from nekan.classroom.verbs.gradebook import gradebook
from tests.classroom.grading_builders import GAON, NARAE
from tests.confirming.papers import RIGHT, assess, class_of, mark_of, result_of, scan
from tests.tables.builders import delimited


def test_feedback_shows_the_writing_and_no_reading_that_is_not_confirmed(tmp_path):
    store = class_of(tmp_path, 1)
    scan(store, GAON, {"1(1)": "0.123", "1(2)": "0.456", "2": ("", "written", 0)})
    assess(store, GAON, "1(1)", reading="0.67")
    first = result_of(store, GAON).sheet.variants[1].scheme.rubric_for("answer")[0]
    assess(store, GAON, "2", criteria=(first.id,))
    grade_folder(tmp_path)
    page = (tmp_path / paths.FEEDBACK / f"{GAON}.html").read_text("utf-8")
    for writing in result_of(store, GAON).writings.values():
        assert base64.b64encode(store.picture(writing.picture)).decode() in page
    document = pdfium.PdfDocument(tmp_path / paths.FEEDBACK / f"{GAON}.pdf")
    text = " ".join(" ".join(one.get_textpage().get_text_range() for one in document).split())
    assert sum(isinstance(o, pdfium.PdfImage) for one in document for o in one.get_objects()) == 3
    assert "읽은 답 0.67" in text and "0.123" not in text and "0.456" not in text
    assert "○ 충족 불균형을 지적함" in text and "× 미충족 예를 듦" in text
    assert mark_of(store, GAON, "1(1)").misconceptions


def test_a_gradebook_gets_no_score_while_one_box_is_unseen(tmp_path):
    store = class_of(tmp_path, 2)
    for who, seen in ((GAON, RIGHT | {"2": ""}), (NARAE, RIGHT)):
        scan(store, who, RIGHT | {"2": ""})
        for number, reading in seen.items():
            assess(store, who, number, reading=reading)
    book = delimited([["학번", "이름", "시험"], [GAON, "학생1", ""], [NARAE, "학생2", ""]])
    filled = gradebook(store, book, "성적.csv", "시험").data.decode("utf-8-sig")
    assert [line.rpartition(",")[2] for line in filled.splitlines()[1:]] == ["3", ""]


def test_no_feedback_is_printed_for_handwriting_that_nobody_has_seen(tmp_path):
    store = class_of(tmp_path, 2)
    for who in (GAON, NARAE):
        scan(store, who, RIGHT | {"2": ""})
    assess(store, GAON, "1(1)", reading="0.8")
    [notice] = [one for one in grade_folder(tmp_path).notices if one.code == "feedback_waits"]
    assert NARAE in notice and GAON not in notice
    assert [one.stem for one in (tmp_path / paths.FEEDBACK).glob("*.pdf")] == [GAON]
    assess(store, GAON, "1(1)")
    grade_folder(tmp_path)
    assert not [*(tmp_path / paths.RESULTS).rglob("*.pdf")]
