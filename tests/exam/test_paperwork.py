"""teacher/items.xlsx: the 문항정보표 and the 채점기준표."""

import io
import json
import re

import openpyxl
import pytest

import nekan
from nekan.classroom.documents.item_workbook import items_xlsx
from nekan.classroom.roster.issuing import issue
from nekan.generator.spec.loading import load_spec
from nekan.grader.marking import mark_sheet
from nekan.model.errors import InputError
from nekan.model.exams import in_printed_order
from tests.builders import spec_of
from tests.exam.papers import NUMBERS, PEOPLE, QUESTIONS, exam_class, exam_spec


def tables(data):
    book = openpyxl.load_workbook(io.BytesIO(data))
    return {sheet.title: [*sheet.values] for sheet in book}


def by_number(rows):
    return {row[0]: row[1:] for row in rows if re.fullmatch(r"서?[\d()]+", str(row[0]))}


def test_each_form_has_its_keys_points_totals_and_shares():
    classroom = exam_class()
    book = tables(items_xlsx(classroom))
    assert [*book] == ["문항정보표 A형", "문항정보표 B형", "채점기준표 A형", "채점기준표 B형"]
    for sheet in classroom.sheets:
        rows = book[f"문항정보표 {sheet.code}형"]
        items = by_number(rows)
        assert [*items] == NUMBERS
        assert sum(item[6] for item in items.values()) == pytest.approx(100)
        for number, variant, part in in_printed_order(sheet):
            assert items[number][7] == (variant.answer(part) or "채점기준표 참조")
        sums = [row[4:8] for row in rows if str(row[0]).startswith(("총합계", "비율"))]
        assert sums[:4] == [
            (0, 4, 0, None),
            (0, 100, 0, None),
            (0, 44.4, 0, 44.4),
            (0, 44.4, 0, 44.4),
        ]


def test_a_teacher_sets_each_field_for_the_spec_a_question_or_a_part():
    own = {
        "standard": {"accuracy": "=우리 기준"},
        "area": "평가",
        "level": {"specificity": "어려움"},
    }
    classroom = exam_class(
        *QUESTIONS[:3], QUESTIONS[3] | own, standard=["12인기02-04"], difficulty="easy"
    )
    items = by_number(tables(items_xlsx(classroom))["문항정보표 A형"])
    area, tested, standard, *level = items["1"][:6]
    assert (area, tested, level) == ("인공지능과 학습", "재현율(recall)", [None, None, "○"])
    assert standard.startswith("[12인기02-04]") and "2022" in standard
    assert (items["3"][0], items["3"][2]) == ("평가", "=우리 기준")
    assert items["4"][3:6] == ("○", None, None)


def test_the_fields_change_no_question():
    plain = {"kind": "rates"}
    filed = plain | {"standard": "12인기02-04", "area": "평가", "level": "hard"}
    assert exam_class(plain).sheets == exam_class(filed).sheets


@pytest.mark.parametrize(
    "field", [{"level": "중상"}, {"standard": {"f2": "가"}}, {"area": "가" * 301}]
)
def test_a_bad_field_is_refused(field):
    with pytest.raises(InputError, match=next(iter(field))):
        exam_spec({"kind": "rates"} | field)


@pytest.mark.parametrize("name", ["high-school", "school-exam"])
def test_the_high_school_specs_name_a_standard_for_every_part(name):
    items = by_number(tables(items_xlsx(issue(load_spec(name), PEOPLE, "1")))["문항정보표"])
    assert len(items) > 20 and all("2022" in item[2] for item in items.values())


def test_the_guide_gives_the_model_answer_and_the_rubric():
    rows = tables(items_xlsx(exam_class()))["채점기준표 A형"]
    at = next(index for index, row in enumerate(rows) if row[0] == "서1")
    assert rows[at][1:3] == (33.4, "까닭과 예.")
    assert [row[4:] for row in rows[at : at + 2]] == [("까닭을 밝힘", 22.3), ("예를 듦", 11.1)]


def test_every_form_that_the_guide_accepts_earns_full_marks():
    kinds = ("rates", "identify", "names", "f_score", "averages", "prevalence")
    classroom = issue(spec_of(*({"kind": kind} for kind in kinds)), PEOPLE, "forms", forms=2)
    book, tried = tables(items_xlsx(classroom)), 0
    for sheet in classroom.sheets:
        parts = {number: part for number, _, part in sheet.numbered()}
        for number, row in by_number(book[f"채점기준표 {sheet.code}형"]).items():
            is_number = parts[number].form == "number"
            for typed in re.findall(r"\d[\d./]*%?" if is_number else r"[^,\n]+", row[2] or ""):
                [mark] = [m for m in mark_sheet(sheet, {number: typed}) if m.number == number]
                assert mark.verdict == "correct", (number, typed)
                tried += 1
    assert tried > 80


def test_a_workbook_that_the_teacher_edited_is_never_lost(tmp_path):
    spec, folder = tmp_path / "exam.yaml", tmp_path / "class"
    path, top = folder / "teacher/items.xlsx", {"style": "exam", "questions": QUESTIONS}
    spec.write_text(json.dumps(top))
    nekan.generate(spec, folder, variants=1, formats=["html"])
    book = openpyxl.load_workbook(path)
    book.active["K1"] = "메모"
    book.save(path)
    edited = path.read_bytes()
    nekan.generate(folder)
    assert path.read_bytes() == edited
    spec.write_text(json.dumps(top | {"area": "새 영역"}))
    notices = nekan.generate(spec, folder).notices
    [kept] = [notice.values["file"] for notice in notices if notice.code == "items_edited"]
    assert (folder / kept).read_bytes() == edited
    assert by_number(tables(path.read_bytes())["문항정보표"])["1"][0] == "새 영역"


def test_the_guide_lists_partial_credit_under_the_parts_that_can_earn_it():
    credit = {"follow_through": "50%", "partial_credit": {"truncation": "20%"}}
    classroom = exam_class({"kind": "rates", "ask": ["precision", "f1"]}, total=10, **credit)
    rows = tables(items_xlsx(classroom))["채점기준표 A형"]
    assert [row[5] for row in rows[-5:]] == [5, 1, 5, 2.5, 1]
    assert rows[-1][4] == "또는: 반올림하지 않고 버림"


def test_a_void_item_says_so_and_its_neighbour_keeps_its_points():
    whole, cut = (
        by_number(tables(items_xlsx(exam_class(*QUESTIONS[:3], last)))["문항정보표 A형"])
        for last in (QUESTIONS[3], QUESTIONS[3] | {"void": ["accuracy"]})
    )
    assert cut["3"][6:8] == (0, "채점 제외") and cut["4"] == whole["4"]
