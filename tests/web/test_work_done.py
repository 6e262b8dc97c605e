"""A student's requests run as many lines of Python in a large class as in a small one."""

import json
import sys
from datetime import UTC, datetime

import pytest

from nekan.classroom.verbs.course.showing import show_marks
from nekan.classroom.verbs.deliver import change_delivery, submit
from nekan.classroom.verbs.take_in import add_files
from nekan.model.classes import Student
from tests.term.builders import table
from tests.web.courses import GIVEN, MadeCourse, key_of
from tests.web.harness import link


def lines_run(work):
    count, outer = 0, sys.gettrace()

    def trace(frame, event, argument):
        nonlocal count
        count += event == "line"
        return trace

    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(outer)
    return count


def hand_in(client, path, home):
    """As the page's script does. The student then goes back to their course's page."""
    sent = {"1": "7/9", "_edited": json.dumps({"1": 1})}
    assert client.get(path).status_code == 200
    for action in ("autosave", "submit"):
        assert client.post(path, sent | {"_action": action}).json()["trouble"] is None
    assert "접수 번호" in client.get(path).text
    assert client.get(home).status_code == 200


def last_students_work(course, size, mode):
    """All share one question with a closed worksheet, so nothing is hidden without looking at everyone."""
    from django.test import Client

    students = [Student(f"{2000 + n}", "새봄", division=f"{n % 2}반") for n in range(size)]
    on_paper, made = (course.add(GIVEN, students, forms=1) for _ in range(2))
    add_files(on_paper.store, [("답.csv", table({one: {"1": "7/9"} for one in students}))])
    add_files(made.store, [("답.csv", table({one: {"1": "7/9"} for one in students[4::2]}))])
    change_delivery(on_paper.store, released=True)
    extensions = {one.id: "2090-01-01T09:00+09:00" for one in students[:4]}
    change_delivery(made.store, mode=mode, deadline="2020-01-01T09:00+09:00", extensions=extensions)
    for seat in made.seats[4:]:
        submit(made.store, seat, {"1": "0.5"}, datetime.now(UTC), by_teacher=True)
        show_marks(made.store, seat, datetime.now(UTC))
    client, counts = Client(HTTP_HOST="127.0.0.1"), []
    for at, seat in enumerate(made.seats[:4]):
        home = course.link(seat.student.id)
        path = link(seat) if at % 2 else f"{home}sheet/{key_of(made.path)}/"
        counts.append(lines_run(lambda: hand_in(client, path, home)))  # noqa: B023
    # The first two fill what is kept for the whole class.
    return counts[2:]


@pytest.mark.parametrize("mode", ["homework", "exam"])
def test_a_submission_takes_no_more_work_in_a_larger_class(teacher, make_class, mode):
    small, large = (
        last_students_work(MadeCourse(teacher, make_class), size, mode) for size in (6, 306)
    )
    # One line for each classmate would add 300. What other tests left in caches accounts for fewer.
    assert all(more < few + 150 for few, more in zip(small, large, strict=True))
