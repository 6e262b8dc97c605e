"""An exam on the web: answered under its printed numbers, with its paperwork to download."""

import io
import re

import openpyxl
import pypdfium2 as pdfium

from nekan.classroom.verbs.deliver import change_delivery
from nekan.classroom.verbs.take_in import add_files, current_grading
from tests.builders import spec_of
from tests.exam.papers import NUMBERS, QUESTIONS, exam_spec
from tests.web.courses import PAST, TWO_SECTIONS, MadeCourse, key_of
from tests.web.harness import Server, Teacher, Visitor, free_port, key, link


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


def test_a_paper_exam_sends_students_to_their_links_only_once_those_open(tmp_path):
    with Server(tmp_path / "data", "--url", "http://nekan.example", port=free_port()) as server:
        teacher = Teacher(server).join(server.invitation)
        path = teacher.create(names="1 새봄", yaml=exam_spec(QUESTIONS[0]).text)
        teacher.finished(path)
        paper = pdfium.PdfDocument(teacher.get(f"{path}made/print/0").body)
        text = paper[0].get_textpage().get_text_range()
        assert "새봄" in text and "nekan.example" not in text
        teacher.post(f"{path}settings/", {"opens": PAST})
        assert re.search(r'name="links"[^>]* checked', teacher.get(path).text)


def test_an_appeal_finds_a_question_by_its_printed_number(make_class, teacher):
    def numbers(made):
        return re.findall(r"<legend><b>(.*?)</b>", teacher.get(f"{made.path}regrade/").text)

    assert numbers(make_class(exam_spec().text, forms=2)) == ["서1번", "1, 서2번", "2번", "3~4번"]
    shuffled = make_class(spec_of(*QUESTIONS, shuffle=True).text, forms=2)
    a, b = (
        [variant.question for variant in sheet.variants].index("essay") + 1
        for sheet in shuffled.classroom.sheets
    )
    assert numbers(shuffled)[0] == (f"{a}번" if a == b else f"A형 {a}번 / B형 {b}번")
