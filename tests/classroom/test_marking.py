import pytest
from msgspec.structs import replace

from nekan.classroom.responses.class_marks import grade_student, showing_feedback
from nekan.classroom.verbs.take_in import add_files
from nekan.model.classes import Policy, Student
from nekan.model.errors import InputError
from nekan.model.records import Submission
from nekan.model.sizes import unnamed_students
from tests.classroom.grading_builders import (
    GAON,
    NARAE,
    decide_on,
    graded,
    hand_in,
    scores,
    send_by_form,
    show_feedback,
    stored,
)  # fmt: skip
from tests.tables.builders import HEADER, RIGHT, SPEC, delimited, small_class, xlsx

DRAWN = SPEC.replace("given: {tp: 40, fn: 20, fp: 10, tn: 30}", "scenario: [spam]")


@pytest.fixture
def store(tmp_path):
    return stored(tmp_path)


def keys(sheet):
    return {number: variant.answer(part) for number, variant, part in sheet.numbered()}


def test_missing_blank_wrong_and_unreadable_stay_apart(store):
    hand_in(
        store,
        [GAON, "", "0", "", "0.75"],
        [NARAE, "", "0.8", "0.6 아니면 0.7", "0.75"],
        ["20990007"],
    )
    grading = graded(store)
    assert [mark.verdict for mark in grading.results[0].marks] == ["wrong", "blank", "correct"]
    assert scores(store) == {GAON: 1, NARAE: None}
    assert [student.id for student in grading.missing] == ["02990003", "20990007", "20990008"]
    (item,) = grading.review
    assert (item.kind, item.number, item.source) == ("answer", "1(2)", "답안.csv 3행")
    assert item.reason


def test_an_id_without_its_zeros_matches_and_we_say_so(store):
    hand_in(store, ["2990003", "남궁다솜", *RIGHT])
    assert scores(store) == {"02990003": 5}
    assert "2990003 남궁다솜 → 02990003" in graded(store).notices[0]


def test_an_id_that_fits_two_students_goes_to_review(tmp_path):
    store = stored(tmp_path, small_class(students=[Student("07"), Student("007")]))
    hand_in(store, ["7", "", *RIGHT], ["07", "", *RIGHT])
    assert scores(store) == {"07": None}
    assert "007" in graded(store).review[0].reason
    assert (graded(store).missing, graded(store).unplaced) == ((), (Student("007"),))
    decide_on(store, "unknown_student", "007")
    assert scores(store) == {"07": 5, "007": 5}


@pytest.mark.parametrize(
    ("id", "name", "likely"),
    [("", "김가온", ""), ("99", "이나래", NARAE), (GAON, "이나래", NARAE), ("", "", "")],
)
def test_a_doubtful_sender_goes_to_review_and_the_rest_are_marked(store, id, name, likely):
    hand_in(store, [id, name, *RIGHT], ["20990008", "박똠솔", *RIGHT])
    (item,) = graded(store).review
    assert (item.kind, item.source, item.likely) == ("unknown_student", "답안.csv 2행", likely)
    assert scores(store) == {"20990008": 5}


@pytest.mark.parametrize("id", ["0299003", "02990030", "029900033", "02990004"])
def test_a_student_whose_id_may_be_the_mistyped_one_is_not_missing(store, id):
    hand_in(store, [id, "", *RIGHT], [GAON, "", *RIGHT])
    assert [student.id for student in graded(store).unplaced] == ["02990003"]
    assert scores(store) == {GAON: 5}


@pytest.mark.parametrize(
    ("column", "value", "id"),
    [("이메일", "GAON@example.com", GAON), ("아이디", "gaon", GAON), ("이름", "나래 이", NARAE)],
)
def test_other_ways_to_name_a_student(store, column, value, id):
    hand_in(store, [value, *RIGHT], header=[column, *HEADER[2:]])
    assert scores(store) == {id: 5}


def test_a_school_s_table_may_give_only_the_number(tmp_path):
    students = [
        Student("20315", "가온", group="2학년 3반 15번"),
        Student("20316", "나래", group="2학년 3반 16번"),
    ]
    store = stored(tmp_path, small_class(students=students))
    hand_in(store, ["15", *RIGHT], header=["번호", *HEADER[2:]])
    hand_in(store, ["2", "3", "16", *RIGHT], header=["학년", "반", "번호", *HEADER[2:]])
    assert scores(store) == {"20315": 5, "20316": 5}


def test_people_claim_unnamed_sheets_by_code(tmp_path):
    store = stored(tmp_path, small_class(DRAWN, unnamed_students(3)))
    first, second, _ = store.load().sheets
    rows = [
        ["../7", "가온", *keys(second).values(), second.code.lower()],
        ["8", "나래", *RIGHT, "ZZ"],
    ]
    hand_in(
        store,
        *rows,
        ["", "다솜", *keys(first).values(), first.code],
        header=[*HEADER, "학습지 코드"],
    )
    grading = graded(store)
    assert scores(store) == {"S001": 5, "../7": 5}
    assert [result.student.name for result in grading.results] == ["다솜", "가온"]
    assert "/" not in grading.results[1].file
    assert not grading.missing
    assert "ZZ" in grading.review[0].reason


@pytest.mark.parametrize("has_roster", [True, False])
def test_variants_that_an_lms_drew(tmp_path, has_roster):
    students = [Student("1"), Student("2")] if has_roster else unnamed_students(2)
    store = stored(tmp_path, small_class(DRAWN, students))
    sheet = store.load().sheets[1]
    turned = replace(sheet, variants=sheet.variants[::-1])
    drawn = tuple(variant.code for variant in turned.variants)
    store.append([Submission(id, Student(id), keys(turned), "LMS", drawn=drawn) for id in "19"])
    assert scores(store) == ({"1": 5} if has_roster else {"1": 5, "9": 5})
    assert len(graded(store).review) == has_roster


def test_the_same_answers_in_any_file_add_nothing(store):
    rows = [HEADER, [GAON, "", *RIGHT]]
    add_files(store, [("a.csv", delimited(rows))])
    again = add_files(store, [("a.csv", delimited(rows)), ("b.xlsx", xlsx(rows))])
    assert (again.records, again.repeated) == ((), 2)
    assert not add_files(store, [("b.xlsx", xlsx(rows))]).records


def test_a_correction_that_is_undone_in_the_same_table_is_undone(store):
    hand_in(store, [GAON, "", *RIGHT])
    hand_in(store, [GAON, "", "0.1", *RIGHT[1:]])
    hand_in(store, [GAON, "", *RIGHT], [NARAE, "", *RIGHT])
    assert scores(store) == {GAON: 5, NARAE: 5}
    assert not hand_in(store, [GAON, "", *RIGHT], [NARAE, "", *RIGHT], []).records


def test_one_refused_file_keeps_all_out(store):
    with pytest.raises(InputError, match=r"b\.csv"):
        add_files(store, [("a.csv", delimited([HEADER, [GAON, "", *RIGHT]])), ("b.csv", b"x,y")])
    assert not store.records()


def test_more_numbers_extend_an_attempt_even_after_feedback(store):
    hand_in(store, [GAON, "0.80", "2/3"], header=["학번", "1(1)", "1(2)"])
    assert graded(store).results[0].awaited == ("2",)
    show_feedback(store)
    send_by_form(store, "9:00", [GAON, "", "80%", "", "0.75"])
    (result,) = graded(store).results
    assert (result.score, result.attempts, result.awaited, result.pending) == (5, 1, (), False)


@pytest.mark.parametrize(
    ("policy", "attempt", "score"), [("last", 3, 3), ("first", 1, 1), ("best", 2, 5)]
)
def test_the_policy_picks_among_attempts_in_order_of_time(tmp_path, policy, attempt, score):
    store = stored(tmp_path, replace(small_class(), policy=Policy(policy)))
    hand_in(
        store,
        ["2099-03-10 13:00", GAON, "", "0.1", "2/3", "0.75"],
        ["2099-03-10 9:00", GAON, "", "0.1", "0.1", "0.75"],
        ["2099-03-10 11:00", GAON, "", *RIGHT],
        header=["타임스탬프", *HEADER],
    )
    grading = graded(store)
    (result,) = grading.results
    assert (result.attempt, result.attempts, result.score) == (attempt, 3, score)
    assert [item.kind for item in grading.review] == ["repeat"]
    assert f"{attempt}차" in grading.notices[0]
    assert grade_student(store.load(), store.records(), GAON) == result
    assert grade_student(store.load(), store.records(), NARAE) is None


def test_the_best_attempt_is_not_final_while_another_may_beat_it(tmp_path):
    store = stored(tmp_path, replace(small_class(), policy=Policy("best")))
    hand_in(store, [GAON, "", "영점팔?", "2/3", "0.75"], [GAON, "", "0.8", "2/3", "0.1"])
    assert scores(store) == {GAON: None}


@pytest.mark.parametrize("first", ["0.1", ""])
@pytest.mark.parametrize(("late_changes", "score"), [("review", 3), ("accept", 5)])
def test_a_change_after_feedback(tmp_path, first, late_changes, score):
    store = stored(tmp_path, replace(small_class(), policy=Policy(late_changes=late_changes)))
    send_by_form(store, "9:00", [GAON, "", first, *RIGHT[1:]])
    show_feedback(store)
    assert not showing_feedback(store.load(), store.records())
    send_by_form(store, "10:00", [GAON, "", *RIGHT], [NARAE, "", "0.1", "", ""])
    send_by_form(store, "11:00", [GAON, "김가온", *RIGHT], [NARAE, "", *RIGHT])
    gaon, narae = graded(store).results
    assert (gaon.score, gaon.pending) == (score, late_changes == "review")
    assert (narae.score, narae.pending) == (5, False)
    assert sum(item.kind == "late_change" for item in graded(store).review) == gaon.pending


def test_only_a_whole_submission_withdraws_an_answer(store):
    send_by_form(store, "9:00", [GAON, "", *RIGHT])
    send_by_form(store, "10:00", [GAON, "", "", *RIGHT[1:]])
    assert scores(store) == {GAON: 5}
    store.append([Submission("b", Student(GAON), {"1(1)": ""}, "LMS", whole=True)])
    assert scores(store) == {GAON: 3}


def test_an_answer_to_a_number_that_the_sheet_lacks_holds_the_score(store):
    store.append([Submission("a", Student(GAON), {"2(1)": "0.75", "2(2)": "0.5"}, "표")])
    grading = graded(store)
    assert (grading.results[0].score, grading.results[0].pending) == (1, True)
    assert grading.review[0].typed == "2(2) 0.5"


def test_a_column_that_was_not_read_holds_the_scores_until_it_is(store):
    hand_in(store, [GAON, "", *RIGHT], header=[*HEADER[:-1], "특이도"])
    assert scores(store) == {GAON: None}
    hand_in(store, [GAON, "", *RIGHT])
    assert scores(store) == {GAON: 5}
