"""Confirming handwriting: what is shown together, what counts, and what nothing may lose."""

import csv
from fractions import Fraction

import pytest

from nekan.classroom.responses.ledger import decisions
from nekan.classroom.verbs.confirm import Confirming, grouped
from nekan.classroom.verbs.review import decide, mark_items
from nekan.model.manual import Assessment
from nekan.model.marks import Decision
from nekan.model.records import Doubt, ScannedPage
from nekan.tables.scores import marks_csv
from tests.classroom.grading_builders import GAON, NARAE, graded, hand_in, send_by_link
from tests.confirming.papers import RIGHT, assess, change, class_of, mark_of, result_of, scan

ESSAY = ("", "written", 0)


@pytest.fixture
def store(tmp_path):
    return class_of(tmp_path, 9)


def waiting(store, index=0):
    return grouped(Confirming(store).parts()[index].waiting)


def csv_row(store, number):
    rows = csv.DictReader(marks_csv(graded(store)).decode("utf-8-sig").splitlines())
    return next((row["typed"], row["points"]) for row in rows if row["number"] == number)


def test_only_a_sure_right_reading_is_in_the_right_group(store):
    boxes = [
        ("0.8", "struck", 1),
        ("0.8", "written", 0.5),
        "0..8",
        ("", "blank", 0.3),
        "",
        "0.31",
        "0.67",
        "4/5",
    ]
    for seat, box in zip(store.load().seats, boxes, strict=False):
        scan(store, seat.student.id, {"1(1)": box})
    assert [(one.group.kind, one.mark.typed, one.is_confirmable) for one in waiting(store)] == [
        ("right", "4/5", True),
        ("mistake", "0.67", True),
        ("wrong", "0.31", True),
        ("blank", "", True),
        ("unsure", "", True),
        ("unsure", "0..8", False),
        ("unsure", "0.8", True),
        ("struck", "0.8", True),
    ]
    grading = graded(store)
    assert grading.unconfirmed == 8
    assert not [item for item in grading.review if item.kind == "answer"]


def test_a_corrected_reading_counts_as_if_typed_and_can_be_taken_back(store):
    scan(store, GAON, RIGHT | {"1(1)": "0.3"})
    assert csv_row(store, "1(1)") == ("0.3", "")
    assess(store, GAON, "1(1)", reading="0.8")
    assert csv_row(store, "1(1)") == ("0.8", "1")
    assert not mark_of(store, GAON, "1(1)").overridden
    assert not (graded(store).settled or graded(store).notices)
    assess(store, GAON, "1(1)")
    assert csv_row(store, "1(1)") == ("0.3", "")


def test_follow_through_is_held_until_what_it_follows_is_confirmed(store):
    scan(store, GAON, {"1(1)": "0.8", "1(2)": "0.67", "1(3)": "0.43"})
    assess(store, GAON, "1(3)", reading="0.43")
    assess(store, GAON, "1(2)", reading="0.67")
    assert csv_row(store, "1(3)") == ("0.43", "")
    [(before, after)] = assess(store, GAON, "1(1)", reading="0.32").followed
    assert (before.group.kind, after.group.kind) == ("wrong", "follow_through")
    assert csv_row(store, "1(3)") == ("0.43", "1")


def test_a_colleague_s_correction_is_not_confirmed_away_and_a_resend_is_harmless(store):
    scan(store, GAON, {"1(1)": "0.3"})
    scan(store, NARAE, {"1(1)": "0.3"})
    mine = Confirming(store)
    group = [change(one, reading="0.3") for one in mine.parts()[0].waiting]
    assess(store, GAON, "1(1)", reading="0.8")
    for _ in range(2):
        assert {i: e.code for i, e in mine.change(group).refusals.items()} == {
            0: "marked_meanwhile"
        }
        assert len(decisions(store.records())) == 2
    assert [mark_of(store, who, "1(1)").points for who in (GAON, NARAE)] == [1, 0]


def test_a_picture_that_was_replaced_cannot_be_confirmed(store):
    scan(store, GAON, {"1(1)": "0.8"})
    [seen] = waiting(store)
    scan(store, GAON, {"1(1)": "0.8"})
    assert (
        Confirming(store).change([change(seen, reading="0.8")]).refusals[0].code == "answer_changed"
    )
    assert mark_of(store, GAON, "1(1)").points is None


@pytest.mark.parametrize(
    ("again", "typed", "points"),
    [
        ("0.3", "0.8", 1),
        ("0.8", "0.8", 1),
        ("", "0.8", 1),
        ("0.75", "0.75", None),
        (("0.9", "written", 0.4), "0.8", None),
        (("0.8", "struck", 0.4), "0.8", None),
    ],
)
def test_a_rescan_keeps_a_correction_unless_it_shows_something_else(store, again, typed, points):
    scan(store, GAON, {"1(1)": "0.3"})
    assess(store, GAON, "1(1)", reading="0.8")
    scan(store, GAON, {"1(1)": again})
    mark = mark_of(store, GAON, "1(1)")
    assert (mark.typed, mark.points) == (typed, points)
    if points is None:
        [answer] = waiting(store)
        assert answer.group.kind in ("unsure", "struck")
        assert answer.other_scan.reading == "0.8"


def test_an_essay_that_turns_up_after_its_blank_page_must_be_marked(store):
    scan(store, GAON, {"2": ""})
    assess(store, GAON, "2", reading="")
    assert mark_of(store, GAON, "2").points == 0
    scan(store, GAON, {"2": ESSAY})
    [answer] = waiting(store)
    assert (answer.group.kind, answer.is_confirmable) == ("written", False)
    assess(store, GAON, "2", points="1.5점")
    assert mark_of(store, GAON, "2").points == Fraction(3, 2)


def test_decisions_go_with_a_sheet_that_is_given_to_another_student_in_the_review(store):
    def give_to(who):
        items = (*graded(store).review, *graded(store).settled)
        [item] = [one for one in items if one.kind == "unknown_student"]
        decide(store, item, Decision(who))

    unnamed = {"who_doubt": Doubt("누구?"), "page": ScannedPage(1, "copy")}
    scan(store, "", {"1(1)": "0.3", "1(2)": "0.67", "2": ESSAY}, **unnamed)
    give_to(GAON)
    assess(store, GAON, "1(1)", reading="0.8")
    assess(store, GAON, "1(2)", reading="0.67")
    assess(store, GAON, "2", points="3")
    give_to(NARAE)
    assert [(r.student.id, r.score) for r in graded(store).results] == [(NARAE, 5)]
    assess(store, NARAE, "1(2)")
    assess(store, NARAE, "2", points="1")
    give_to(GAON)
    assert (result_of(store, GAON).score, result_of(store, GAON).unconfirmed) == (2, ["1(2)"])


def test_points_typed_in_a_table_outlast_the_scan_of_their_essay(store):
    hand_in(store, [GAON, *RIGHT.values(), "3"], header=["학번", *RIGHT, "2"])
    scan(store, GAON, {"2": ESSAY})
    assert result_of(store, GAON).score == 6


def test_the_same_answer_by_link_is_no_conflict_with_the_paper(store):
    scan(store, GAON, RIGHT | {"1(1)": "0.3", "2": ""})
    for number, reading in (RIGHT | {"2": ""}).items():
        assess(store, GAON, number, reading=reading)
    send_by_link(store, GAON, [*RIGHT.values(), ""])
    assert (result_of(store, GAON).score, graded(store).review) == (3, ())


@pytest.mark.parametrize(
    ("number", "now", "words"),
    [
        ("1(1)", {"reading": "0..8"}, "채점할 수 없는"),
        ("1(1)", {"points": "2"}, "0부터 1까지"),
        ("1(1)", {"comment": "잘함"}, "채점한 뒤"),
        ("2", {"criteria": ("gone",)}, "기준이 바뀌"),
    ],
)
def test_a_slip_is_refused_and_stops_no_other_change(store, number, now, words):
    scan(store, GAON, RIGHT | {"2": ESSAY})
    confirming = Confirming(store)
    confirming.parts()
    slip, sound = confirming.answer(GAON, number), confirming.answer(GAON, "1(2)")
    refusals = confirming.change([change(slip, **now), change(sound, reading="0.67")]).refusals
    assert [*refusals] == [0] and words in str(refusals[0])
    assert confirming.answer(GAON, number).made == Assessment()
    assert mark_of(store, GAON, "1(2)").points == 1


def test_taking_back_points_leaves_the_corrected_reading(store):
    scan(store, GAON, {"1(1)": "0.3"})
    assess(store, GAON, "1(1)", reading="0.79")
    for word, points in (("정답", 1), ("취소", 0)):
        decide(store, mark_items(graded(store), result_of(store, GAON))["1(1)"], Decision(word))
        mark = mark_of(store, GAON, "1(1)")
        assert (mark.typed, mark.points) == ("0.79", points)
