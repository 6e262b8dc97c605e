"""Running a class from the browser, over plain HTTP."""

import csv
import io
import re
import time
import zipfile

import pytest

from nekan.classroom.responses.class_marks import grade
from nekan.classroom.verbs.grade import grade_folder
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.records import Doubt, FeedbackShown, Problem, Submission
from tests.web.harness import Visitor, key, link

SHORT = "questions: [{id: one, kind: rates, ask: [recall, precision]}]"


def hand_in(server, made, index=0, **changes):
    seat = made.seats[index]
    Visitor(server).post(link(seat), key(made.classroom, seat) | changes | {"_action": "confirm"})


def scores(made):
    return [result.score for result in grade(made.classroom, made.store.records()).results]


def made_file(teacher, page, job, index=0):
    return teacher.get(re.findall(rf'href="([^"]*/made/{job}/\d+)"', page.text)[index])


def test_a_draft_and_a_cp949_roster_make_a_class(teacher, tmp_path):
    question = "- {kind: rates, ask: [f1], points: 2.5}\n"
    form = {"spec": teacher.draft(f"title: 'a: [b] # c'\nquestions:\n{question * 2}"), "forms": "2"}
    roster = "학번,이름\r\n007,강하늘\r\n008,고은솔\r\n009,김누리".encode("cp949")
    course = teacher.post("/teacher/new/", form, [("roster", "명단.csv", roster)]).path
    classroom = teacher.downloaded(course, tmp_path).load()
    assert [(seat.student.id, seat.sheet) for seat in classroom.seats] == [
        ("007", "A"),
        ("008", "B"),
        ("009", "A"),
    ]
    assert [part.name for _, _, part in classroom.sheets[0].numbered()] == ["f1", "f1"]
    assert (classroom.heading.title, classroom.sheets[0].points) == ("a: [b] # c", 5)


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        ("20301 강하늘\r\n\r\n20302  Mary Lee", [("20301", "강하늘"), ("20302", "Mary Lee")]),
        ("007\t강하늘\t\n008, 고은솔", [("007", "강하늘"), ("008", "고은솔")]),
        ("이름\t학번\n강하늘\t20301", [("20301", "강하늘")]),
        ("강하늘 20301\nMary Lee\t20302", [("20301", "강하늘"), ("20302", "Mary Lee")]),
        ("학년 반 번호 이름\n2 3 1 강하늘", [("20301", "강하늘")]),
        ("강하늘\n고은솔", [("강하늘", "강하늘"), ("고은솔", "고은솔")]),
        ('"20301";"강하늘"', [("20301", "강하늘")]),
        ("2학년 3반 명렬\n학번\t이름\n20301\t강하늘", [("20301", "강하늘")]),
        ("20301\n20302", [("20301", ""), ("20302", "")]),
    ],
)
def test_a_pasted_roster_is_read_as_people_paste_it(django_here, pasted, expected):
    from nekan.web.given_roster import People

    assert [(one.id, one.name) for one in People(pasted=pasted).roster().students] == expected


@pytest.mark.parametrize(
    "pasted", ["3\t1\t강하늘", "20990001 20301 강하늘", "강하늘, 고은솔, 김누리"]
)
def test_a_pasted_roster_that_could_be_misread_is_refused(django_here, pasted):
    from nekan.web.given_roster import People

    with pytest.raises(InputError, match="열의 이름"):
        People(pasted=pasted).roster()


@pytest.mark.parametrize(
    ("form", "complaint"),
    [
        ({"yaml": "questions:\n  - kind: rate"}, "2번째 줄"),
        ({"yaml": f"logo: logo.png\n{SHORT}"}, "1번째 줄"),
        ({"yaml": SHORT, "names": ""}, "명단이 없습니다"),
        ({"yaml": SHORT, "count": "3"}, "두 가지 방법"),
        ({"yaml": SHORT, "names": "", "count": "99999"}, "10,000까지"),
        ({"yaml": SHORT, "names": "1 가\n1 나"}, "학번이 겹칩니다"),
    ],
)
def test_a_refused_class_keeps_what_was_typed(teacher, form, complaint):
    form = {"spec": teacher.draft(form["yaml"]), "names": "1 강하늘"} | form
    page = teacher.post("/teacher/new/", form)
    assert page.status == 400 and complaint in page.text and form["names"] in page.text
    assert f'value="{form["spec"]}" checked' in page.text


def test_work_that_never_ends_is_stopped_and_the_next_call_works(django_here, server, monkeypatch):
    from nekan.web.site import Site
    from nekan.web.work.workers import apart

    Site(str(server.data), server.address).announce()
    with pytest.raises(InputError, match="끝나지 않아"):
        apart(0.2, time.sleep, 600)
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        apart(60, divmod, 1, 0)
    assert apart(60, divmod, 7, 2) == (3, 1)


def test_review_and_override_change_the_score_and_can_be_taken_back(made, server, teacher):
    hand_in(server, made, **{"2(1)": "0.7 또는 0.8"})
    item = teacher.get(f"{made.path}review/").value("item")
    assert "0부터 2까지" in teacher.post(f"{made.path}review/", {"item": item, "points": "3"}).text
    teacher.post(f"{made.path}review/", {"item": item, "points": "1.5", "comment": "아깝네요"})
    assert scores(made) == [19.5]
    page = f"{made.path}student/?id=20301"
    first = teacher.get(page).value("item")
    teacher.post(page, {"item": first, "word": "오답"})
    assert scores(made) == [18.5]
    teacher.post(page, {"item": first, "word": "취소"})
    assert scores(made) == [19.5]
    teacher.post(f"{made.path}release/", {"released": "yes"})
    assert "아깝네요" in Visitor(server).get(link(made.seats[0])).text


def test_a_decision_on_an_answer_that_has_changed_is_refused(made, server, teacher):
    hand_in(server, made, **{"2(1)": "0.7 또는 0.8"})
    item = teacher.get(f"{made.path}review/").value("item")
    hand_in(server, made, **{"2(1)": "0.1 또는 0.2"})
    assert "그사이에" in teacher.post(f"{made.path}review/", {"item": item, "word": "정답"}).text
    assert scores(made) == [18]


def test_every_kind_of_review_item_can_be_decided(make_class, server, teacher):
    made = make_class(
        SHORT[:-1] + ", {kind: written, prompt: 왜 그런가?, solution: 놓치기 때문이다}]"
    )
    hand_in(server, made, **{"1(1)": "0.01", "2": "모르지만 써 봅니다"})
    stranger = Submission("X", Student("999"), key(made.classroom, made.seats[1]), "답.csv 2행")
    made.store.append(
        [FeedbackShown(("20301",)), stranger, Problem("P", "스캔 3쪽", Doubt("흐림"))]
    )
    hand_in(server, made, **{"2": "모르지만 써 봅니다"})
    assert "놓치기 때문이다" in teacher.get(f"{made.path}review/").text
    for decision in ({"student": "20302"}, {"word": "확인"}, {"word": "인정"}, {"points": "0.5"}):
        item = teacher.get(f"{made.path}review/").value("item")
        page = teacher.post(f"{made.path}review/", decision | {"item": item})
        assert "결정을 반영했습니다" in page.text
    assert scores(made) == [2.5, 2] and "검토할 것이 없습니다" in page.text
    teacher.post(f"{made.path}review/", {"item": page.value("item"), "word": "1차"})
    assert scores(made) == [1.5, 2]


def test_an_extension_reopens_the_form_for_one_student(made, server, teacher):
    teacher.post(f"{made.path}settings/", {"deadline": "2020-01-01T09:00"})
    teacher.post(f"{made.path}extend/?id=20302", {"until": "2090-01-01T09:00"})
    hand_in(server, made, 0), hand_in(server, made, 1)
    assert [r.who.id for r in made.store.records() if isinstance(r, Submission)] == ["20302"]


def test_a_doubt_shows_its_picture(made, teacher):
    doubts = {"2(1)": Doubt("두 칸에 표시했습니다.", "0.8", b"\x89PNG")}
    made.store.append(
        [Submission("scan", made.seats[0].student, {}, "스캔.pdf 1쪽", doubts=doubts)]
    )
    page = teacher.get(f"{made.path}review/").text
    assert "data:image/png;base64,iVBORw==" in page and "추정대로: 0.8" in page


def test_regrading_by_table_and_by_spec_says_who_changed(make_class, server, teacher):
    made = make_class(f"tolerance: {{absolute: 0.001}}\n{SHORT}")
    hand_in(server, made)
    page = teacher.post(f"{made.path}regrade/", {"points-one": "3", "tolerance-one": ""})
    assert "강하늘: 2/2 → 6/6" in page.text and "±0.001 → 기본값" in page.text
    assert "0.001" not in made.classroom.marking_spec
    page = teacher.post(
        f"{made.path}regrade/", {"points-one": "3", "tolerance-one": "2%", "void-one": "on"}
    )
    assert scores(made) == [0] and page.value("tolerance-one") == "2%"
    other = SHORT.replace("recall", "f1")
    page = teacher.post(f"{made.path}regrade/", {"yaml": other})
    assert "이미 나누어 준 문제와 다릅니다" in page.text and other in page.text
    teacher.post(f"{made.path}regrade/", {"yaml": SHORT})
    assert scores(made) == [2]


def test_settings_are_read_in_korean_time_and_late_students_get_links(made, server, teacher):
    form = {"mode": "homework", "deadline": "2090-03-02T23:59", "attempts": ""}
    assert teacher.post(f"{made.path}settings/", form).value("deadline") == "2090-03-02T23:59"
    assert made.store.records()[-1].deadline == "2090-03-02T23:59:59+09:00"
    assert (
        "읽을 수 없습니다"
        in teacher.post(f"{made.path}settings/", form | {"deadline": "내일"}).text
    )
    before = made.seats
    assert (
        "이름을 명단대로 고치기’를"
        in teacher.post(f"{made.path}students/", {"names": "20301 새봄"}).text
    )
    teacher.post(f"{made.path}students/", {"names": "20304 새봄"})
    assert made.seats[:3] == before
    assert "3월 2일(목) 23:59" in Visitor(server).get(link(made.seats[3])).text


def test_an_uploaded_table_is_marked_and_the_class_opens_as_a_folder(
    make_class, server, teacher, tmp_path
):
    made = make_class(SHORT)
    hand_in(server, made)
    table = f"학번,1(1),1(2)\n20302,{key(made.classroom, made.seats[1])['1(1)']},0.01".encode(
        "cp949"
    )
    assert (
        "새 답안 1건"
        in teacher.post(f"{made.path}responses/", files=[("files", "답.csv", table)]).text
    )
    assert (
        "사진.png"
        in teacher.post(f"{made.path}responses/", files=[("files", "사진.png", b"\x89PNG\0")]).text
    )
    assert "고은솔" in teacher.get(f"{made.path}report/").text
    store = teacher.downloaded(made.path, tmp_path)
    graded = grade_folder(store.folder, formats=["html"])
    assert [result.score for result in graded.grading.results] == [2, 1] and not graded.failures
    assert (store.folder / "results/marks.csv").read_bytes() == teacher.get(
        f"{made.path}files/marks.csv"
    ).body


def test_export_and_gradebook(make_class, server, teacher):
    made = make_class(SHORT)
    hand_in(server, made)
    page = teacher.finished(teacher.post(f"{made.path}export/", {"to": "canvas"}).path)
    assert (
        "imsmanifest.xml"
        in zipfile.ZipFile(io.BytesIO(made_file(teacher, page, "export").body)).namelist()
    )
    book = "Student,ID,SIS User ID,SIS Login ID,Section,퀴즈 (1),과제 (2)\n    Points Possible,,,,,10,5\n강하늘,1,20301,a,가,,\n"
    files = [("files", "성적부.csv", book.encode())]
    page = teacher.post(f"{made.path}gradebook/", files=files)
    assert 'id="gradebook-column_error"' in page.text and "--column" not in page.text
    assert re.findall(r'<option value="([^"]+)"', page.text) == ["퀴즈 (1)", "과제 (2)"]
    again = {"column": "퀴즈 (1)", "files-kept": page.value("files-kept")}
    page = teacher.post(f"{made.path}gradebook/", again)
    filled = made_file(teacher, page, "gradebook")
    assert list(csv.reader(filled.body.decode("utf-8-sig").splitlines()))[-1][5] == "10"
    hand_in(server, made, **{"1(1)": "0.01"})
    assert "다시 만드세요" in teacher.get(filled.path).text


def test_printed_answer_sheets_can_be_uploaded_as_scans(make_class, teacher):
    made = make_class(SHORT)
    page = teacher.finished(teacher.post(f"{made.path}print/", {"cards": "on", "links": "on"}).path)
    import pypdfium2

    worksheets = pypdfium2.PdfDocument(made_file(teacher, page, "print").body)
    assert made.seats[0].passcode in worksheets[0].get_textpage().get_text_range()
    cards = [("files", "스캔.pdf", made_file(teacher, page, "print", 1).body)]
    assert (
        "쪽을 읽었습니다"
        in teacher.finished(teacher.post(f"{made.path}scans/", files=cards).path).text
    )
    assert "스캔.pdf" in teacher.get(f"{made.path}review/").text


def test_feedback_is_recorded_and_a_follow_up_is_a_class_of_those_who_missed(
    make_class, server, teacher
):
    made = make_class(SHORT)
    assert "아직 채점한 답안이 없습니다" in teacher.post(f"{made.path}followup/").text
    hand_in(server, made, 0), hand_in(server, made, 1, **{"1(1)": "0.01"})
    page = teacher.finished(teacher.post(f"{made.path}feedback/").path)
    assert made_file(teacher, page, "feedback").body.startswith(b"%PDF")
    assert made.store.records()[-1] == FeedbackShown(("20301", "20302"))
    page = teacher.post(f"{made.path}followup/")
    assert page.path != made.path and "고은솔" in page.text and "강하늘" not in page.text


def test_an_answer_changed_after_the_follow_up_waits_for_the_teacher(make_class, server, teacher):
    made = make_class(SHORT)
    hand_in(server, made, **{"1(1)": "0.01"})
    practice = teacher.finished(teacher.post(f"{made.path}followup/").path)
    hand_in(server, made)
    assert scores(made) == [1]
    hand_in(server, made, 1, **{"1(1)": "0.01"})
    again = teacher.post(f"{made.path}followup/")
    assert again.path == practice.path and "고은솔" in again.text


def test_a_job_that_died_with_its_server_says_so(made, server, teacher):
    cache = server.data / "cache" / made.store.key
    cache.mkdir(parents=True)
    (cache / "print.json").write_text('{"state": "running"}')
    assert "작업이 멈추었습니다" in teacher.get(made.path).text


def test_deleting_a_class_erases_its_people_even_while_it_prints(server, teacher, tmp_path):
    name = "지울학생"
    course = teacher.create(names=f"1 {name}")
    seat = teacher.downloaded(course, tmp_path).load().seats[0]
    Visitor(server).post(link(seat), {"2(1)": name, "_action": "save"})
    Visitor(server).post(link(seat), {"2(1)": name, "_action": "confirm"})
    assert "삭제하지 않았습니다" in teacher.post(f"{course}delete/", {"confirm": "네"}).text
    teacher.post(f"{course}delete/", {"confirm": "삭제"})
    assert (teacher.get(course).status, Visitor(server).get(link(seat)).status) == (404, 404)
    assert not (server.data / "cache" / course.split("/")[-2]).exists()
    for file in server.data.glob("nekan.sqlite3*"):
        assert (
            name.encode() not in file.read_bytes() and seat.token.encode() not in file.read_bytes()
        )
