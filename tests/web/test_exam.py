"""An exam on the web: answered under its printed numbers, with its paperwork to download."""

import io
import re

import openpyxl

from nekan.classroom.verbs.take_in import current_grading
from tests.exam.papers import NUMBERS, exam_spec
from tests.web.harness import Visitor, key, link


def test_the_form_and_the_downloads_use_the_printed_numbers(make_class, server, teacher):
    made = make_class(exam_spec().text, forms=2)
    seat, student = made.seats[0], Visitor(server)
    page = student.get(link(seat)).text
    assert sorted(re.findall(r'data-number="([^"]+)"', page)) == NUMBERS
    ids = re.findall(r' id="(answer-\d+-\d+)"', page)
    assert len(set(ids)) == len(NUMBERS)
    student.post(link(seat), key(made.classroom, seat) | {"서1": "까닭과 예."})
    [result] = current_grading(made.store).results
    assert {m.number for m in result.marks if m.verdict == "correct"} == set(NUMBERS) - {"서1"}
    assert "서1" in teacher.get(f"{made.path}review/").text
    assert "files/items.xlsx" in teacher.get(f"{made.path}files/").text
    book = openpyxl.load_workbook(io.BytesIO(teacher.get(f"{made.path}files/items.xlsx").body))
    assert [row[0] for row in book["문항정보표 B형"].values if row[0] in NUMBERS] == NUMBERS
