"""A course's term on the web: its tables, absences, make-ups, review sheets and practice."""

import csv
import io
import json
import re
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest

from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.deliver import change_delivery, extend, submit
from nekan.classroom.verbs.review import grading_of
from tests.builders import spec_of
from tests.term.builders import DAON, GAON, NARAE, RATES, answers
from tests.web.harness import Teacher, Visitor, link

NOW = datetime.now(UTC)
TOMORROW = NOW + timedelta(days=1)


class Course:
    """Two worksheets. 가온 confuses precision with recall, and 다온 missed the second."""

    def __init__(self):
        from django.contrib.auth.models import User

        from nekan.web.storage.roster import roster_of
        from nekan.web.storage.stores import create_course

        self.row = create_course(User.objects.get(username="teacher"), "인공지능 기초")
        self.path, self.keys, self.stores = f"/teacher/course/{self.row.key}/term/", [], []
        for present in ([GAON, NARAE, DAON], [GAON, NARAE]):
            store = self.add()
            for student in present:
                self.send(store, student, swaps=student == GAON)
        roster_of(self.row)

    def add(self, question=RATES):
        from nekan.web.storage.stores import create_worksheet, store_of

        room = issue(spec_of(question), [GAON, NARAE, DAON], str(len(self.keys)))
        self.keys.append(create_worksheet(self.row, room, f"{len(self.keys) + 1}주차").key)
        self.stores.append(store_of(self.keys[-1]))
        return self.stores[-1]

    def send(self, store, student, **how):
        assert submit(
            store,
            store.load().seat_by_id[student.id],
            answers(store, student, **how),
            NOW,
            by_teacher=True,
        )

    def close(self):
        for store in self.stores:
            change_delivery(store, deadline=(NOW - timedelta(days=1)).isoformat())

    def home(self, student):
        return f"/c/{self.row.member_set.get(student_id=student.id).token}/"

    def absence(self, student):
        return f"/teacher/class/{self.keys[1]}/absence/?id={student.id}"


@pytest.fixture
def course(django_here, teacher):
    return Course()


def totals(teacher, course):
    rows = teacher.get(course.path).text.split("<tbody>")[1].split("<tr>")[1:]
    return [(re.findall(r'class="total">([\d.]+)', row) or [None])[0] for row in rows]


def test_the_table_follows_answers_rules_and_absences(teacher, course):
    assert totals(teacher, course) == [None] * 3
    course.close()
    assert totals(teacher, course) == ["50", "100", None]
    course.send(course.stores[1], GAON)
    assert totals(teacher, course) == ["75", "100", None]
    weights = {f"weight-{key}": text for key, text in zip(course.keys, ["20%", "80"], strict=True)}
    assert teacher.post(f"{course.path}rules/", weights | {"drop": "2"}).status == 400
    teacher.post(f"{course.path}rules/", weights | {"missing": "zero"})
    assert totals(teacher, course) == ["90", "100", "20"]
    record = {"do": "record", "reason": "병결", "outcome": "credit"}
    refused = teacher.post(course.absence(DAON), record | {"points": "5"})
    assert (refused.status, refused.value("reason")) == (400, "병결")
    teacher.post(course.absence(DAON), record | {"points": "50%"})
    assert totals(teacher, course) == ["90", "100", "60"]
    teacher.post(course.absence(DAON), {"do": "withdraw"})
    change_delivery(course.stores[1], deadline=TOMORROW.isoformat())
    assert totals(teacher, course) == [None] * 3


def test_pages_and_downloads(teacher, course):
    course.close()
    for page in ("concepts/", "mistakes/", "rules/", "files/"):
        assert teacher.get(course.path + page).status == 200
    page = teacher.get(f"{course.path}student/?id={GAON.id}").text
    assert "정밀도와 재현율을 혼동함" in page and "계속" in page
    assert teacher.get(f"{course.path}student/?id=nobody").status == 404
    table = teacher.get(f"{course.path}files/term.csv").body.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(table)))[1] == [
        "20301",
        "김가온",
        "",
        "1주차",
        "2",
        "4",
        "final",
    ]
    book = f"학번,이름,수행평가 (20점)\n{GAON.id},{GAON.name},\n{DAON.id},{DAON.name},\n"
    teacher.post(f"{course.path}files/", files=[("files", "성적.csv", book.encode())])
    filled = teacher.get(f"{course.path}gradebook/").body.decode("utf-8-sig")
    assert [line.split(",")[2] for line in filled.splitlines()[1:]] == ["10", ""]
    course.send(course.stores[1], GAON)
    assert "총점이 바뀌었습니다" in teacher.get(f"{course.path}gradebook/").text


def test_a_gradebook_says_whose_extension_keeps_their_total_out(teacher, course):
    course.close()
    extend(course.stores[1], GAON.id, TOMORROW)
    book = f"학번,이름,수행평가 (20점)\n{GAON.id},{GAON.name},\n{NARAE.id},{NARAE.name},\n"
    page = teacher.post(f"{course.path}files/", files=[("files", "성적.csv", book.encode())])
    assert f"제출 기간이 끝나지 않아 점수를 넣지 않은 학생 1명: {GAON.id}" in page.text


def test_only_the_owner_sees_the_term(server, teacher, course):
    from django.contrib.auth.models import User

    from nekan.web.views.term.urls import urlpatterns

    marker = Teacher(server).join(teacher.post("/teacher/invite/").value("invitation"), "marker")
    course.row.markers.add(User.objects.get(username="marker"))
    for page in urlpatterns:
        path = course.path + str(page.pattern).replace("<name>", "term.csv")
        assert Visitor(server).get(path).path.startswith("/teacher/login/")
        assert marker.get(path).status == marker.post(path).status == 403


def test_a_makeup_after_the_release(server, teacher, course):
    store, student = course.stores[1], Visitor(server)
    address, old = link(store.load().seat_by_id[DAON.id]), answers(store, DAON)
    stale = student.get(address).value("_sheet")
    student.post(address, {"_action": "save", "1(1)": "0.123"})
    change_delivery(store, released=True)
    late = teacher.post(course.absence(DAON), {"do": "makeup", "until": "2001-01-01T09:00"})
    assert late.status == 400
    until = f"{TOMORROW + timedelta(days=1):%Y-%m-%dT%H:%M}"
    assert (
        "추가 시험 대기"
        in teacher.post(course.absence(DAON), {"do": "makeup", "until": until}).text
    )
    assert teacher.get(course.absence(DAON).replace("/?", "/sheet/?")).body.startswith(b"%PDF")
    # Neither the old draft nor a page that was left open answers the new sheet.
    assert "0.123" not in student.get(address).text
    assert student.post(address, old | {"_sheet": stale}).path.endswith("?replaced")
    reply = student.post(address, {"_sheet": stale, "_edited": "{}", "_action": "autosave"})
    assert json.loads(reply.body)["trouble"] == "replaced"
    assert grading_of(store).making_up == (DAON.id,)
    student.post(address, answers(store, DAON))
    assert grading_of(store).results[2].score == 4


def test_the_review_is_made_once_and_counts_in_no_total(server, teacher, course):
    course.close()
    first = teacher.post(f"{course.path}review/")
    assert "1명의 복습지를 만들었습니다" in first.text
    teacher.finished(first.path)
    assert teacher.post(f"{course.path}review/").path == first.path
    teacher.finished(first.path)
    assert totals(teacher, course) == ["50", "100", None]
    assert "학기 복습" in Visitor(server).get(course.home(GAON)).text
    assert "학기 복습" not in Visitor(server).get(course.home(NARAE)).text


def test_practice_waits_for_the_marks_and_the_teacher_sees_it(server, teacher, course):
    student, home = Visitor(server), course.home(GAON)
    assert "연습할 것" not in student.get(home).text
    assert student.get(f"{home}practice/precision/").path == home
    change_delivery(course.stores[0], released=True)
    assert re.findall(r"/c/\w+/practice/(\w+)/", student.get(home).text) == ["precision", "recall"]
    asked = student.get(f"{home}practice/precision/")
    round = {"_round": asked.value("_round")}
    assert "하나라도" in student.post(asked.path, round).text
    marked = student.post(asked.path, round | {"1": "0"})
    right = re.search(r"정답</span> <b>([\d.]+)", marked.text)[1]
    # Going back with the solution in hand changes nothing.
    assert "모두 맞혔습니다" in student.post(asked.path, round | {"1": right}).text
    assert "<td>0/1</td>" in teacher.get(f"{course.path}student/?id={GAON.id}").text
    following = student.get(f"{marked.path}&next=1")
    assert parse_qs(urlsplit(following.path).query)["_round"] != [round["_round"]]
    assert 'name="1"' in following.text


def test_practice_never_solves_a_question_that_is_still_open(server, course):
    only_form = {
        "kind": "custom",
        "text": "TP 30건, FP 10건이다.",
        "steps": {"precision": {"formula": "30 / 40", "label": "정밀도", "type": "ratio"}},
        "parts": {"precision": "정밀도는?"},
    }
    seen, _ = course.add(only_form), course.add(only_form)
    course.send(seen, NARAE, wrong=["precision"])
    change_delivery(seen, released=True)
    student = Visitor(server)
    student.get(course.home(NARAE))
    assert student.get(f"{course.home(NARAE)}practice/precision/").status == 409
    change_delivery(course.stores[-1], released=True)
    assert student.get(f"{course.home(NARAE)}practice/precision/").status == 200


def test_a_students_own_practice_repeats_no_concept_prompt(server, course):
    store = course.add({"kind": "names", "ask": ["synonym"], "difficulty": "easy"})
    assert submit(store, store.load().seat_by_id[GAON.id], {"1": "①"}, NOW, by_teacher=True)
    change_delivery(store, deadline=(NOW - timedelta(days=1)).isoformat(), released=True)
    student = Visitor(server)
    student.get(course.home(GAON))
    pages = [student.get(f"{course.home(GAON)}practice/metric_names/") for _ in range(10)]
    assert len({re.search(r"([\w ]+) 뜻이 같은 것은", page.text)[1] for page in pages}) == 10
