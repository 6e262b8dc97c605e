"""How a worksheet, its key, its feedback and its LMS questions use their space."""

import re

import pytest

from nekan.classroom.roster.issuing import issue
from nekan.generator.spec.loading import load_spec
from nekan.grader.marking import mark_sheet
from nekan.lms.banks import fragments
from nekan.model.blocks import Matrix
from nekan.model.marks import Result
from nekan.model.sizes import unnamed_students
from nekan.render import pages, pdf
from nekan.render.content import documents
from nekan.render.content.packing import packed
from nekan.render.content.plain_text import text_of
from nekan.render.content.solutions import solution_of
from nekan.render.content.values import Paragraph
from nekan.render.targets.lms import Inline
from nekan.render.working_room import working_room
from tests.builders import spec_of, variants_of


def shown(spec):
    classroom = issue(spec, unnamed_students(1), "4417")
    sheet = classroom.sheets[0]
    return classroom.heading, classroom.seats[0].student, sheet.code, sheet.posed()


def test_spare_height_goes_to_parts_by_their_work():
    room = working_room(
        documents.worksheet(*shown(spec_of({"kind": "rates", "ask": ["precision", "f1"]})))
    )
    assert room["1(2)"] > 1.5 * room["1(1)"] > 30


@pytest.mark.parametrize("name", ["medical", "final"])
def test_a_long_calculation_has_room_on_a_full_page(name):
    content = documents.worksheet(*shown(load_spec(name)))
    parts = [part.posed for question in content.questions for part in question.parts]
    long = [part.number for part in parts if part.lines >= 6 and part.form != "written"]
    room = working_room(content)
    assert long
    assert min(room[number] for number in long) >= 25


@pytest.mark.parametrize("name", ["basic", "llm"])
def test_room_for_short_work_adds_no_page(name, monkeypatch):
    arguments = shown(load_spec(name))
    [roomy] = pdf.print_documents([pages.worksheet(*arguments)])
    monkeypatch.setattr(pages, "working_room", lambda content: {})
    [bare] = pdf.print_documents([pages.worksheet(*arguments)])
    assert len(roomy.layout.pages) == len(bare.layout.pages)
    assert roomy.layout.pages != bare.layout.pages


def test_the_box_stands_between_its_stem_and_the_options():
    html = pages.worksheet(*shown(spec_of({"kind": "statements"}))).body
    assert html.count('class="box"') == 1
    assert html.index("고른 것은?") < html.index('class="box"') < html.index("①")


@pytest.mark.parametrize(
    ("top", "is_asked"),
    [
        ({}, False),
        ({"school": "가온대학교"}, False),
        ({"school": "가온고등학교"}, True),
        ({"standard": "12인기02-04"}, True),
    ],
)
def test_only_a_schools_blank_sheet_asks_for_the_homeroom(top, is_asked):
    html = pages.worksheet(*shown(spec_of({"kind": "rates"}, **top))).body
    assert ("학년" in html, "학번" in html) == (is_asked, True)


def test_the_key_names_a_metric_in_korean_alone():
    classroom = issue(spec_of({"kind": "names", "ask": ["description"]}), unnamed_students(1), "1")
    [row] = documents.key(
        classroom.heading, [(classroom.seats[0].student, classroom.sheets[0])]
    ).rows
    assert re.fullmatch("[가-힣 ]+", text_of(row.answers["1"]))


def test_feedback_shows_a_matrix_once_and_only_the_students_own_mistake():
    classroom = issue(spec_of({"kind": "rates", "ask": ["precision"]}), unnamed_students(1), "1")
    sheet = classroom.sheets[0]
    [variant] = sheet.variants
    _, value = next(variant.mistakes(variant.parts[0]))

    def feedback(typed):
        result = Result(classroom.seats[0].student, "", sheet, mark_sheet(sheet, {"1": typed}))
        [question] = documents.feedback(classroom.heading, result).questions
        roles = [block.role for block in question.parts[0].solution if isinstance(block, Paragraph)]
        return any(isinstance(block, Matrix) for block in question.posed.scene), "pitfalls" in roles

    assert feedback(str(value)) == (False, False)
    assert feedback("") == (False, True)


def test_an_lms_gets_a_row_of_cases_in_pieces_and_no_order_to_draw_on_the_screen():
    [variant] = variants_of({"kind": "roc", "ask": ["curve"], "difficulty": "hard"})
    html = Inline("files").write(fragments.stem(variant))
    heads = re.findall(r"<thead>.*?</thead>", html)
    assert all(head.count("</th>") <= 6 for head in heads)
    cases = sum(len(block.head) - 1 for block in variant.scene if hasattr(block, "head"))
    assert sum(head.count("</th>") - 1 for head in heads) == cases
    assert "종이에" in html


@pytest.mark.parametrize(("kind", "part"), [("roc", "auc"), ("rates", "mcc"), ("cost", "best")])
def test_work_too_long_for_a_margin_is_known_as_such(kind, part):
    [variant] = variants_of({"kind": kind, "ask": [part], "difficulty": "easy"})
    assert variant.posed(1).parts[0].lines >= 5


def test_short_calculations_share_a_line_and_long_ones_keep_their_own():
    why, short, long = (
        Paragraph(role, (text,))
        for role, text in (("text", "까닭"), ("chain", "TP = 4"), ("chain", "가" * 48))
    )
    lines = [text_of(one.runs).split() for one in packed((why, short, short, long, why))]
    assert lines == [["까닭", "TP", "=", "4", "TP", "=", "4"], ["가" * 48], ["까닭"]]


def test_options_that_are_wrong_for_one_reason_are_explained_once():
    for variant in variants_of({"kind": "calibration", "ask": ["reading"]}, 5):
        [part] = variant.parts
        pitfalls = text_of(solution_of(variant, part)[-1].runs)
        assert len(re.findall("[①-⑤]", pitfalls)) == 4
        assert pitfalls.count("구간마다") == 1
