"""Who on the roster an LMS's learner is."""

import re

import pytest

from nekan.model.classes import Student
from nekan.web.lti.matching import Verdict, match
from tests.web.lti.lms import user
from tests.web.lti.tied import EUNSOL, HANEUL, NURI, Tied

ROSTER = [
    Student("0101", "강하늘", "sky@example.org"),
    Student("0102", "고은솔", "sol@example.org"),
]


@pytest.mark.parametrize(
    ("learner", "verdict"),
    [
        (Student("0101", "하늘 강"), Verdict("0101")),
        (Student("", "Haneul Kang", "SKY@example.org"), Verdict("0101")),
        (Student("101", "강하늘", "sky@example.org"), Verdict("0101")),
        (Student("0101", "Haneul Kang", "sky@example.org"), Verdict("0101")),
        (Student("", "강하늘"), Verdict("0101", "alike")),
        (Student("0999", "강하늘"), Verdict("0101", "alike")),
        (Student("101"), Verdict("0101", "alike")),
        (Student("0101", "고은솔"), Verdict("0101", "other_name")),
        (Student("0101", "강하늘", "sol@example.org"), Verdict("0101", "conflict")),
        (Student("0999", "강하늘", "sky@example.org"), Verdict("0101", "other_id")),
        (Student("s77", "Sky"), Verdict("", "unknown")),
    ],
)
def test_a_learner_is_matched_by_id_or_email_and_never_by_name(learner, verdict):
    assert match({1: learner}, ROSTER, {}) == {1: verdict}


def test_nobody_is_matched_or_added_twice():
    sky, new = Student("0101", "강하늘"), Student("0103", "새봄")
    assert {one.doubt for one in match({1: sky, 2: sky}, ROSTER, {}).values()} == {"twice"}
    assert {one.doubt for one in match({1: new, 2: new}, [], {}).values()} == {"twice"}
    assert match({1: sky}, ROSTER, {"0101": sky}) == {1: Verdict("", "taken")}


def test_a_learner_is_new_only_if_they_can_be_nobody_on_the_roster():
    sky, new, nameless = Student("0101", "강하늘"), Student("0103", "새봄"), Student("", "Sol")
    found = match({1: sky, 2: new, 3: nameless}, ROSTER, {})
    assert found == {1: Verdict("0101"), 2: Verdict(), 3: Verdict("", "unknown")}
    assert match({3: nameless}, ROSTER[:1], {"0101": sky}) == {3: Verdict()}


def waiting(tied):
    return re.findall(r'name="chosen" value="(\d+)">\s*<p><b>', tied.page())


def test_doubt_goes_to_the_teacher_who_may_think_again(lms, teacher, made):
    namesake = user("14", name="김누리")
    tied = Tied(lms, teacher, made.path, [HANEUL, EUNSOL, namesake])
    assert tied.open(namesake).status == 403
    assert "LMS의 학생 1명은" in teacher.get(made.path).text
    (learner,) = waiting(tied)
    assert "이미 맞춘" in tied.change("match", chosen=learner, student="20301").text
    tied.change("match", chosen=learner, student="20303")
    page = tied.open(namesake)
    assert "20303 김누리" in page.text
    tied.change("unmatch", chosen=learner)
    tied.change("add", chosen=learner)
    assert teacher.get(page.path).status == 404
    assert [seat.student.name for seat in made.seats].count("김누리") == 2
    assert f"{made.seats[-1].student.id} 김누리" in tied.open(namesake).text


def test_a_late_student_is_added_and_one_who_was_removed_is_not(tied, teacher, made):
    assert "20304 새봄" in tied.open(user("15", "20304", "새봄")).text
    teacher.post(f"{tied.path}roster/remove/?id=20303")
    tied.change("roster")
    assert tied.open(NURI).status == 403 and len(waiting(tied)) == 1
    assert [seat.student.id for seat in made.seats] == ["20301", "20302", "20304"]


def test_a_roster_that_breaks_off_drops_nobody(tied, lms):
    path = f"/{tied.course.id}/members"
    lms.odd[path] = 200, {"members": []}, {"Link": f'<{lms.address}/gone>; rel="next"'}
    page = tied.change("roster").text
    assert "HTTP 404" in page and "강좌에서 빠졌습니다" not in page
    del lms.odd[path]
    tied.course.people.remove(NURI)
    assert "20303 김누리</a>: LMS 강좌에서 빠졌습니다" in tied.change("roster").text
