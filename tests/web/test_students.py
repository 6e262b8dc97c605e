"""A student's pages over plain HTTP, which is how they work without JavaScript."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from nekan.classroom.responses.class_marks import grade, showing_feedback
from nekan.classroom.verbs.deliver import change_delivery
from nekan.model.records import Submission
from nekan.model.sizes import unnamed_students
from tests.web.harness import Visitor, key, link

PAST = "2020-01-01T00:00:00+09:00"
SHARED = "questions: [{kind: rates, ask: [recall, precision], given: {tp: 7, fn: 2, fp: 4, tn: 9}}]"


@pytest.fixture
def student(server):
    return Visitor(server)


def submissions(made):
    return [record for record in made.store.records() if isinstance(record, Submission)]


def right(made, **changes):
    return key(made.classroom, made.seats[0]) | changes


def test_a_submission_gets_a_receipt_and_is_shown_on_a_later_visit(made, student, server):
    answers = right(made)
    page = student.post(link(made.seats[0]), answers)
    (saved,) = submissions(made)
    assert saved.whole and saved.answers == answers
    assert "제출되었습니다" in page.text and saved.id in page.text
    assert Visitor(server).get(link(made.seats[0])).value("2(1)") == answers["2(1)"]
    assert grade(made.classroom, made.store.records()).results[0].score == 20


def test_submitting_many_times_at_once_makes_one_submission(made, student):
    student.get("/")
    path, answers = link(made.seats[0]), right(made)
    change_delivery(made.store, attempts=1)
    with ThreadPoolExecutor(6) as pool:
        pages = list(pool.map(lambda _: student.post(path, answers), range(6)))
    (saved,) = submissions(made)
    assert all(page.status == 200 and saved.id in page.text for page in pages)


def test_the_page_is_the_same_whatever_the_key_is(made, student):
    """The key is changed behind the same scene, and right answers become wrong ones."""
    path, answers = link(made.seats[0]), right(made)
    student.post(path, answers)

    def seen():
        readings = student.post(path, answers | {"_action": "autosave", "_edited": "{}"}).text
        varying = r'(token" value=|"csrf": |"clock": )"?\w+'
        return re.sub(varying, "", student.get(path).text + readings)

    def rekeyed(variant):
        steps = tuple(replace(s, formula="3") if s.is_data else s for s in variant.steps)
        parts = tuple(replace(p, key=(p.key + 1) % 4, working=()) for p in variant.parts)
        return replace(variant, steps=steps, parts=parts, working=(), misconceptions=())

    before = seen()
    sheets = [replace(s, variants=tuple(map(rekeyed, s.variants))) for s in made.classroom.sheets]
    made.store.save(replace(made.classroom, sheets=tuple(sheets)))
    assert right(made) != answers
    assert seen() == before


def test_an_unreadable_answer_is_asked_again_and_can_go_to_the_teacher(made, student):
    path, answers = link(made.seats[0]), right(made, **{"2(1)": "0.7 또는 0.8", "2(2)": "80%"})
    page = student.post(path, answers)
    assert "아직 제출되지 않았습니다" in page.text and "80% → 0.8" in page.text
    assert not submissions(made)
    assert student.get(path).value("2(1)") == "0.7 또는 0.8"
    student.post(path, answers | {"_action": "confirm"})
    assert [item.number for item in grade(made.classroom, made.store.records()).review] == ["2(1)"]


def test_blanks_are_confirmed_only_on_the_last_attempt(made, student):
    path = link(made.seats[0])
    change_delivery(made.store, attempts=2)
    assert "하나 이상" in student.post(path, {}).text
    assert "제출되었습니다" in student.post(path, {"2(1)": "0.1"}).text
    assert "답을 쓰지 않은 문항" in student.post(path, {"2(1)": "0.2"}).text
    assert len(submissions(made)) == 1
    assert "횟수를 모두" in student.post(path, {"2(1)": "0.2", "_action": "confirm"}).text
    assert len(submissions(made)) == 2


def test_a_draft_is_not_a_submission_and_a_stale_save_does_not_undo_one(made, student):
    path = link(made.seats[0])
    page = student.post(path, {"2(1)": "0.1", "_action": "save"})
    assert "제출되지 않았습니다" in page.text and not submissions(made)
    typed_at = json.dumps({"2(1)": int(re.search(r'"clock": (\d+)', page.text)[1]) - 1})
    student.post(path, {"2(1)": "0.2"})
    stale = student.post(path, {"2(1)": "0.1", "_action": "autosave", "_edited": typed_at})
    assert json.loads(stale.body)["answers"]["2(1)"] == "0.2"
    page = student.get(path)
    assert page.value("2(1)") == "0.2" and "제출되지 않았습니다" not in page.text


def test_a_late_submission_is_kept_as_a_draft_that_the_teacher_can_accept(made, student, teacher):
    change_delivery(made.store, deadline=PAST)
    page = student.post(link(made.seats[0]), right(made))
    assert page.status == 403 and "기한이 지났습니다" in page.text and not submissions(made)
    saved = teacher.get(f"{made.path}student/?id=20301").value("saved")
    assert "그사이에" in teacher.post(f"{made.path}accept/?id=20301", {"saved": PAST}).text
    assert "<b>20</b> / 20점" in teacher.post(f"{made.path}accept/?id=20301", {"saved": saved}).text


def test_a_lost_cookie_does_not_lose_the_answers(made, student):
    page = student.post(link(made.seats[0]), {"2(1)": "0.31"}, csrf=False)
    assert page.status == 403 and page.value("2(1)") == "0.31" and not submissions(made)


def test_typed_text_stays_text_and_too_much_of_it_is_refused(made, student, teacher):
    path, text = link(made.seats[0]), '"><script>alert(1)</script>{{7*7}}'
    page = student.post(path, {"2(1)": f"{text}\x00", "_action": "confirm"})
    assert page.value("2(1)") == text
    for seen in (
        page,
        teacher.get(f"{made.path}review/"),
        teacher.get(f"{made.path}student/?id=20301"),
    ):
        assert b"<script>alert" not in seen.body and text in seen.text
    assert "너무 깁니다" in student.post(path, {"2(1)": "1" * 5001, "_action": "confirm"}).text
    assert student.post(path, {"2(1)": "1" * 6 * 2**20}).status == 413
    assert len(submissions(made)) == 1


def test_homework_shows_marks_at_once_but_no_shared_key_or_its_diagnosis(make_class, student):
    made = make_class(SHARED)
    change_delivery(made.store, mode="homework")
    path = link(made.seats[0])
    page = student.post(path, {"1(1)": "7/11", "1(2)": "0.2"}).text
    assert "× " in page and "0.78" not in page and "0.64" not in page
    assert "것 같습니다" not in page
    again = student.post(path, {"1(1)": "7/9", "1(2)": "7/11"})
    assert again.status == 403 and "7/9" in again.text and len(submissions(made)) == 1
    change_delivery(made.store, deadline=PAST)
    page = student.get(path).text
    assert "0.78" in page and "것 같습니다" in page


def test_a_change_after_feedback_was_written_is_not_said_to_count(made, student):
    path = link(made.seats[0])
    student.post(path, right(made, **{"2(1)": "0.01"}))
    made.store.append(showing_feedback(made.classroom, made.store.records()))
    assert "선생님이 인정해야" in student.get(path).text
    page = student.post(path, right(made)).text
    assert "아직 점수에 반영되지 않았습니다" in page and "제출되었습니다" not in page
    assert len(submissions(made)) == 2


def test_answers_from_paper_fill_the_form_so_that_they_are_not_withdrawn(made, student):
    made.store.append(
        [Submission("paper", made.seats[0].student, {"2(1)": "0.42"}, "답안.xlsx 2행")]
    )
    assert student.get(link(made.seats[0])).value("2(1)") == "0.42"


def test_the_holder_of_an_unnamed_sheet_gives_a_name(make_class, student):
    made = make_class(students=unnamed_students(2))
    for action in ("submit", "confirm"):
        page = student.post(link(made.seats[0]), right(made, _name=" ", _action=action))
        assert "학번과 이름을 쓰세요" in page.text and not submissions(made)
        assert page.value("2(1)") == right(made)["2(1)"]
    student.post(link(made.seats[0]), right(made, _name="20301 강하늘"))
    assert grade(made.classroom, made.store.records()).results[0].student.name == "20301 강하늘"


def test_a_passcode_opens_the_sheet_however_it_is_typed_but_is_no_link(
    made, student, fresh_guesses
):
    seat = made.seats[1]
    hangul = seat.passcode.translate(
        str.maketrans("BCDFGHJKMNPQRSTVWXZ", "ㅠㅊㅇㄹㅎㅗㅓㅏㅡㅜㅔㅂㄱㄴㅅㅍㅈㅌㅋ")
    )
    for code in (f" {seat.passcode[:4].lower()}-{seat.passcode[4:]} ", hangul):
        assert student.post("/", {"code": code}).path == link(seat)
    assert student.get(f"/s/{seat.passcode}/").status == 404
    assert [student.post("/", {"code": code}).status for code in ("", "값", "\x00")] == [400] * 3


def test_wrong_codes_are_throttled_without_shutting_out_the_room(made, server, fresh_guesses):
    seat, guesser = made.seats[0], Visitor(server)
    statuses = [guesser.post("/", {"code": "BBBBBBBB"}).status for _ in range(11)]
    assert statuses == [400] * 10 + [429]
    assert guesser.post("/", {"code": seat.passcode}).status == 429
    assert Visitor(server).post("/", {"code": seat.passcode}).path == link(seat)
    for turn in range(200):
        guesser.cookies["csrftoken"] = f"{turn:032}"
        last = guesser.post("/", {"code": "BBBBBBBB"})
    assert last.status == 429
    assert Visitor(server).get(link(seat)).status == 200
    assert Visitor(server).post("/", {"code": seat.passcode, "student": "20301"}).path == link(seat)
    other = {"code": seat.passcode, "student": "20302"}
    assert [guesser.post("/", other).status for _ in range(6)] == [400] * 5 + [429]


def test_private_pages_carry_their_protections(made, student, server):
    headers = student.get(link(made.seats[0])).headers
    assert headers["Referrer-Policy"] == "strict-origin"
    assert headers["Cache-Control"] == "no-store"
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert Visitor(server, {"Host": "elsewhere.invalid"}).post("/", csrf=False).status == 400
