"""The exam paper: what it says, and that it stays in its columns with both PDF engines."""

import re
from functools import cache

import pypdfium2
import pytest

from nekan.model.blocks import Matrix
from nekan.render import pages, pdf
from nekan.render.content.exam.paper import PAGE_SETUPS, exam_paper
from nekan.render.content.fitting import folded
from nekan.render.content.plain_text import text_of
from nekan.render.content.typesetting import passage_of
from nekan.render.content.values import CellGrid, Frame
from tests.exam.papers import NUMBERS, every_kind, exam_class

MM = 72 / 25.4


def shown(classroom):
    sheet = classroom.sheets[0]
    return classroom.heading, classroom.seats[0].student, sheet.code, sheet.posed()


def groups(paper):
    return [group for section in paper.sections for group in section.groups]


def test_sections_groups_and_points_are_as_a_school_prints_them():
    paper = exam_paper(*shown(exam_class()))
    assert [section.title for section in paper.sections] == ["선택형", "서답형"]
    assert [(group.label, [item.label for item in group.items]) for group in groups(paper)] == [
        ("", ["1."]),
        ("", ["2."]),
        ("[3~4]", ["3.", "4."]),
        ("", ["서답형 1."]),
        ("서답형 2.", ["(1)", "(2)"]),
    ]
    assert (paper.form, groups(paper)[0].items[0].points) == ("A형", "[11.1점]")
    assert "선택형 4문항(44.4점), 서답형 2문항(55.6점)" in text_of(paper.notice[1])


def test_a_question_in_both_sections_has_its_table_in_both():
    first, *_, last = groups(exam_paper(*shown(exam_class())))
    assert isinstance(last.material[0], CellGrid)
    assert first.items[0].material == last.material


def test_the_box_follows_the_stem_that_refers_to_it():
    [group] = groups(
        exam_paper(*shown(exam_class({"kind": "statements", "ask": ["incorrect", "combination"]})))
    )
    assert [[type(block) for block in item.material] for item in group.items] == [[], [Frame]]
    assert [type(block) for block in group.material] == [CellGrid]


def test_a_stem_follows_every_sentence_that_it_relies_on():
    essay = {"kind": "written", "text": "첫 줄이다.\n둘째 줄이다.", "prompt": "쓰시오."}
    [group] = groups(exam_paper(*shown(exam_class(essay))))
    [item] = group.items
    texts = [text_of(runs) for runs in (group.lead, group.material[0].runs, item.stem)]
    assert (group.label, texts) == ("서답형 1.", ["첫 줄이다.", "둘째 줄이다.", "쓰시오."])


def test_a_longer_answer_gets_more_room():
    essays = [{"kind": "written", "prompt": "쓰시오.", "solution": "가" * n} for n in (20, 300)]
    sums = [{"kind": "rates", "ask": [name]} for name in ("precision", "f1")]
    short, long, quick, slow = (
        g.items[0] for g in groups(exam_paper(*shown(exam_class(*essays, *sums))))
    )
    assert long.posed.lines > 2 * short.posed.lines
    assert slow.working_lines > quick.working_lines > 0


def test_the_teachers_wording_replaces_ours_and_stays_text():
    words = {
        "notice": "휴대전화를 끄시오.",
        "shared": "답하라.",
        "closing": [],
        "copyright": "<i>무단 복제 금지",
        "footer": '"</style>계속',
    }
    html = pages.worksheet(*shown(exam_class(exam=words))).body
    assert all(
        text in html for text in ("휴대전화를 끄시오.", "답하라.", "&lt;i&gt;무단 복제 금지")
    )
    assert not any(text in html for text in ("인쇄 상태", "확인 사항", "저작권", "</style>계속"))


@pytest.mark.parametrize(("has_sheet", "here"), [(False, NUMBERS), (True, ["서1"])])
def test_each_answer_has_one_place_that_a_scan_can_find(has_sheet, here):
    [printed] = pdf.print_documents([pages.worksheet(*shown(exam_class(answer_sheet=has_sheet)))])
    areas = [area for page in printed.layout.pages for area in page.areas if area.number]
    assert ([area.number for area in areas], printed.layout.unplaced) == (here, ())


def test_a_matrix_too_wide_for_a_column_is_cut_with_its_row_heads():
    names = tuple(f"부류{number}" for number in range(8))
    cells = tuple(tuple(f"{row}{column}00" for column in range(8)) for row in range(8))
    pieces = folded(passage_of([Matrix("실제", "예측", names, names, cells)])[0], 28, 0.9)
    assert len(pieces) == 2
    assert [text_of(cell.runs) for cell in pieces[1].body[0]] == ["실제", "부류0", *cells[0][4:]]


@cache
def whole_subject(paper):
    wide = {
        "kind": "tally",
        "given": {"labels": "1 0 " * 80, "predictions": "1 1 0 0 " * 40},
        "choices": 5,
    }
    long_sum = " + ".join(["아주_긴_이름"] * 8)
    essay = {
        "kind": "written",
        "text": f"${long_sum}$, $({long_sum}) / 2$, {'a' * 90}",
        "prompt": "쓰시오.",
    }
    return exam_class(wide, *every_kind(), essay, forms=1, difficulty="hard", exam={"paper": paper})


@pytest.mark.parametrize(
    ("paper", "engine"), [("A4", "weasyprint"), ("B4", "weasyprint"), ("A4", "browser")]
)
def test_every_kind_stays_in_its_column_and_nothing_is_lost(paper, engine, monkeypatch):
    monkeypatch.setenv("NEKAN_PDF", engine)
    classroom, setup = whole_subject(paper), PAGE_SETUPS[paper]
    [printed] = pdf.print_documents([pages.worksheet(*shown(classroom))])
    assert not printed.layout.unplaced
    columns = [
        (x - 0.6, x + setup.column + 0.6)
        for x in (setup.side, setup.side + setup.column + setup.gap)
    ]
    text = ""
    for number, page in enumerate(pypdfium2.PdfDocument(printed.pdf)):
        assert [round(side / MM) for side in page.get_size()] == [setup.width, setup.height]
        text += page.get_textpage().get_text_range()
        assert "선택형" in text.replace("\u2060", "") and "[1~" in text, "The first page is empty."
        # The first page's heading is as wide as both columns.
        top = setup.height - setup.top - (0 if number else 35)
        for shape in page.get_objects(max_depth=1):
            left, low, right, high = (side / MM for side in shape.get_bounds())
            is_mark = right < 10 or left > setup.width - 10 or high - low > 200
            if setup.bottom < high < top and not is_mark:
                assert any(a <= left and right <= b for a, b in columns), (
                    number,
                    left,
                    right,
                    high,
                )
                assert low > setup.bottom - 0.6, (number, low)
    points = re.findall(r"\[(\d+\.\d)점\]", text.replace("\u2060", ""))
    assert len(points) == len([*classroom.sheets[0].numbered()])
    assert sum(map(float, points)) == pytest.approx(100)
