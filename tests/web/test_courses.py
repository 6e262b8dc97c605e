"""One roster and many worksheets: making, copying, naming, archiving and moving them."""

import csv
import io
import re

import pytest

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.change_roster import RosterChange, change_roster
from nekan.classroom.verbs.deliver import change_delivery, delivery_of
from nekan.classroom.verbs.regrade import revise_questions
from nekan.generator.spec.loading import parse_spec
from nekan.model.classes import Student
from tests.web.courses import FUTURE, GIVEN, OWN, PAST, TWO_SECTIONS, MadeCourse, key_of
from tests.web.harness import Server, Teacher, Visitor, key, link


@pytest.fixture
def course(teacher, make_class):
    return MadeCourse(teacher, make_class)


def store_at(path):
    from nekan.web.storage.stores import store_of

    return store_of(key_of(path))


def ids(made):
    return list(made.classroom.seat_by_id)


def test_a_copy_is_for_the_whole_roster_on_fresh_numbers_and_opens_at_its_time(
    course, teacher, server
):
    first = course.add("questions: [{id: a, kind: rates, ask: [recall]}]")
    revise_questions(first.store, {"a": {"points": 4, "void": True}})
    change_delivery(first.store, mode="homework", released=True)
    address = f"{course.path}copy/?from={key_of(first.path)}"
    assert address in teacher.get(course.path).text
    assert "지난 시각" in teacher.post(address, {"deadline": PAST}).text
    page = teacher.post(address, {"opens": FUTURE, "forms": "1-each"})
    copy = store_at(page.path)
    assert "2학년 3반 (2)" in page.text and "여느 문제처럼" in page.text
    assert [seat.student for seat in copy.load().seats] == TWO_SECTIONS
    assert not copy.load().variant_by_code.keys() & first.classroom.variant_by_code.keys()
    assert {part.points for part in copy.load().sheets[0].posed()[0].parts} == {4}
    assert [seat.sheet for seat in copy.load().seats] == ["A", "A", "B"]
    again = teacher.get(f"{course.path}copy/?from={key_of(page.path)}").text
    assert 'value="1-each" selected' in again
    delivery = delivery_of(copy.records())
    assert (delivery.mode, delivery.released) == ("homework", False)
    assert "재현율" not in Visitor(server).get(link(copy.load().seats[0])).text


def test_a_new_worksheet_needs_no_roster_and_a_late_student_reaches_every_one(course, teacher):
    first = course.add()
    second = store_at(teacher.post(f"{course.path}new/", {"spec": "basic"}).path)
    before, cards = second.load().seats, course.cards()
    teacher.post(f"{first.path}students/", {"names": "20202 새봄"})
    assert ids(first)[3:] == list(second.load().seat_by_id)[3:] == ["20202"]
    assert second.load().seats[:3] == before
    assert (
        "이름이 다릅니다" in teacher.post(f"{course.path}roster/", {"names": "20101 강하눌"}).text
    )
    teacher.post(f"{course.path}roster/", {"names": "20101 강하눌", "rename": "on"})
    assert first.seats[0].student.name == second.load().seats[0].student.name == "강하눌"
    assert course.cards()["20101"] == cards["20101"] | {"name": "강하눌"}


def test_a_student_whom_one_worksheet_refuses_is_added_to_none(course, teacher):
    named = course.add()
    course.add(students=[Student("7", unnamed=True)])
    page = teacher.post(f"{course.path}roster/", {"names": "7 새봄\n8 나래"})
    assert page.status == 400 and "명단 없이 만든" in page.text
    assert ids(named) == list(course.cards()) == ["20101", "20102", "20201"]


def test_the_course_link_shows_only_final_released_marks(course, teacher, server):
    made, student = course.add(), Visitor(server)
    home = course.link("20101")
    (sheet,) = re.findall(r"/c/\w+/sheet/\w+/", student.get(home).text)
    student.post(sheet, key(made.classroom, made.seats[0]))
    student.post(link(made.seats[1]), {"1": "모르겠음 3 4", "_action": "save"})
    teacher.post(f"{made.path}accept/?id=20102", {"saved": saved(teacher, made, "20102")})
    assert "제출했습니다" in student.get(home).text
    teacher.post(f"{made.path}settings/", {"deadline": PAST})
    assert "공개 전" in (page := student.get(home).text) and "1점" not in page
    teacher.post(f"{made.path}release/", {"released": "yes", "confirmed": "yes"})
    assert '<b>1</b><span class="muted"> / 1점' in student.get(home).text
    assert "확인 중" in (page := student.get(course.link("20102")).text) and "1점" not in page
    assert "미제출" in student.get(course.link("20201")).text
    # The score was seen, so the same numbers cannot be answered again.
    change_delivery(made.store, released=False, deadline="")
    assert student.post(sheet, {"1": "0.01"}).status == 403


def saved(teacher, made, id):
    return teacher.get(f"{made.path}student/?id={id}").value("saved")


def test_a_worksheets_link_and_the_course_link_never_reveal_each_other(course, teacher, server):
    made, elsewhere = course.add(), MadeCourse(teacher, course.make_class).add()
    student, seat, card = Visitor(server), made.seats[0], course.cards()["20101"]
    home = course.link("20101")
    assert student.post("/", {"code": card["passcode"].lower()}).path == home
    assert student.post("/", {"code": seat.passcode}).path == link(seat)
    assert "/c/" not in student.get(link(seat)).text
    inside = student.get(f"{home}sheet/{key_of(made.path)}/").text
    assert home in inside and seat.token not in inside + student.get(home).text
    for wrong in (f"/c/{seat.token}/", f"/c/{card['passcode']}/", home.replace("/c/", "/s/")):
        assert student.get(wrong).status == 404
    assert student.get(f"{home}sheet/{key_of(elsewhere.path)}/").status == 404
    teacher.post(f"{course.path}roster/renew/?id=20101")
    assert student.get(home).status == 404
    assert student.get(course.link("20101")).status == student.get(link(seat)).status == 200


def test_answers_sent_by_the_course_link_without_a_cookie_are_given_back(course, server):
    made = course.add()
    address = f"{course.link('20101')}sheet/{key_of(made.path)}/"
    page = Visitor(server).post(address, {"1": "0.123"}, csrf=False)
    assert (page.status, page.value("1")) == (403, "0.123")


def test_archiving_closes_and_taking_a_course_out_leaves_its_archived_worksheets(
    course, teacher, server
):
    one, other, student = course.add(), course.add(), Visitor(server)
    teacher.post(f"{one.path}rename/", {"title": " <b>첫  시간</b> "})
    assert "&lt;b&gt;첫 시간" in student.get(course.link("20101")).body.decode()
    teacher.post(f"{one.path}archive/", {"archived": "yes"})
    teacher.post(f"{course.path}archive/", {"archived": "yes"})
    assert student.post(link(other.seats[0]), {"1": "0.5"}).status == 403
    assert other.path not in teacher.get("/teacher/").text
    teacher.post(f"{course.path}archive/", {"archived": "no"})
    assert student.post(link(other.seats[0]), {"1": "0.5"}).status == 200
    assert student.post(link(one.seats[0]), {"1": "0.5"}).status == 403
    assert "첫 시간" not in student.get(course.link("20101")).text
    assert teacher.post(f"{course.path}settings/", {"title": " "}).status == 400
    teacher.post(f"{course.path}settings/", {"title": "새 이름"})
    assert "새 이름" in student.get(course.link("20101")).text


def test_a_moved_worksheet_keeps_its_links_and_can_be_taken_out_again(course, teacher, server):
    home, old = course.add(), MadeCourse(teacher, course.make_class)
    made = old.add(GIVEN, [Student("20101", "강 하늘", "sky@example.org"), Student("9", "새봄")])
    tokens, links = [seat.token for seat in made.seats], old.cards()
    asked = teacher.post(f"{made.path}move/", {"to": course.row.key})
    assert "같은 학생으로" in asked.text and made.path not in teacher.get(course.path).text
    teacher.post(f"{made.path}move/", {"to": course.row.key, "confirmed": "yes"})
    assert made.path in teacher.get(course.path).text and teacher.get(old.path).status == 404
    assert [seat.token for seat in made.seats] == tokens
    assert course.cards()["9"] == links["9"] and "9" not in ids(home)
    assert made.seats[0].student == home.seats[0].student
    assert (made.seats[0].student.email, made.seats[0].student.section) == (
        "sky@example.org",
        "2학년 1반",
    )
    assert key_of(made.path) in Visitor(server).get(course.link("20101")).text
    teacher.post(f"{made.path}move/", {"to": "alone", "confirmed": "yes"})
    assert list(course.cards()) == ids(home)
    teacher.post(f"{made.path}move/", {"to": course.row.key, "confirmed": "yes"})
    teacher.post(f"{made.path}hand-out/")
    assert ids(made) == ["20101", "9", "20102", "20201"]


@pytest.mark.parametrize(
    ("student", "said"),
    [
        (Student("20101", "다른이"), "다른 학생입니다"),
        (Student("20101", group="3학년 1반 1번"), "다른 학생입니다"),
        (Student("020101", "강하늘"), "앞의 0만"),
    ],
)
def test_a_move_that_could_mix_two_students_up_is_refused(course, teacher, student, said):
    course.add()
    made = MadeCourse(teacher, course.make_class).add(OWN, [student])
    page = teacher.post(f"{made.path}move/", {"to": course.row.key, "confirmed": "yes"})
    assert page.status == 400 and said in page.text
    assert made.path not in teacher.get(course.path).text


def test_the_roster_outlasts_its_worksheets_until_the_course_is_deleted(course, teacher, server):
    one, other = course.add(), course.add()
    home = course.link("20101")
    teacher.post(f"{one.path}delete/", {"confirm": "삭제"})
    teacher.post(f"{other.path}delete/", {"confirm": "삭제", "keep_course": "on"})
    assert "지금 풀 학습지가 없습니다" in Visitor(server).get(home).text
    last = link(course.add().seats[0])
    assert teacher.post(f"{course.path}delete/", {"confirm": "네"}).status == 400
    teacher.post(f"{course.path}delete/", {"confirm": "삭제"})
    assert Visitor(server).get(home).status == Visitor(server).get(last).status == 404


def test_a_roster_is_shown_as_read_and_only_its_students_are_carried_on(course, teacher):
    made, address = course.add(), f"{course.path}roster/"
    file = "학번,이름,메모\n20101,강하늘,비밀\n20202,새봄,비밀\n".encode()
    page = teacher.post(address, {"_check": "yes"}, [("roster", "명단.csv", file)])
    assert "2명을 읽었습니다 (새 학생 1명)" in page.text and len(ids(made)) == 3
    assert "비밀" not in page.text and "roster-kept" not in page.text
    again = teacher.post(address, {"_read": page.value("_read"), "names": "1 가", "_again": "yes"})
    assert "1 가</textarea>" in again.text and len(ids(made)) == 3
    assert teacher.post(address, {"_read": page.value("_read") + "x"}).status == 400
    teacher.post(address, {"_read": page.value("_read")})
    assert ids(made)[3:] == ["20202"]


def test_a_corrected_id_keeps_answers_and_links_in_every_worksheet(course, teacher, server):
    one, other, home = course.add(), course.add(), course.link("20101")
    Visitor(server).post(link(one.seats[0]), key(one.classroom, one.seats[0]))
    change_delivery(one.store, released=True)
    address, details = f"{course.path}roster/student/?id=20101", {"name": "강하눌", "division": ""}
    assert "이미 다른 학생이" in teacher.post(address, details | {"id": "20102"}).text
    assert one.seats[0].student == TWO_SECTIONS[0]
    teacher.post(address, details | {"id": "20203"})
    assert one.seats[0].student == other.seats[0].student
    assert (one.seats[0].student.name, one.seats[0].student.section) == ("강하눌", "2학년 2반")
    assert course.link("20203") == home and "<b>1</b>" in Visitor(server).get(home).text
    teacher.post(f"{course.path}roster/", {"names": "20101 강하눌"})
    assert list(course.cards()) == ids(other) == ["20203", "20102", "20201"]


def test_a_leaver_gets_no_sheet_until_they_return(course, teacher, server):
    one = course.add()
    course.cards()
    teacher.post(f"{course.path}roster/left/?id=20201", {"left": "yes"})
    assert Visitor(server).post(link(one.seats[2]), {"1": "0.5"}).status == 403
    later = course.add(students=TWO_SECTIONS[:2])
    assert "20201" not in course.cards()
    teacher.post(f"{course.path}roster/left/?id=20201", {"left": "no"})
    assert Visitor(server).post(link(one.seats[2]), {"1": "0.5"}).status == 200
    assert ids(later) == ids(one)


@pytest.mark.parametrize("action", ["save", "submit"])
def test_a_student_with_answers_in_one_worksheet_is_removed_from_none(
    course, teacher, server, action
):
    one, other, home = course.add(), course.add(), course.link("20102")
    Visitor(server).post(link(other.seats[0]), {"1": "0.5", "_action": action})
    assert "뺄 수 없습니다" in teacher.post(f"{course.path}roster/remove/?id=20101").text
    teacher.post(f"{course.path}roster/remove/?id=20102")
    assert ids(one) == ids(other) == list(course.cards()) == ["20101", "20201"]
    assert Visitor(server).get(home).status == 404


def test_sections_are_scheduled_and_released_one_at_a_time(course, teacher, server):
    from nekan.web.forms.running import section_code

    made, student = course.add(GIVEN), Visitor(server)
    first, second = section_code("2학년 1반"), section_code("2학년 2반")
    times = {f"opens-{second}": FUTURE}
    assert teacher.post(f"{made.path}settings/", times | {"deadline": "2089-01-01"}).status == 400
    teacher.post(f"{made.path}settings/", times)
    sealed = student.post(link(made.seats[2]), {"1": "0.5"})
    assert sealed.status == 403 and "열립니다" in sealed.text and "재현율" not in sealed.text
    assert "앞으로 열릴" in student.get(course.link("20201")).text
    student.post(link(made.seats[0]), {"1": "7/11"})
    asked = teacher.post(f"{made.path}release/", {"released": "yes"})
    assert "2학년 2반: 아직 열리지" in asked.text
    teacher.post(f"{made.path}release/?section={first}", {"released": "yes"})
    page = student.get(link(made.seats[0])).text
    assert "× " in page and "0.78" not in page and "것 같습니다" not in page
    copy = course.add(GIVEN)
    teacher.post(f"{made.path}release/", {"released": "yes", "confirmed": "yes"})
    assert "0.78" not in student.get(link(made.seats[0])).text
    assert copy.path in teacher.get(made.path).text
    teacher.post(f"{copy.path}archive/", {"archived": "yes"})
    assert "0.78" in student.get(link(made.seats[0])).text


def test_no_id_is_corrected_behind_the_back_of_a_folder_that_is_not_served(
    course, teacher, tmp_path
):
    from nekan.web.models import Worksheet

    made = course.add()
    FolderStore(tmp_path).save(made.classroom)
    Worksheet.objects.create(key="UNSERVED", course=course.row, folder=str(tmp_path))
    page = teacher.post(f"{course.path}roster/student/?id=20101", {"id": "7", "name": "강하늘"})
    assert page.status == 400 and "열려 있지 않아" in page.text and ids(made)[0] == "20101"


def test_ids_corrected_in_a_served_folder_are_followed_once_by_the_whole_course(tmp_path):
    store = FolderStore(tmp_path / "class")
    store.save(issue(parse_spec(OWN, "spec"), TWO_SECTIONS, "folder"))
    with Server(tmp_path / "data", store.folder) as server:
        teacher = Teacher(server).join(server.invitation)
        served, other = (
            teacher.only_class(),
            teacher.create(OWN, names="20101 강하늘\n20102 고은솔"),
        )
        path = re.search(r"/teacher/course/\w+/", teacher.get(other).text)[0]
        teacher.post(f"{served}move/", {"to": key_of(path), "confirmed": "yes"})

        def cards():
            text = teacher.get(f"{path}links.csv").body.decode("utf-8-sig")
            return {row["name"]: row for row in csv.DictReader(io.StringIO(text))}

        before = cards()
        home = "/c/" + before["강하늘"]["url"].partition("/c/")[2]
        change_roster(store, RosterChange(new_ids={"20101": "20102", "20102": "20101"}))
        for worksheet in (served, other):
            assert "20102 강하늘" in Visitor(server).get(f"{home}sheet/{key_of(worksheet)}/").text
        teacher.post(f"{path}roster/student/?id=20102", {"id": "20109", "name": "강하늘"})
        change_roster(store, RosterChange(new_ids={"20201": "20102"}))
        after = cards()
        assert {name: after[name]["student"] for name in before} == {
            "강하늘": "20109",
            "고은솔": "20101",
            "김누리": "20102",
        }
        assert {name: row["url"] for name, row in after.items()} == {
            name: row["url"] for name, row in before.items()
        }
