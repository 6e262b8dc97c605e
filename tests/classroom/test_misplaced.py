"""Answers that belong elsewhere are refused or held, and honest ones never are."""

import random
from functools import cache

import pytest

from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.take_in import add_files
from nekan.generator.spec.loading import load_spec
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.tables.answers import answers_xlsx
from nekan.tables.keys import key_csv
from nekan.tables.scores import marks_csv
from tests.builders import spec_of
from tests.classroom.grading_builders import decide_on, filled, graded, kinds, scores, stored
from tests.tables.builders import delimited, xlsx

STUDENTS = [Student(str(20301 + index)) for index in range(21)]
SPECS = {
    "basic": lambda: load_spec("basic"),
    "choices": lambda: load_spec("adsp"),
    "one table": lambda: spec_of({"kind": "rates", "ask": ["precision", "recall"]}),
}


@cache
def issued(name="basic", seed="s", forms=0):
    return issue(SPECS[name](), STUDENTS, seed, forms=forms)


def keys(classroom):
    sheets = map(classroom.sheet_of, classroom.seats)
    return [[variant.answer(part) for _, variant, part in sheet.numbered()] for sheet in sheets]


def table(classroom, answers):
    header = ["학번", *(number for number, _, _ in classroom.sheets[0].numbered())]
    return [header, *([student.id, *row] for student, row in zip(STUDENTS, answers, strict=False))]


def hand_in(store, answers, name="답안.csv"):
    return add_files(store, [(name, delimited(table(store.load(), answers)))])


def worked(classroom, rng, skill):
    """Answers with known mistakes, slips and guesses."""

    def answer(variant, part):
        if rng.random() < skill:
            return variant.answer(part)
        if part.options:
            return str(rng.randint(1, len(part.options))) if part.form == "choice" else "TP"
        step = variant.step(part)
        mistakes = [step.text(value, variant.decimals) for _, value in variant.mistakes(part)]
        return rng.choice([*mistakes, f"{rng.random():.2f}", f"{rng.random():.2f}"])

    sheets = map(classroom.sheet_of, classroom.seats)
    return [[answer(variant, part) for _, variant, part in sheet.numbered()] for sheet in sheets]


@pytest.mark.parametrize(
    ("name", "forms"), [*((name, 0) for name in SPECS), ("basic", 2), ("choices", 2)]
)
def test_a_table_typed_one_row_off_is_held_until_it_is_corrected(tmp_path, name, forms):
    store = stored(tmp_path, issued(name, forms=forms))
    right = keys(store.load())
    intake = hand_in(store, right[1:])
    assert set(scores(store).values()) == {None}
    assert [notice.code for notice in intake.notices] == ["misplaced"]
    assert {row.split(",")[6] for row in marks_csv(graded(store)).decode().split("\r\n")[1:-1]} == {
        ""
    }
    hand_in(store, [[], *right[1:]], name="고침.csv")
    assert not kinds(store) and len(scores(store)) == 20
    assert all(result.score == result.max_score for result in graded(store).results)


def test_an_absentee_s_skipped_row_holds_only_those_below(tmp_path):
    store = stored(tmp_path, issued())
    answers = worked(store.load(), random.Random(1), 0.7)
    hand_in(store, keys(store.load())[:8] + answers[9:])
    assert list(scores(store).values()) == [20] * 8 + [None] * 12


def test_two_swapped_rows_are_held_until_confirmed(tmp_path):
    store = stored(tmp_path, issued())
    answers = keys(store.load())
    answers[2], answers[15] = answers[15], answers[2]
    hand_in(store, answers)
    first, second = graded(store).review
    assert (first.student.id, second.student.id) == ("20303", "20316") and "20316" in first.reason
    decide_on(store, "misplaced", "확인")
    answers[0][0] = "모름"
    hand_in(store, answers)
    assert None not in scores(store).values()


def test_a_row_typed_one_cell_off_is_held(tmp_path):
    store = stored(tmp_path, issued())
    answers = keys(store.load())
    answers[4] = [*answers[4][:2], *answers[4][3:], "-"]
    hand_in(store, answers)
    assert kinds(store)[0] == "misplaced" and "한 칸씩" in graded(store).review[0].reason
    assert [id for id, score in scores(store).items() if score is None] == ["20305"]


@pytest.mark.parametrize("way", ["a row off", "swapped"])
def test_one_column_out_of_place_holds_the_rows_that_it_spoils(tmp_path, way):
    store = stored(tmp_path, issued())
    right, answers = keys(store.load()), keys(store.load())
    for row, own, below in zip(answers[:20], right, right[1:], strict=False):
        row[8:10] = [below[8], own[9]] if way == "a row off" else [own[9], own[8]]
    hand_in(store, answers[:20])
    assert kinds(store) == ["misplaced"] and set(scores(store).values()) <= {None, 20}


@pytest.mark.parametrize("name", SPECS)
@pytest.mark.parametrize("skill", [0.2, 0.5, 0.8])
def test_honest_answers_are_not_held(tmp_path, name, skill):
    for seed in range(4):
        store = stored(tmp_path / str(seed), issued(name))
        hand_in(store, worked(store.load(), random.Random(seed), skill))
        assert "misplaced" not in kinds(store)


def test_another_class_s_own_table_is_refused(tmp_path):
    store = stored(tmp_path, issued())
    other = filled(answers_xlsx(issued(seed="other")), "답안", 2, {"1(1)": "TP"})
    with pytest.raises(InputError, match="다른 학급"):
        add_files(store, [("answers.xlsx", other)])
    assert not store.records()


def test_another_class_s_answers_in_any_file_never_replace_or_become_scores(tmp_path):
    store, foreign = stored(tmp_path, issued()), keys(issued(seed="other"))
    hand_in(store, foreign)
    assert set(scores(store).values()) == {None}
    hand_in(store, keys(store.load()))
    with pytest.raises(InputError, match="다른 학급"):
        hand_in(store, foreign)
    assert set(scores(store).values()) == {20}


@pytest.mark.parametrize("columns", [range(7), range(6), (4, 0, 1, 3, 6)])
def test_the_key_is_refused_however_it_was_saved(tmp_path, columns):
    store = stored(tmp_path, issued())
    rows = [line.split(",") for line in key_csv(store.load()).decode("utf-8-sig").splitlines()]
    with pytest.raises(InputError, match="정답표"):
        add_files(
            store, [("a.xlsx", xlsx([["3주차"], *([row[c] for c in columns] for row in rows)]))]
        )
