"""Finding the error, on a student's page."""

from nekan.classroom.responses.class_marks import grade
from tests.web.harness import Visitor, key, link

SPEC = "questions: [{kind: rates, ask: [precision], find_error: true}]"


def test_the_working_is_typeset_and_both_parts_are_marked(make_class, server):
    made, student = make_class(SPEC), Visitor(server)
    path, answers = link(made.seats[0]), key(made.classroom, made.seats[0])
    page = student.get(path).text
    assert "어느 학생의 풀이" in page and "\\text" not in page
    assert f">{answers['1(2)']}<" not in page
    student.post(path, answers)
    assert grade(made.classroom, made.store.records()).results[0].score == 2
