"""Deadlines, attempts, release, and which keys may be seen."""

from datetime import UTC, datetime, timedelta

import pytest

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.responses.class_marks import grade_student, showing_feedback
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.course.showing import show_marks
from nekan.classroom.verbs.deliver import (
    change_delivery,
    extend,
    standing_of,
    submit,
    uncounted,
)
from nekan.generator.spec.loading import parse_spec
from nekan.model.classes import Student
from nekan.model.records import FeedbackShown, Ruling, Submission
from tests.web.harness import key

NOON = datetime(2030, 3, 4, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)
SPEC = """
questions:
  - {kind: rates, ask: [recall, precision]}
  - {kind: rates, ask: [recall], scenario: [spam, fire, disease], given: {tp: 7, fn: 2, fp: 4, tn: 9}}
"""


@pytest.fixture
def store(tmp_path, request):
    store = FolderStore(tmp_path)
    students = [Student(str(number)) for number in range(1, 5)]
    store.save(issue(parse_spec(SPEC, "spec"), students, "s", forms=getattr(request, "param", 0)))
    return store


def seat(store, id="1"):
    return store.load().seat_by_id[id]


def send(store, id="1", now=NOON, **changes):
    answers = key(store.load(), seat(store, id)) | {"2": changes.get("last", "7/9")}
    return submit(store, seat(store, id), answers, now)


def marks(store, id="1", now=NOON):
    return show_marks(store, seat(store, id), now)


def test_nothing_is_shown_before_the_release_even_after_the_deadline(store):
    change_delivery(store, deadline=NOON.isoformat())
    send(store)
    assert marks(store, now=NOON + HOUR) is None
    assert not any(isinstance(record, FeedbackShown) for record in store.records())
    change_delivery(store, released=True)
    shown = marks(store, now=NOON + HOUR)
    assert (shown.result.score, shown.withheld) == (3, frozenset())
    assert store.records()[-1] == FeedbackShown(("1",), on_web=True)


def test_the_deadline_includes_its_last_moment_and_an_extension_is_one_students(store):
    change_delivery(store, deadline=NOON.isoformat())
    extend(store, "2", NOON + HOUR)
    extend(store, "3", NOON - HOUR)
    late = NOON + timedelta(seconds=1)
    assert send(store, "3")
    assert send(store, "1", late) is None
    assert send(store, "2", late)
    extend(store, "2", None)
    assert send(store, "2", late, last="0.1") is None


def test_the_same_answers_again_use_no_attempt_and_keep_their_receipt(store):
    change_delivery(store, attempts=2, deadline=NOON.isoformat())
    first = send(store)
    assert send(store) == send(store, now=NOON + HOUR) == first
    assert standing_of(store.records(), Student("1"), NOON).attempts_left == 1
    assert send(store, last="0.1") != first
    assert send(store, last="0.2") is None


def test_going_back_to_earlier_answers_counts_even_if_the_clock_went_back(store):
    send(store), send(store, last="0.1"), send(store, now=NOON - HOUR)
    assert grade_student(store.load(), store.records(), "1").score == 3


@pytest.mark.parametrize(
    "reopening", [{"released": False}, {"mode": "exam", "released": False, "attempts": 9}]
)
@pytest.mark.parametrize("showing", [{"released": True}, {"mode": "homework"}])
def test_whoever_saw_their_marks_can_never_resubmit(store, showing, reopening):
    send(store, last="0.1")
    change_delivery(store, **showing)
    assert marks(store)
    change_delivery(store, **reopening)
    extend(store, "1", NOON + HOUR)
    assert send(store) is None
    assert send(store, "2")


def test_a_release_closes_the_class_but_not_an_extension(store):
    send(store, "1"), send(store, "2", last="0.1")
    extend(store, "2", NOON + HOUR)
    change_delivery(store, released=True, deadline=(NOON + 9 * HOUR).isoformat())
    assert send(store, "3") is None
    assert marks(store, "2") is None
    assert marks(store, "1").withheld == {2}
    assert send(store, "2")
    assert marks(store, "1", NOON + 2 * HOUR).withheld == set()
    assert marks(store, "2", NOON + 2 * HOUR).result.score == 3


def test_who_submitted_nothing_sees_no_solution_and_can_make_it_up(store):
    change_delivery(store, released=True)
    assert marks(store) is None
    extend(store, "1", NOON + HOUR)
    assert send(store)


def test_homework_withholds_given_data_in_any_story_until_the_deadline(store):
    assert len({sheet.variants[1].code for sheet in store.load().sheets}) > 1
    change_delivery(store, mode="homework", deadline=(NOON + HOUR).isoformat())
    assert marks(store) is None
    for id in "1234":
        send(store, id)
        assert marks(store, id).withheld == {2}
    assert marks(store, now=NOON + 2 * HOUR).withheld == set()


@pytest.mark.parametrize("store", [2], indirect=True)
def test_homework_withholds_a_shared_form_while_anyone_with_it_has_time(store):
    change_delivery(store, mode="homework", deadline=NOON.isoformat())
    extend(store, "3", NOON + 2 * HOUR)
    send(store, "1"), send(store, "2")
    assert marks(store, "1").withheld == marks(store, "2").withheld == {1, 2}
    assert marks(store, "1", NOON + HOUR).withheld == {1, 2}
    assert marks(store, "2", NOON + HOUR).withheld == {2}


@pytest.mark.parametrize(
    ("data", "withheld"), [("given: {tp: 7, fn: 2, fp: 4, tn: 9}", {1}), ("", set())]
)
def test_different_statements_about_one_matrix_are_shared(tmp_path, data, withheld):
    spec = parse_spec(f"questions: [{{kind: statements, {data}}}]", "spec")
    store = FolderStore(tmp_path)
    store.save(issue(spec, [Student("1"), Student("2")], "s"))
    change_delivery(store, mode="homework")
    submit(store, seat(store), {"1": "①"}, NOON)
    assert marks(store).withheld == withheld


def test_a_question_that_is_not_handed_in_yet_stays_hidden(store):
    store.append([Submission("paper", Student("1"), {"2": "7/9"}, "답안.xlsx 2행")])
    change_delivery(store, released=True)
    assert marks(store).withheld == {1}


def test_a_change_after_feedback_files_is_kept_and_known_not_to_count(store):
    send(store, last="0.1")
    store.append(showing_feedback(store.load(), store.records()))
    changed = send(store)
    assert changed in store.records()
    assert grade_student(store.load(), store.records(), "1").score == 2
    assert uncounted(store.load(), store.records(), "1") == (["2"], [])
    store.append([Ruling(changed.id, "reject", number="2")])
    assert uncounted(store.load(), store.records(), "1") == ([], ["2"])
    store.append([Ruling(changed.id, "accept", number="2")])
    assert uncounted(store.load(), store.records(), "1") == ([], [])
