import openpyxl
import pytest
from msgspec.structs import replace

from nekan.classroom.roster.issuing import issue, with_marking
from nekan.generator.spec.bundled import bundled_names
from nekan.model.classes import Policy, Student
from nekan.model.errors import InputError
from nekan.model.numbers import fixed_text
from nekan.model.sizes import unnamed_students
from nekan.render.pages import feedback
from tests.builders import spec_of
from tests.lms.systems import (
    AWKWARD,
    DASOM,
    GAON,
    MOODLE_HEADINGS,
    NARAE,
    OTHER_GAON,
    PEOPLE,
    canvas_draw,
    canvas_report,
    canvas_table,
    class_of,
    graded,
    moodle_draw,
    moodle_report,
    moodle_row,
    moodle_table,
)
from tests.tables.builders import delimited, saved

NUMBERS = [f"{question}({part})" for question in (1, 2, 3) for part in (1, 2, 3, 4)]
F1 = {"kind": "rates", "id": "f1", "ask": ["precision", "recall", "f1"]}


def made(*questions):
    return issue(spec_of(*questions), unnamed_students(3), "lms")


def scores(grading):
    return {result.student.id: (result.score, result.max_score) for result in grading.results}


def verdicts(grading):
    return {mark.number: mark.verdict for mark in grading.results[0].marks}


@pytest.mark.parametrize("spec", [*bundled_names(), pytest.param(AWKWARD, id="awkward")])
def test_what_each_lms_calls_right_is_right_here(spec):
    classroom = class_of(spec, 2)
    reports = [
        moodle_report([moodle_row(GAON, moodle_draw(classroom, 1))]),
        canvas_report([(NARAE, canvas_draw(classroom))]),
    ]
    grading, notices = graded(classroom, *reports)
    assert (len(grading.results), notices, grading.review) == (2, "", ())
    for result in grading.results:
        assert result.score
        for mark, (_, variant, part) in zip(result.marks, result.sheet.numbered(), strict=True):
            is_asked = part.form != "written" and not variant.scheme.void
            assert mark.verdict == ("correct" if is_asked else "blank")


@pytest.mark.parametrize("language", MOODLE_HEADINGS)
def test_moodle_marks_the_variant_that_was_drawn_in_any_language_and_order(language):
    classroom = class_of(people=PEOPLE)
    rows = [
        moodle_row(GAON, moodle_draw(classroom, 2), word="part"),
        moodle_row(DASOM, moodle_draw(classroom, 1)[::-1], time="2 January 2099  2:38 PM"),
    ]
    grading, notices = graded(classroom, moodle_report(rows, language))
    assert scores(grading) == {GAON.id: (20, 20), DASOM.id: (20, 20)}
    assert (grading.missing, notices) == ((NARAE, OTHER_GAON), "")
    assert grading.results[1].sheet.variants[0].question == "four-cells"


@pytest.mark.parametrize("language", MOODLE_HEADINGS)
def test_a_class_needs_no_roster(language):
    report = moodle_report([moodle_row(DASOM, moodle_draw(class_of()))], language)
    grading, _ = graded(class_of(), report)
    assert [result.student for result in grading.results] == [DASOM]


def test_the_same_attempt_downloaded_again_in_another_form_adds_nothing():
    questions = moodle_draw(class_of())
    book = openpyxl.Workbook()
    for row in moodle_table([moodle_row(GAON, questions, time="2 January 2099  2:38 PM")], "en"):
        book.active.append(row)
    grading, _ = graded(class_of(), saved(book), moodle_report([moodle_row(GAON, questions)]))
    assert [(result.score, result.attempts) for result in grading.results] == [(20, 1)]


def test_our_grader_reads_what_moodle_could_not():
    classroom = made(F1)
    (question,) = moodle_draw(classroom)
    values = classroom.variant_by_code[question.code].values
    precision, recall = values["precision"], values["recall"]
    right = [str(precision), f"{fixed_text(recall * 100, 1)}%", ""]
    wrong = [str(precision / 2), str(recall), str(precision * recall / (precision / 2 + recall))]
    rows = [moodle_row(GAON, [question], {1: right}), moodle_row(NARAE, [question], {1: wrong})]
    grading, _ = graded(classroom, moodle_report(rows))
    assert [[mark.verdict for mark in result.marks] for result in grading.results] == [
        ["correct", "correct", "blank"],
        ["wrong", "correct", "follow_through"],
    ]


def test_students_match_by_address_and_never_by_a_shared_name():
    roster = (GAON, OTHER_GAON, Student(NARAE.id, NARAE.name))
    classroom = class_of(people=roster)
    senders = [
        OTHER_GAON,
        replace(NARAE, email=f"{NARAE.id}@example.com"),
        replace(GAON, email="private@example.com"),
    ]
    rows = [moodle_row(who, moodle_draw(classroom)) for who in senders]
    grading, _ = graded(classroom, moodle_report(rows, without="id 번호"))
    assert scores(grading).keys() == {OTHER_GAON.id, NARAE.id}
    assert [item.kind for item in grading.review] == ["unknown_student"]


def test_unfinished_and_absent_attempts_are_no_submission_and_a_blank_one_is():
    classroom = class_of(people=PEOPLE)
    questions = moodle_draw(classroom)
    blank = moodle_row(GAON, questions, {1: "-", 2: [""] * 4, 3: [""] * 4})
    absent = [*moodle_row(NARAE, [])[:4], *["-"] * 11]
    report = moodle_report([blank, absent, moodle_row(DASOM, questions, time="-")])
    grading, notices = graded(classroom, report)
    assert scores(grading) == {GAON.id: (0, 20)}
    assert not grading.results[0].awaited
    assert "끝내지 않은 응시" in notices and DASOM.name in notices and NARAE.name not in notices


@pytest.mark.parametrize(("policy", "score"), [("first", 20), ("last", 12), ("best", 20)])
@pytest.mark.parametrize(
    "times",
    [
        ("2 1월 2099  11:50 AM", "2 1월 2099  1:05 PM"),
        ("30 April 2099  2:38 PM", "1 May 2099  9:00 AM"),
        ("2099년 1월 2일, 오전 11:50", "2099년 1월 2일, 오후 01:05"),
        ("2099년 1월 2일  오전 11:50", "2099년 1월 2일  오후 01:05"),
    ],
)
def test_attempts_follow_the_policy_in_the_order_that_they_were_made(policy, score, times):
    classroom = replace(class_of(), policy=Policy(policy))
    first = moodle_row(GAON, moodle_draw(classroom, 0), time=times[0])
    last = moodle_row(GAON, moodle_draw(classroom, 1), {3: "-"}, time=times[1])
    grading, _ = graded(classroom, moodle_report([last, first]))
    assert scores(grading) == {GAON.id: (score, 20)}


@pytest.mark.parametrize(
    ("cell", "doubted"),
    [
        ("파트 1: 0.5; 0.6; 파트 2: 9; 파트 3: 9; 파트 4: 9", [1]),
        ("파트 1: 9; 파트 2: part 2: 0.5; 파트 3: 9; 파트 4: 9", [2]),
        ("파트 1: 9; part 2: 0.5; 파트 2: 9; 파트 3: 9; 파트 4: 9", [1]),
        ("파트 1: 9; 파트 2: 0.5; 파트 2: 9; 파트 3: 9; 파트 4: 9", [1, 2, 3, 4]),
        ("파트 1: 9; 파트 2: 0.5", [1, 2, 3, 4]),
        ("0.5", [1, 2, 3, 4]),
    ],
)
def test_an_ambiguous_cell_goes_to_review(cell, doubted):
    row = moodle_row(GAON, moodle_draw(class_of()), {2: cell.replace("9", "0.01")})
    grading, _ = graded(class_of(), moodle_report([row]))
    assert [item.number for item in grading.review] == [f"2({part})" for part in doubted]
    assert grading.results[0].pending


def test_written_answers_arrive_whole():
    classroom = class_of(AWKWARD, 2)
    questions = moodle_draw(classroom)
    own = [blank.right for blank in questions[0].blanks[:3]]
    row = moodle_row(GAON, questions, {1: [*own, "가; 나"], 4: "'- 암 검진\n- 화재"})
    grading, _ = graded(classroom, moodle_report([row]))
    typed = [(item.number, item.typed) for item in grading.review]
    assert typed == [("1(4)", "가; 나"), ("5", "- 암 검진\n- 화재")]


def test_a_question_that_was_not_in_the_quiz_keeps_its_points_and_is_named():
    classroom = class_of()
    drawn = canvas_draw(classroom)
    del drawn["2(3)"]
    reports = (
        moodle_report([moodle_row(GAON, moodle_draw(classroom)[:2])]),
        canvas_report([(NARAE, drawn)]),
    )
    grading, notices = graded(classroom, *reports)
    assert scores(grading) == {GAON.id: (12, 20), NARAE.id: (18, 20)}
    assert ": 3번." in notices and ": 2(3)번." in notices


def test_a_question_voided_after_the_quiz_drops_out():
    questions = [F1, {"kind": "identify", "id": "cells"}]
    classroom = made(*questions)
    reports = [
        moodle_report([moodle_row(GAON, moodle_draw(classroom))]),
        canvas_report([(NARAE, canvas_draw(classroom))]),
    ]
    voided = with_marking(classroom, spec_of(F1 | {"void": True}, questions[1]))
    grading, notices = graded(voided, *reports)
    assert (scores(grading), notices) == ({GAON.id: (4, 4), NARAE.id: (4, 4)}, "")


def test_the_teachers_other_questions_and_extra_draws_are_named():
    questions = moodle_draw(class_of())
    own = questions[0]._replace(text="출석 확인")
    row = moodle_row(GAON, [own, *questions, moodle_draw(class_of(), 1)[2]])
    grading, notices = graded(class_of(), moodle_report([row]))
    assert scores(grading) == {GAON.id: (28, 28)}
    assert "질문 1" in notices and "만점이 늘어난" in notices


def test_moodle_refusals_name_the_cause():
    questions = moodle_draw(class_of())
    rows = [moodle_row(GAON, questions)]
    uncoded = [moodle_row(GAON, [question._replace(text="정밀도는?") for question in questions])]
    for report, cause in [
        (moodle_report(rows, without="질문"), "‘질문 문장.*체크"),
        (moodle_report(rows, "en", without=("Question", "Response")), "응답이 없습니다"),
        (moodle_report(uncoded), "문항 코드가 없습니다"),
    ]:
        with pytest.raises(InputError, match=cause):
            graded(class_of(), report)


def test_another_classes_report_is_refused_though_it_shares_a_fixed_question():
    questions = {"kind": "rates", "given": {"tp": 8, "fn": 2, "fp": 3, "tn": 7}}, F1
    other = issue(spec_of(*questions), unnamed_students(3), "other")
    for report in (
        moodle_report([moodle_row(GAON, moodle_draw(other))]),
        canvas_report([(GAON, canvas_draw(other))]),
    ):
        with pytest.raises(InputError, match="다른 학급"):
            graded(made(*questions), report)


@pytest.mark.parametrize("layout", ["en", "ko", "new"])
def test_canvas_parts_come_from_different_variants_and_keep_their_numbers(layout):
    classroom = class_of(people=PEOPLE)
    drawn = canvas_draw(classroom, 1)
    drawn["2(2)"] = drawn["2(2)"][0], ""
    drawn["3(1)"] = drawn["3(1)"][0], "'-0.3"
    report = canvas_report([(DASOM, drawn), (GAON, canvas_draw(classroom))], layout)
    grading, notices = graded(classroom, report)
    assert (scores(grading), notices) == ({GAON.id: (20, 20), DASOM.id: (16, 20)}, "")
    result = grading.results[1]
    assert [mark.number for mark in result.marks] == NUMBERS
    assert [(mark.typed, mark.verdict) for mark in (result.marks[5], result.marks[8])] == [
        ("", "blank"),
        ("-0.3", "wrong"),
    ]
    assert len({variant.code for variant in result.sheet.variants}) > 3
    assert [question.number for question in result.sheet.posed()] == [1] * 4 + [2] * 4 + [3] * 4
    assert feedback(classroom.heading, result).body.count("(4)") == 3


def test_nothing_follows_through_between_canvas_parts():
    classroom = issue(spec_of(F1), unnamed_students(1), "lms")
    values = classroom.sheets[0].variants[0].values
    precision, recall = values["precision"] / 2, values["recall"]
    typed = [precision, recall, 2 * precision * recall / (precision + recall)]
    drawn = canvas_draw(classroom)
    drawn = {n: (drawn[n][0], str(value)) for n, value in zip(drawn, typed, strict=True)}
    grading, _ = graded(classroom, canvas_report([(GAON, drawn)]))
    assert verdicts(grading) == {"1(1)": "wrong", "1(2)": "correct", "1(3)": "wrong"}


def test_canvas_attempts_are_taken_oldest_first_and_its_own_id_stands_in():
    earlier = canvas_draw(class_of())
    earlier["2(1)"] = earlier["2(1)"][0], "0"
    who = Student("", NARAE.name)
    grading, _ = graded(
        class_of(), canvas_report([(who, canvas_draw(class_of(), 1)), (who, earlier)])
    )
    assert [(r.student.id, r.score, r.attempt) for r in grading.results] == [("501", 20, 2)]


def test_the_zeros_that_canvas_adds_do_not_hide_a_misconception():
    given = {"tp": 40, "fn": 20, "fp": 10, "tn": 30}
    classroom = made({"kind": "rates", "given": given, "ask": ["precision"]})
    ((item, _),) = canvas_draw(classroom).values()
    grading, _ = graded(classroom, canvas_report([(GAON, {"1": (item, "0.6700")})]))
    (mark,) = grading.results[0].marks
    assert mark.typed == "0.67"
    assert "precision-as-recall" in mark.misconceptions


def test_an_answer_that_canvas_rounded_goes_to_review():
    classroom = made({"kind": "rates", "ask": ["recall"], "decimals": 5})
    grading, _ = graded(classroom, canvas_report([(GAON, canvas_draw(classroom))]))
    assert "넷째 자리" in grading.review[0].reason


def test_canvas_refusals_name_the_cause():
    attempts = [(GAON, canvas_draw(class_of())), (NARAE, canvas_draw(class_of()))]
    mixed = canvas_table(attempts, "new")
    mixed[2][8] = 1234
    with pytest.raises(InputError, match="섞여"):
        graded(class_of(), delimited(mixed))
    with pytest.raises(InputError, match="익명"):
        graded(class_of(), delimited([row[3:] for row in canvas_table(attempts)]))


def test_forms_are_marked_on_the_students_own_sheet_or_the_one_that_they_name():
    classroom = class_of(people=PEOPLE)
    own, borrowed = classroom.sheets[0], classroom.sheets[3]
    google = [["타임스탬프", "총점", "학번", "학번 [점수]", "학번 [의견]"]]
    google.append(["2099/03/10 2:36:23 오후 GMT+9", "0.00 / 0", GAON.id, "-- / 0", ""])
    for number, variant, part in own.numbered():
        google[0] += [number, f"{number} [점수]", f"{number} [의견]"]
        google[1] += [variant.answer(part), "1.00 / 1", "좋아요"]
    microsoft = [["ID", "Start time", "Completion time", "Email", "Name", "학습지 코드"]]
    microsoft.append(["1", "", "3/10/99 14:35:12", NARAE.email, NARAE.name, borrowed.code])
    for number, variant, part in borrowed.numbered():
        microsoft[0] += [number, f"Points - {number}", f"Feedback - {number}"]
        microsoft[1] += [variant.answer(part), "1", ""]
    grading, _ = graded(classroom, delimited(google), delimited(microsoft))
    assert scores(grading) == {GAON.id: (20, 20), NARAE.id: (20, 20)}
