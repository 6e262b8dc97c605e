"""An exam's printed numbers are its numbers everywhere."""

import csv
import json

import openpyxl
import pytest

import nekan
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import with_marking
from nekan.classroom.verbs.make_up import make_up
from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.kinds import kind_named, kind_names
from nekan.model.errors import InputError
from nekan.model.exams import in_printed_order
from nekan.render.content import documents
from nekan.scan.labels import layout_of
from nekan.tables.numbering import among, written_number
from tests.builders import variants_of
from tests.exam.papers import NUMBERS, QUESTIONS, exam_class, exam_spec
from tests.lms.systems import (
    GAON,
    NARAE,
    canvas_draw,
    canvas_report,
    graded,
    moodle_draw,
    moodle_report,
    moodle_row,
)


def named(sheet):
    return {number: f"{v.question}.{part.name}" for number, v, part in in_printed_order(sheet)}


@pytest.fixture
def folder(tmp_path):
    spec, roster = tmp_path / "exam.yaml", tmp_path / "roster.csv"
    spec.write_text(json.dumps({"style": "exam", "total": 100, "questions": QUESTIONS}))
    roster.write_text("학번,이름\n20301,가온\n20302,나래\n", "utf-8")
    return nekan.generate(spec, tmp_path / "class", roster=roster, formats=["html"]).folder


def test_choices_come_first_and_the_rest_is_numbered_apart():
    assert named(exam_class().sheets[0]) == {
        "1": "mixed.recall",
        "2": "claims.combination",
        "3": "pair.accuracy",
        "4": "pair.specificity",
        "서1": "essay.answer",
        "서2(1)": "mixed.precision",
        "서2(2)": "mixed.f1",
    }


def test_shuffled_sheets_are_each_numbered_straight_through():
    spec = exam_spec(shuffle=True, exam={"written_name": "논술형"})
    sheets = [named(draw_sheet(spec, "order", str(student))) for student in range(8)]
    assert len({tuple(sheet.values()) for sheet in sheets}) > 2
    for sheet in sheets:
        assert [*sheet][4:] in (["논1", "논2(1)", "논2(2)"], ["논1(1)", "논1(2)", "논2"])
        assert [*sheet][:4] == NUMBERS[:4]


def test_the_answer_sheet_and_the_key_follow_the_paper():
    classroom = exam_class(answer_sheet=True)
    fields = [
        f.number for page in layout_of(classroom, classroom.seats[0]).pages for f in page.fields
    ]
    assert fields == [number for number in NUMBERS if number != "서1"]
    key = documents.key(classroom.heading, [(classroom.seats[0].student, classroom.sheets[0])])
    assert [*key.rows[0].answers] == NUMBERS


@pytest.mark.parametrize(
    ("heading", "number"),
    [
        ("서2(1)", "서2(1)"),
        ("서답형 2-1", "서2(1)"),
        ("서술형2번 (2)", "서2(2)"),
        ("[논술형 1] 쓰시오", "서1"),
        ("서답1(1)", "서1"),
        ("선택형 3", "3"),
        ("서답형 1 점수", None),
        ("서답형점수", None),
        ("서울 1", None),
    ],
)
def test_a_heading_may_spell_the_section_out(heading, number):
    assert among(written_number(heading) or "", NUMBERS) == number


def test_typed_answers_are_marked_under_the_printed_numbers(folder):
    book = openpyxl.load_workbook(folder / "teacher/answers.xlsx")
    assert [cell.value for cell in book.active[1]][2:] == NUMBERS
    sheet = FolderStore(folder).load().sheets[0]
    for column, (_, variant, part) in enumerate(in_printed_order(sheet), 3):
        book.active.cell(2, column, variant.answer(part) or "33.4")
    book.save(folder / "teacher/answers.xlsx")
    nekan.grade(folder, formats=["html"])
    head, row, *_ = openpyxl.load_workbook(folder / "results/scores.xlsx").active.values
    scores = dict(zip(head, row, strict=True))
    assert [name for name in head if name in NUMBERS] == NUMBERS
    assert (scores["총점"], scores["만점"], scores["서1"]) == (100, 100, 33.4)
    with (folder / "results/marks.csv").open(encoding="utf-8-sig") as file:
        assert {line["number"] for line in csv.DictReader(file)} == set(NUMBERS)


def test_a_make_up_keeps_the_numbers(folder):
    store = FolderStore(folder)
    make_up(store, ["20302"])
    classroom = store.load()
    assert named(classroom.sheet_of(classroom.seats[1])) == named(classroom.sheets[0])


def test_an_lms_attempt_is_numbered_as_the_paper():
    classroom = exam_class(forms=0)
    reports = [
        moodle_report([moodle_row(GAON, moodle_draw(classroom))]),
        canvas_report([(NARAE, canvas_draw(classroom))]),
    ]
    grading, _ = graded(classroom, *reports)
    assert [named(result.sheet) for result in grading.results] == [named(classroom.sheets[0])] * 2


@pytest.mark.parametrize("change", [{"style": "worksheet"}, {"exam": {"written_name": "논술형"}}])
def test_the_numbers_cannot_change_after_issue(change):
    with pytest.raises(InputError, match="문항 번호"):
        with_marking(exam_class(), exam_spec(**change))


@pytest.mark.parametrize("kind", sorted(set(kind_names()) - {"custom", "written"}))
def test_choices_5_gives_five_options_in_every_part(kind):
    for name in kind_named(kind).askable():
        for variant in variants_of({"kind": kind, "ask": [name], "choices": 5}, 3):
            [part] = variant.parts
            if part.form != "written":
                assert (part.form, len({one.text for one in part.options})) == ("choice", 5), name


def test_a_follow_up_is_an_ordinary_worksheet(folder, tmp_path):
    (tmp_path / "answers.csv").write_text(
        f"학번,{','.join(NUMBERS)}\n20301,-,-,-,-,0,-,-\n", "utf-8"
    )
    nekan.grade(folder, tmp_path / "answers.csv", formats=["html"])
    practice = nekan.followup(folder).classroom
    assert practice.heading.exam is None
    assert [*named(practice.sheets[0])][:3] == ["1(1)", "1(2)", "1(3)"]
