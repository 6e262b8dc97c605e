"""Correcting keys after the exam."""

import copy
import io
from fractions import Fraction

import openpyxl
import pytest
import yaml

import nekan
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import admit, issue, with_marking
from nekan.classroom.verbs.absence import record_absence
from nekan.classroom.verbs.amend_keys import PartEdit, amend_keys, keys_of
from nekan.classroom.verbs.change_roster import RosterChange, change_roster
from nekan.classroom.verbs.make_up import make_up
from nekan.classroom.verbs.regrade import revise
from nekan.grader.marking import mark_sheet
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.records import Override
from nekan.model.variants import CIRCLED
from nekan.render.content.solutions import answer_of
from nekan.tables.amendments import amendments_xlsx
from tests.builders import spec_of
from tests.classroom.grading_builders import graded, hand_in, scores, send_by_link, stored

OWN = {
    "kind": "custom",
    "variables": {"tp": {"from": 20, "to": 60}, "fp": {"from": 5, "to": 12}, "fn": {"from": 25, "to": 40}},
    "text": "TP는 {tp}, FP는 {fp}, FN은 {fn}이다.",
    "steps": {"recall": {"formula": "tp / (tp + fp)", "type": "ratio"}},
    "parts": {
        "recall": "재현율을 구하시오.",
        "name": {"prompt": "놓침을 재는 것은?", "options": ["정밀도", "재현율", "민감도", "특이도"], "answer": 1},
    },
}  # fmt: skip
ESSAY = {"kind": "written", "prompt": "놓친 양성을 무엇이라 하는가?", "solution": "거짓 음성"}
GIVEN = {"kind": "rates", "given": {"tp": 8, "fn": 4, "fp": 2, "tn": 6}, "ask": ["precision"]}
STUDENTS = [Student(str(number), f"학생{number}") for number in range(1, 7)]


def own(formula=None, accept=None, **name):
    question = copy.deepcopy(OWN)
    question["steps"]["recall"]["formula"] = formula or "tp / (tp + fp)"
    question["parts"]["name"] |= name
    return question | ({"accept": accept} if accept else {})


def number_of(part, text):
    return CIRCLED[[option.text for option in part.options].index(text)]


def verdict(sheet, typed, number="1"):
    return next(m.verdict for m in mark_sheet(sheet, {number: typed}) if m.number == number)


@pytest.fixture
def store(tmp_path):
    """Everyone gave the true recall. Students 1 and 2 chose 정밀도, 3 and 4 재현율, 5 and 6 민감도."""
    store = stored(tmp_path, issue(spec_of(OWN, ESSAY), STUDENTS, "s", forms=2))
    for at, seat in enumerate(store.load().seats):
        variant = store.load().sheet_of(seat).variants[0]
        tp, fn = variant.values["tp"], variant.values["fn"]
        chosen = number_of(variant.parts[1], ["정밀도", "재현율", "민감도"][at // 2])
        send_by_link(store, seat.student.id, [f"{tp}/{tp + fn}", chosen, ""])
    return store


def test_a_corrected_key_follows_each_form_s_own_order(store):
    before = store.load()
    orders = {tuple(o.text for o in s.variants[0].parts[1].options) for s in before.sheets}
    assert len(orders) == 2 and list(scores(store).values()) == [1, 1, 0, 0, 0, 0]
    revision = revise(store, spec_of(own(answer=2), ESSAY), "출제 오류")
    assert list(scores(store).values()) == [0, 0, 1, 1, 0, 0]
    assert [change.student.id for change in revision.changes] == ["1", "2", "3", "4"]
    assert revision.changes[0].reasons == ("1(2) 정답 정정으로 정답 → 오답",)
    assert [sheet.posed() for sheet in store.load().sheets] == [s.posed() for s in before.sheets]
    assert not revision.reprint
    (amendment,) = store.load().amendments
    (change,) = amendment.changes
    keys = [number_of(sheet.variants[0].parts[1], "정밀도") for sheet in before.sheets]
    assert (amendment.reason, change.where) == ("출제 오류", "1(2)")
    assert change.before == f"A형 {keys[0]} 정밀도 / B형 {keys[1]} 정밀도"


def test_a_corrected_formula_and_a_second_option_can_be_taken_back(store):
    before = store.load()
    revise(store, spec_of(own("tp / (tp + fn)", {"name": ["3번째"]}, answer=2), ESSAY))
    assert list(scores(store).values()) == [1, 1, 2, 2, 2, 2]
    revise(store, spec_of(OWN, ESSAY))
    assert store.load().sheets == before.sheets and len(store.load().amendments) == 2


@pytest.mark.parametrize("forms", [0, 2])
def test_a_late_student_gets_the_corrected_key(forms):
    later = spec_of(own("tp / (tp + fn)", {"name": ["민감도"]}, answer=2))
    classroom = with_marking(issue(spec_of(OWN), STUDENTS[:1], "s", forms=forms), later)
    classroom = admit(classroom, STUDENTS[1:2])
    (variant,) = classroom.sheet_of(classroom.seats[1]).variants
    values, part = variant.values, variant.parts[1]
    assert values["recall"] == Fraction(values["tp"], values["tp"] + values["fn"])
    assert variant.keys(part) == sorted(number_of(part, text) for text in ("재현율", "민감도"))


@pytest.mark.parametrize(
    ("later", "words"),
    [
        (own(options=["재현율", "정밀도", "민감도", "특이도"]), "순서는 바꿀 수 없습니다"),
        (own(options=["정밀도", "재현율", "민감도"]), "달라진 항목: parts"),
        (own(answer=5), "1부터 4까지"),
        (own("tp / fp"), "범위 안에"),
        (own(accept={"name": ["③"]}), "학습지마다 다를 수 있어"),
        (own(accept={"name": [3]}), "학습지마다 다를 수 있어"),
        (own(accept={"name": ["정확도"]}), "없는 선택지"),
        (own(accept={"name": {"C": [1]}}), "형이나 학습지 코드가 아닙니다"),
        (own(accept={"recall": ["0.5"]}), "학습지마다 다른"),
        (OWN | {"text": "TP는 {tp + 100}, FP는 {fp}, FN은 {fn}이다."}, "찍혀 나간 수"),
    ],
)
def test_a_correction_that_would_misread_submitted_answers_is_refused(store, later, words):
    before = store.load()
    with pytest.raises(InputError, match=words):
        revise(store, spec_of(later, ESSAY))
    assert store.load() == before


def test_numeric_options_stay_as_printed_and_the_key_moves_among_them():
    mistake = {"misconceptions": {"fn": {"title": "FN", "wrong": {"recall": "tp / (tp + fn)"}}}}
    asked = {"choices": {"recall": 5}, "ask": ["recall"]}
    classroom = issue(spec_of(OWN | mistake | asked), STUDENTS[:1], "s")
    before = classroom.sheets[0].variants[0].parts[0]
    (after,) = (
        with_marking(classroom, spec_of(own("tp / (tp + fn)") | asked)).sheets[0].variants[0].parts
    )
    assert [o.text for o in after.options] == [o.text for o in before.options]
    assert before.options[after.key].misconception == "fn" and after.prompt == before.prompt
    with pytest.raises(InputError, match="선택지에 있어야"):
        with_marking(classroom, spec_of(own("tp / 1000") | asked))


@pytest.mark.parametrize("question", [OWN | {"ask": ["name"]}, {"kind": "metric_choice"}])
def test_a_printed_number_needs_its_form_even_if_there_is_only_one(question):
    classroom = issue(spec_of(question), STUDENTS, "s", forms=1)
    part = classroom.sheets[0].variants[0].parts[0]
    sign = CIRCLED[(part.key + 1) % len(part.options)]
    with pytest.raises(InputError, match="학습지마다 다를 수 있어"):
        with_marking(classroom, spec_of(question | {"accept": {part.name: [sign]}}))
    later = with_marking(classroom, spec_of(question | {"accept": {part.name: {"A": [sign]}}}))
    assert verdict(later.sheets[0], sign, next(later.sheets[0].numbered())[0]) == "correct"


def test_an_option_is_accepted_on_one_form_only():
    question = {"kind": "rates", "ask": ["precision"], "choices": 5}
    classroom = issue(spec_of(question), STUDENTS, "s", forms=2)
    keys = [sheet.variants[0].parts[0].key for sheet in classroom.sheets]
    other = next(at for at in range(5) if at not in keys)
    later = with_marking(
        classroom, spec_of(question | {"accept": {"precision": {"B형": [other + 1]}}})
    )
    assert [verdict(sheet, CIRCLED[other]) for sheet in later.sheets] == ["wrong", "correct"]


@pytest.mark.parametrize(
    ("question", "accepted", "right", "others"),
    [
        (ESSAY, ["위음성", "False Negative"], ["위 음성.", "false negative"], {"위음성이 아님": "unreadable"}),
        (GIVEN, ["0.67"], ["2/3", "67%", "0.8"], {"0.7": "wrong", "": "blank"}),
        (GIVEN, ["tp / (tp + fn)", "십분의 팔쯤"], ["0.67", "십분의 팔쯤"], {"0.5": "wrong"}),
    ],
)  # fmt: skip
def test_a_further_written_form_counts_however_it_is_typed(question, accepted, right, others):
    classroom = issue(spec_of(question), STUDENTS[:1], "s")
    part = classroom.sheets[0].variants[0].parts[0].name
    (sheet,) = with_marking(classroom, spec_of(question | {"accept": {part: accepted}})).sheets
    assert {typed: verdict(sheet, typed) for typed in right} == dict.fromkeys(right, "correct")
    assert {typed: verdict(sheet, typed) for typed in others} == others


def test_what_was_accepted_for_given_numbers_is_not_for_a_make_up_s(tmp_path):
    question = GIVEN | {"accept": {"precision": ["0.01"]}, "wording": {"text": "20명을 검사했다."}}
    store = stored(tmp_path, issue(spec_of(question), STUDENTS[:1], "s"))
    make_up(store, ["1"])
    revise(store, spec_of(question | {"wording": {"text": "모두 20명을 검사했다."}}))
    first, second = FolderStore(tmp_path).load().sheets
    assert (verdict(first, "0.01"), verdict(second, "0.01")) == ("correct", "wrong")
    assert first.variants[0].scene[0].text == "모두 20명을 검사했다."
    assert "20명을 검사" not in second.variants[0].scene[0].text


def test_full_credit_keeps_the_maximum_and_an_override_and_replaces_an_essay_s_mark(store):
    send_by_link(store, "5", ["잘 안 읽힘", "", "음성"])
    send_by_link(store, "6", ["0.01", "", "양성"])
    half = Fraction(1, 2)
    store.append(
        [Override("6", "1(1)", "0.01", share=half), Override("6", "2", "양성", share=half)]
    )
    later = spec_of(OWN | {"full_credit": ["recall"]}, ESSAY | {"full_credit": True})
    revision = revise(store, later, "문항 오류")
    assert list(scores(store).values()) == [3, 3, 2, 2, 2, Fraction(3, 2)]
    assert {result.max_score for result in graded(store).results} == {3}
    (kept,) = revision.warnings
    assert kept.code == "overrides_kept" and "6 학생6 1(1) (0.5점, 새 기준으로는 1점)" in kept
    revise(store, spec_of(OWN, ESSAY))
    assert scores(store)["6"] == 1 and scores(store)["5"] is None


def test_a_form_s_values_become_the_same_amendment(store):
    id = store.load().outline[0].questions[0]
    recall, name = keys_of(store.load(), id)
    assert (recall.key, name.key, name.key_options[1]) == ("tp / (tp + fp)", "1", ("2", "재현율"))
    edits = {
        "recall": PartEdit(key="tp / (tp + fn)", solution="분모는 실제 양성이다."),
        "name": PartEdit(key="2", accepted={"": ["3번째"]}),
    }
    amend_keys(store, id, edits, "이의 신청")
    assert list(scores(store).values()) == [1, 1, 2, 2, 2, 2]
    recall, name = keys_of(store.load(), id)
    assert (recall.solution, name.accepting[0].accepted) == ("분모는 실제 양성이다.", ["3번째"])
    amend_keys(store, id, {"name": PartEdit(accepted={"": []}, full_credit=True)}, "재심")
    assert list(scores(store).values()) == [2] * 6


def test_the_folder_s_solutions_and_record_follow(tmp_path):
    spec, folder = tmp_path / "spec.yaml", tmp_path / "class"
    spec.write_text(yaml.safe_dump({"questions": [GIVEN, ESSAY]}))
    nekan.generate(spec, folder, count=1, formats=["html"])
    send_by_link(FolderStore(folder), "S001", ["0.1", ""])
    later = [
        GIVEN | {"full_credit": "precision", "remarks": {"precision": "분모는 {tp + fp}이다."}},
        ESSAY | {"solution": "거짓 음성(FN)", "accept": {"answer": "위음성"}},
    ]
    spec.write_text(yaml.safe_dump({"questions": later}))
    graded = nekan.grade(folder, spec=spec)
    assert [change.after for change in graded.revision.changes] == [(1, 2)]
    solution = (folder / "teacher/solutions/S001.html").read_text()
    assert all(
        text in solution for text in ("거짓 음성(FN)", "분모는 10이다.", "전원 정답", "위음성")
    )
    nekan.grade(folder, reason="=교과협의회 결정")
    book = openpyxl.load_workbook(io.BytesIO((folder / "teacher/amendments.xlsx").read_bytes()))
    changes, rescored = ([[cell.value for cell in row] for row in sheet][1:] for sheet in book)
    assert [row[3:5] for row in changes] == [
        ["1", "전원 정답"],
        ["1", "풀이"],
        ["2", "유사 정답"],
        ["2", "풀이"],
    ]
    assert {row[2] for row in changes} == {"=교과협의회 결정"}
    assert [row[2:3] + row[4:9] for row in rescored] == [["S001", 0, 1, 2, 2, "1 전원 정답"]]


def test_a_column_with_full_credit_need_not_be_typed(tmp_path):
    store = stored(tmp_path, issue(spec_of(GIVEN, ESSAY), STUDENTS[:2], "s"))
    hand_in(
        store,
        ["1", "학생1", "0.8", ""],
        ["2", "학생2", "0.1", ""],
        header=["학번", "이름", "1", "2"],
    )
    assert scores(store) == {"1": None, "2": None}
    revise(store, spec_of(GIVEN, ESSAY | {"full_credit": True}))
    assert scores(store) == {"1": 2, "2": 1} and not graded(store).review


def test_the_record_names_the_same_students_after_their_ids_are_swapped(store):
    revise(store, spec_of(own(accept={"name": ["3번째"]}), ESSAY), "복수 정답")
    change_roster(store, RosterChange(new_ids={"1": "5", "5": "1"}))
    rescored = openpyxl.load_workbook(io.BytesIO(amendments_xlsx(store.load()))).worksheets[1]
    assert [row[2:4] for row in rescored.values][1:] == [("1", "학생5"), ("6", "학생6")]


def test_a_solution_lists_several_keys_in_order(store):
    revise(store, spec_of(own(accept={"name": ["재현율", "3번째", "특이도"]}), ESSAY), "복수 정답")
    for variant in (sheet.variants[0] for sheet in store.load().sheets):
        assert answer_of(variant, variant.parts[1]) == ("①, ②, ③, ④",)


def test_one_part_is_void_and_counts_again(store):
    revision = revise(store, spec_of(OWN | {"void": ["name"]}, ESSAY), "출제 오류")
    assert [(one.before, one.after) for one in revision.changes][:3:2] == [
        ((1, 3), (0, 2)),
        ((0, 3), (0, 2)),
    ]
    assert revision.changes[0].reasons == ("1(2) 채점에서 제외",)
    assert [*map(str, store.load().amendments[-1].changes)] == ["1(2) 채점에서 제외: 없음 → 적용"]
    id = store.load().sheets[0].variants[0].question
    amend_keys(store, id, {"recall": PartEdit(void=True)}, "재심")
    assert store.load().sheets[0].variants[0].scheme.void
    amend_keys(store, id, {"name": PartEdit(void=False)}, "재심")
    assert list(scores(store).values()) == [1, 1, 0, 0, 0, 0]


def test_an_unreadable_answer_to_a_void_part_does_not_wait():
    question = GIVEN | {"ask": ["precision", "recall"], "void": "recall"}
    (sheet,) = issue(spec_of(question), STUDENTS[:1], "s").sheets
    marks = mark_sheet(sheet, {"1(1)": "0.8 또는 0.7", "1(2)": "0.8 또는 0.7"})
    assert [(mark.points, mark.max_points) for mark in marks] == [(None, 1), (0, 0)]


def test_an_absentee_s_points_follow_the_maximum_and_are_on_the_record(tmp_path):
    store = stored(tmp_path, issue(spec_of(GIVEN, ESSAY), STUDENTS[:2], "s"))
    record_absence(store, ["1"], "병결", "50%")
    record_absence(store, ["2"], "결석")
    revise(store, spec_of(GIVEN, ESSAY | {"void": True}), "범위 밖")
    (moved,) = store.load().amendments[-1].rescored
    assert (moved.student, moved.before, moved.after) == ("1", (1, 2), (Fraction(1, 2), 1))
