"""An exam on the web: answered under its printed numbers, with its paperwork to download."""

import io
import re

import openpyxl

from nekan.classroom.verbs.deliver import change_delivery
from nekan.classroom.verbs.take_in import add_files, current_grading
from tests.exam.papers import NUMBERS, exam_spec
from tests.web.courses import PAST, TWO_SECTIONS, MadeCourse, key_of
from tests.web.harness import Visitor, key, link


def test_the_form_and_the_downloads_use_the_printed_numbers(make_class, server, teacher):
    made = make_class(exam_spec().text, forms=2)
    teacher.post(f"{made.path}settings/", {"opens": PAST})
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


def test_an_exam_paper_is_hidden_from_students_links_until_the_teacher_says(
    make_class, server, teacher
):
    course, student = MadeCourse(teacher, make_class), Visitor(server)
    made = course.add(exam_spec().text, forms=2)
    home, seat = course.link("20101"), made.seats[0]
    assert key_of(made.path) not in student.get(home).text
    for address in (link(seat), f"{home}sheet/{key_of(made.path)}/"):
        page = student.get(address).text
        assert "종이로 치르는 시험" in page and "data-number" not in page
    assert student.post(link(seat), key(made.classroom, seat)).status == 403
    teacher.post(f"{made.path}settings/", {"attempts": "2"})
    assert (
        "종이 시험" in teacher.get(made.path).text and "종이 시험" in teacher.get(course.path).text
    )

    add_files(made.store, [("답안.csv", "학번,1\n20101,1\n".encode())])
    assert "제출 기간" not in teacher.get(f"{course.path}term/").text
    teacher.post(f"{made.path}release/", {"released": "yes", "confirmed": "yes"})
    assert 'aria-label="점수"' in student.get(link(seat)).text


def test_an_open_exam_paper_is_hidden_when_it_joins_a_course(make_class, server, teacher):
    course = MadeCourse(teacher, make_class)
    course.add()
    made = make_class(exam_spec().text, TWO_SECTIONS)
    change_delivery(made.store, on_paper=False)
    teacher.post(f"{made.path}move/", {"to": course.row.key, "confirmed": "yes"})
    page = Visitor(server).get(f"{course.link('20101')}sheet/{key_of(made.path)}/").text
    assert "종이로 치르는 시험" in page and "data-number" not in page
