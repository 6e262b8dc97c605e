"""Which scores go to the LMS, when, and what happens when they do not arrive."""

from datetime import UTC, datetime, timedelta

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs import deliver
from nekan.classroom.verbs.absence import record_absence
from nekan.classroom.verbs.change_roster import RosterChange, change_roster
from nekan.classroom.verbs.course.final_scores import final_scores, show_score
from nekan.classroom.verbs.regrade import revise
from nekan.classroom.verbs.review import decide, grading_of, mark_items
from nekan.generator.spec.loading import parse_spec
from nekan.model.marks import Decision
from nekan.model.records import FeedbackShown
from tests.web.conftest import STUDENTS
from tests.web.harness import Server, Teacher, Visitor, until
from tests.web.lti.lms import Lms, launched
from tests.web.lti.tied import EUNSOL, HALF, HANEUL, NURI, RIGHT, SPEC, Tied

UNREADABLE = {"1(1)": "0.8", "1(2)": "절반쯤 되는 것 같아요"}


def hand_in(store, position, answers):
    assert deliver.submit(store, store.load().seats[position], answers, datetime.now(UTC))


def override(store, id, **decision):
    """Of the student's second answer."""
    grading = grading_of(store, {id})
    decide(store, mark_items(grading, grading.results[0])["1(2)"], Decision(**decision))


def test_the_whole_class_is_given_just_what_each_student_is_shown(made):
    store, now = made.store, datetime.now(UTC)
    hand_in(store, 0, RIGHT)
    hand_in(store, 1, UNREADABLE)
    record_absence(store, ["20303"], "병결", "50%")
    soon = now + timedelta(hours=1)
    deliver.extend(store, "20301", soon)
    assert final_scores(store, now) == ({}, None)
    deliver.release(store, True)
    assert final_scores(store, now) == ({"20303": (1, 2)}, soon)
    later = soon + timedelta(seconds=1)
    scores = final_scores(store, later).scores
    assert not any(isinstance(record, FeedbackShown) for record in store.records())
    assert scores == {"20301": (2, 2), "20303": (1, 2)}
    assert [show_score(store, seat, later) for seat in made.seats] == [(2, 2), None, (1, 2)]


def test_a_score_goes_when_final_and_visible_and_again_when_it_changes(tied, made, teacher):
    tied.submit(HANEUL, HALF)
    hand_in(made.store, 1, UNREADABLE)
    deliver.release(made.store, True)
    tied.wait_for({"11": 1})
    assert tied.course.grades[tied.link, "11"] == (1, 2)

    # A student who has been told their score cannot answer again, even if the release is undone.
    standing = deliver.standing_of(made.store.records(), STUDENTS[0], datetime.now(UTC))
    assert standing.closure == "seen"

    override(made.store, "20302", points="0.5")
    record_absence(made.store, ["20303"], "병결", "50%")
    tied.wait_for({"11": 1, "12": 1.5, "13": 1})
    override(made.store, "20302")
    teacher.post(f"{tied.path}roster/student/?id=20301", {"id": "20399", "name": "강하늘"})
    assert "20399 강하늘" in tied.open(HANEUL).text
    override(made.store, "20399", points="1")
    tied.wait_for({"11": 2, "12": 1.5, "13": 1})
    assert "앞서 보낸 점수(1.5 / 2)가 남아" in tied.page()
    assert sorted(post["userId"] for post in tied.course.posts) == ["11", "11", "12", "13"]


def test_time_passing_sends_a_score_to_a_link_that_nobody_opened(tied, made):
    for position in range(3):
        hand_in(made.store, position, RIGHT)
    tied.course.people.remove(NURI)
    tied.change("roster")
    end = datetime.now(UTC) + timedelta(seconds=6)
    deliver.extend(made.store, "20302", end)
    deliver.release(made.store, True)
    tied.wait_for({"11": 2, "12": 2})
    (late,) = (post for post in tied.course.posts if post["userId"] == "12")
    assert datetime.fromisoformat(late["timestamp"]) > end
    assert "빠진 학생이라 보내지 않습니다" in tied.page()


def test_the_teacher_sees_what_has_not_arrived_and_it_is_tried_again(tied, made, teacher, lms):
    tied.course.status = 500
    deliver.change_delivery(made.store, mode="homework")
    tied.submit(HANEUL, RIGHT)
    until(lambda: "HTTP 500" in tied.page())
    assert "도착하지 않은 점수가 1건" in teacher.get(made.path).text
    lms.tokens.clear()
    teacher.post("/teacher/lms/", {"action": "rotate"})
    tied.course.status = 200
    until(lambda: "도착 1" in tied.page())
    assert "도착하지 않은" not in teacher.get(made.path).text
    tied.course.grades.clear()
    tied.change("resend")
    tied.wait_for({"11": 2})


def test_two_processes_send_each_score_once_after_a_restart_and_a_change_to_the_folder(tmp_path):
    store = FolderStore(tmp_path / "class")
    store.save(issue(parse_spec(SPEC, "spec"), STUDENTS, "lti"))
    with Lms() as lms:
        with Server(tmp_path / "data", store.folder) as first:
            teacher = Teacher(first).join(first.invitation)
            tied = Tied(lms.register(teacher), teacher, teacher.only_class())
            visitor = Visitor(first)
            form = lms.form(visitor, tied.course.claims(EUNSOL, tied.link))
            assert launched(visitor, form).status == 200
            tied.course.status = 503
            for position in range(3):
                hand_in(store, position, HALF)
            deliver.release(store, True)
            until(lambda: tied.page().count("HTTP 503") == 3)
        tied.course.status, tied.course.posts = 200, []
        with (
            Server(tmp_path / "data", store.folder, port=first.port),
            Server(tmp_path / "data", store.folder) as second,
        ):
            visitor.port = second.port
            assert "이미 쓴 증명" in launched(visitor, form).text
            tied.wait_for({"11": 1, "12": 1, "13": 1})
            change_roster(store, RosterChange(new_ids={"20302": "20322"}))
            revise(
                store,
                parse_spec(SPEC.replace("id: one,", "id: one, full_credit: [precision],"), "spec"),
            )
            tied.wait_for({"11": 2, "12": 2, "13": 2})
            assert "20322 고은솔" in tied.open(EUNSOL, second).text
            assert len(tied.course.posts) == 6


def test_ids_swapped_in_a_served_folder_send_nobody_another_s_score(tmp_path):
    store = FolderStore(tmp_path / "class")
    store.save(issue(parse_spec(SPEC, "spec"), STUDENTS, "lti"))
    with Lms() as lms, Server(tmp_path / "data", store.folder) as server:
        teacher = Teacher(server).join(server.invitation)
        tied = Tied(lms.register(teacher), teacher, teacher.only_class())
        until(lambda: "고은솔" in tied.open(EUNSOL, server).text)
        hand_in(store, 1, HALF)
        change_roster(store, RosterChange(new_ids={"20301": "20302", "20302": "20301"}))
        deliver.release(store, True)
        tied.wait_for({"12": 1})
        assert "20301 고은솔" in tied.open(EUNSOL, server).text
