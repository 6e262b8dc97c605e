"""A teacher's forms over plain HTTP: slips, older tabs, and a login that has ended."""

import html
import re

import pytest

from nekan.classroom.verbs.deliver import delivery_of
from nekan.model.classes import Student
from nekan.model.records import Submission
from tests.web.harness import PASSWORD, Teacher, Visitor, key, link

NEW = "/teacher/new/"
TWO = "questions:\n- {id: one, kind: rates, ask: [recall]}\n- {id: two, kind: rates, ask: [f1]}\n"
CSV = ("roster", "명단.csv", "학번,이름\n7,강하늘".encode())


def error_at(page, name):
    found = re.search(rf'id="{name}_error"[^>]*>([^<]*)', page.body.decode())
    return html.unescape(found[1]) if found else ""


def sent_back(page, prefix=""):
    """The hidden and ticked inputs of a page, as a browser would send them."""
    tags = re.findall(r"<input[^>]*>", page.body.decode())
    pairs = [
        (re.search(r' name="([^"]*)"', tag)[1], re.search(r' value="([^"]*)"|$', tag)[1] or "")
        for tag in tags
        if 'type="hidden"' in tag or " checked" in tag
    ]
    return {name: html.unescape(value) for name, value in pairs if name.startswith(prefix)}


def delivery(made):
    return delivery_of(made.store.records())


def schemes(made):
    return {variant.question: variant.scheme for variant in made.classroom.sheets[0].variants}


def hand_in(server, made, **changes):
    seat = made.seats[0]
    Visitor(server).post(link(seat), key(made.classroom, seat) | changes | {"_action": "confirm"})


def test_a_class_is_made_from_a_number_with_its_unit(teacher, tmp_path):
    form = {"spec": teacher.draft(TWO), "count": "3부"}
    classroom = teacher.downloaded(teacher.post(NEW, form).path, tmp_path).load()
    assert (len(classroom.seats), classroom.sheets[0].points) == (3, 2)


def test_all_errors_of_a_new_class_stand_beside_their_fields(teacher):
    page = teacher.post(NEW, {"spec": "gone", "title": "2학년 3반", "names": "\n1 가\n\n1 나"})
    assert page.status == 400 and page.value("title") == "2학년 3반"
    assert "목록에 있는 것" in error_at(page, "spec")
    assert "4번째 줄: 학번이 겹칩니다" in error_at(page, "names")
    assert "2행에도" in error_at(page, "names")


def test_a_roster_file_outlasts_a_spec_with_two_errors(teacher):
    spec = "\nquestions:\n- kind: rate\n- {kind: rates, points: x}"
    page = teacher.post(NEW, {"spec": teacher.draft(spec)}, [CSV])
    assert re.findall(r"(\d)번째 줄", error_at(page, "spec")) == ["3", "4"]
    again = teacher.post(NEW, {"spec": teacher.draft(TWO)} | sent_back(page, "roster"))
    assert again.path.startswith("/teacher/class/") and "강하늘" in again.text


def test_late_students_keep_their_lines_and_each_bad_one_is_named(made, teacher):
    names = "20304 새봄\n3 5 여름\n20306 가을\n겨울, 눈꽃"
    page = teacher.post(f"{made.path}students/", {"names": names, "rename": "on"})
    assert page.status == 400 and names in page.text and "rename" in sent_back(page)
    assert "2, 4번째 줄" in error_at(page, "names")
    assert len(made.seats) == 3


def test_a_slip_in_the_attempts_keeps_the_other_settings(made, teacher):
    form = {"mode": "homework", "deadline": "2090-03-02T18:00", "attempts": "세 번"}
    page = teacher.post(f"{made.path}settings/", form)
    assert error_at(page, "attempts") and not made.store.records()
    assert (page.value("deadline"), sent_back(page)["mode"]) == ("2090-03-02T18:00", "homework")
    teacher.post(f"{made.path}settings/", form | {"attempts": "3회"})
    assert (delivery(made).mode, delivery(made).attempts) == ("homework", 3)


def test_an_older_settings_tab_changes_only_what_was_changed_in_it(made, teacher):
    path = f"{made.path}settings/"
    older = sent_back(teacher.get(path), "seen-") | {"mode": "exam"}
    teacher.post(path, {"mode": "homework", "deadline": "2090-03-02T18:00"})
    teacher.post(path, older | {"attempts": "2"})
    assert (delivery(made).mode, delivery(made).attempts) == ("homework", 2)
    clash = older | {"deadline": "2091-01-01T09:00"}
    page = teacher.post(path, clash)
    assert "2090-03-02 18:00" in error_at(page, "deadline")
    assert delivery(made).deadline.startswith("2090")
    teacher.post(path, clash | sent_back(page, "seen-") | {"mode": "homework", "attempts": "2"})
    assert delivery(made).deadline.startswith("2091")


def test_a_past_deadline_warns_and_waits_where_it_would_show_solutions(made, teacher):
    path, form = f"{made.path}settings/", {"deadline": "2020-03-02T18:00"}
    assert "이미 지난 시각" in error_at(teacher.post(path, form | {"mode": "homework"}), "deadline")
    assert not made.store.records()
    assert "(2020-03-02 18:00)이 이미 지나" in teacher.post(path, form | {"mode": "exam"}).text
    teacher.post(path, form | {"mode": "homework", "close_now": "on"})
    assert delivery(made).mode == "homework"


def test_the_marking_table_keeps_a_tick_beside_an_error(make_class, teacher):
    made = make_class(TWO)
    form = {"points-one": "2점", "points-two": "", "tolerance-one": "백", "void-two": "on"}
    page = teacher.post(f"{made.path}regrade/", form)
    assert error_at(page, "points-two") and error_at(page, "tolerance-one")
    assert not error_at(page, "points-one") and "void-two" in sent_back(page)
    teacher.post(f"{made.path}regrade/", form | {"points-two": "1", "tolerance-one": "± 1 %"})
    one, two = schemes(made).values()
    assert (one.points, float(one.tolerance.relative), two.void) == (2, 0.01, True)


def test_no_older_tab_undoes_a_void(make_class, teacher):
    made = make_class(TWO)
    path, form = f"{made.path}regrade/", {"points-one": "1", "points-two": "1"}
    older = sent_back(teacher.get(path), "seen-")
    teacher.post(path, form | {"void-one": "on"})
    teacher.post(path, older | form | {"points-two": "5"})
    assert "바꾼 것이 없어" in teacher.post(path, older | {"yaml": TWO.replace("\n", "\r\n")}).text
    edited = {"yaml": f"attempts: best\n{TWO}"}
    page = teacher.post(path, older | edited)
    assert "그사이에" in error_at(page, "yaml") and "void:" in page.text
    assert (schemes(made)["one"].void, schemes(made)["two"].points) == (True, 5)
    teacher.post(path, sent_back(page, "seen-") | edited)
    assert not schemes(made)["one"].void


def test_what_a_regrade_changed_can_be_read_again(make_class, server, teacher):
    made = make_class(TWO)
    hand_in(server, made)
    for points in ("3", "4"):
        teacher.post(f"{made.path}regrade/", {"points-one": points, "points-two": "1"})
    page = teacher.get(f"{made.path}regrade/").text
    assert re.findall(r"강하늘: (\S+ → \S+)", page) == ["4/4 → 5/5", "2/2 → 4/4"]


def test_a_release_with_open_review_items_is_asked_about_first(made, teacher):
    made.store.append([Submission("X", Student("999"), {"2(1)": "0.5"}, "답.csv 2행")])
    page = teacher.post(f"{made.path}release/", {"released": "yes"})
    assert "검토할 것이 1건" in page.text and not delivery(made).released
    teacher.post(page.path, {"released": "yes", "confirmed": "yes"})
    assert delivery(made).released
    assert teacher.get(page.path).path == made.path


@pytest.fixture
def logged_out(server, teacher, fresh_guesses):
    """A browser on one of our pages, whose login has ended."""
    return Teacher(server, {"Origin": server.address})


def resent(page):
    return {name: text for name, text in sent_back(page).items() if "csrf" not in name}


@pytest.mark.parametrize("has_token", [True, False])
def test_a_form_and_its_file_are_sent_on_after_logging_in(made, logged_out, has_token):
    path, login = f"{made.path}students/", {"username": "teacher", "password": PASSWORD}
    page = logged_out.post(path, {"rename": "on"}, [CSV], csrf=has_token)
    page = logged_out.post(path, resent(page) | login | {"password": "a wrong one"})
    assert "맞지 않습니다" in page.text and "a wrong one" not in page.text
    assert len(made.seats) == 3
    assert logged_out.post(path, resent(page) | login).path == made.path
    assert made.seats[3].student.id == "7"


def test_guessing_through_a_held_form_is_throttled(made, logged_out):
    guess = {"_login": "yes", "username": "teacher", "password": "x", "confirm": "삭제"}
    statuses = [logged_out.post(f"{made.path}delete/", guess).status for _ in range(6)]
    assert statuses == [400] * 5 + [429]


def test_a_scripts_request_is_not_held(made, logged_out):
    logged_out.headers["Sec-Fetch-Mode"] = "cors"
    reply = logged_out.post(f"{made.path}settings/", csrf=False)
    assert reply.status == 403 and "csrftoken" not in logged_out.cookies


def test_a_form_from_another_site_is_not_held(made, server, teacher):
    tricked = Teacher(server, {"Origin": "http://elsewhere.invalid"})
    tricked.cookies = dict(teacher.cookies)
    page = tricked.post(f"{made.path}delete/", {"confirm": "삭제"}, csrf=False)
    assert page.status == 403 and "confirm" not in page.text and len(made.seats) == 3


def test_answers_that_were_not_submitted_are_shown_and_asked_about(made, server, teacher):
    visitor, path = Visitor(server), link(made.seats[0])
    visitor.post(path, {"2(1)": "0.1"})
    Visitor(server).post(link(made.seats[1]), {"2(1)": "0.1", "_action": "save"})
    assert "고친 답 안 냄" not in teacher.get(made.path).text
    visitor.post(path, {"2(1)": "0.2", "_action": "save"})
    assert teacher.get(made.path).text.count("고친 답 안 냄") == 1
    page = teacher.post(f"{made.path}release/", {"released": "yes"})
    assert "제출하지 않은 학생이 2명" in page.text and not delivery(made).released
    teacher.post(page.path, {"released": "yes", "confirmed": "yes"})
    assert delivery(made).released


def test_making_an_exam_homework_waits_once_someone_has_submitted(made, server, teacher):
    Visitor(server).post(link(made.seats[0]), {"2(1)": "0.1"})
    path, form = f"{made.path}settings/", {"mode": "homework"}
    assert "이미 답을 낸 1명" in error_at(teacher.post(path, form), "mode")
    assert "정답" not in Visitor(server).get(link(made.seats[0])).text
    teacher.post(path, form | {"close_now": "on"})
    assert "정답" in Visitor(server).get(link(made.seats[0])).text


def test_an_extension_must_lengthen_the_time_and_an_older_tab_keeps_it(made, teacher):
    teacher.post(f"{made.path}settings/", {"deadline": "2090-01-02T09:00"})
    path = f"{made.path}extend/?id=20301"
    older = sent_back(teacher.get(f"{made.path}student/?id=20301"), "seen-")
    for until, words in [("2020-01-03T09:00", "이미 지난"), ("2090-01-01T09:00", "01-02 09:00")]:
        page = teacher.post(path, {"until": until})
        assert words in error_at(page, "until") and page.value("until") == until
    assert not delivery(made).extensions
    teacher.post(path, {"until": "2090-01-03T09:00"})
    teacher.post(path, older | {"until": ""})
    assert delivery(made).extensions["20301"].startswith("2090-01-03T09:00")
    teacher.post(path, {"until": ""})
    assert not delivery(made).extensions


def test_a_scan_among_the_tables_is_sent_to_its_own_field(made, teacher):
    page = teacher.post(f"{made.path}responses/", (), [("files", "3반.PDF", b"%PDF-1.4\0")])
    assert "‘스캔 파일’ 칸" in error_at(page, "responses-files")
