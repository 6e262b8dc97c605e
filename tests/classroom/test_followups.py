import pytest
from msgspec.structs import replace

import nekan
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import with_access
from nekan.classroom.verbs.regrade import revise
from tests.classroom.grading_builders import (
    GAON,
    NARAE,
    filled,
    graded,
    hand_in,
    kinds,
    send_by_link,
    stored,
)
from tests.tables.builders import RIGHT, SPEC, opened, small_class, spec

DASOM = "02990003"


@pytest.fixture
def store(tmp_path):
    return stored(tmp_path / "class", replace(small_class(), formats=("html",)))


def asked(made):
    sheets = {seat.student.id: made.classroom.sheet_of(seat) for seat in made.classroom.seats}
    return {id: [part.name for _, _, part in sheet.numbered()] for id, sheet in sheets.items()}


@pytest.mark.parametrize(
    "wider", ["tolerance: {absolute: 0.5}\n" + SPEC, SPEC + "    tolerance: {relative: 90%}\n"]
)
def test_the_mistake_being_practised_earns_nothing_after_a_wider_tolerance(store, wider):
    hand_in(store, [GAON, "", "0.8", "2/3", "0.01"])
    revise(store, spec(wider.replace("points: 1", "points: 3")))
    practice = FolderStore(nekan.followup(store.folder).folder)
    ((_, variant, part),) = practice.load().sheets[0].numbered()
    for _, value in variant.mistakes(part):
        send_by_link(practice, GAON, [variant.step(part).text(value, 2)])
        (result,) = graded(practice).results
        assert (result.score, result.max_score) == (0, 3)


def test_made_again_it_follows_the_marks_as_they_are_now(store):
    wrong = ["0.1", *RIGHT[1:]]
    hand_in(store, *([id, "", *wrong] for id in (GAON, NARAE, DASOM)))
    first = nekan.followup(store.folder)
    practice = FolderStore(first.folder)
    practice.save(with_access(practice.load()))
    token = practice.load().seat_by_id[GAON].token
    answers = first.folder / "teacher/answers.xlsx"
    answers.write_bytes(filled(answers.read_bytes(), "답안", 4, {"1": "0.5"}))
    hand_in(store, [GAON, "", "0.8", "0.1", "0.1"], [NARAE, "", *RIGHT], [DASOM, "", *RIGHT])
    again = nekan.followup(store.folder)
    assert asked(again) == {GAON: ["recall", "specificity"], DASOM: ["precision"]}
    assert [notice.code for notice in again.notices[:3]] == [
        "followup_redrawn",
        "followup_withdrawn",
        "followup_stale",
    ]
    assert (again.added, again.classroom.seat_by_id[GAON].token) == (1, token)
    assert {path.stem for path in again.folder.glob("students/*")} == {GAON, DASOM}
    assert again.classroom.seat_by_id[GAON].sheet in (
        again.folder / f"students/{GAON}.html"
    ).read_text("utf-8")
    rows = list(opened(answers.read_bytes()).active.values)
    assert rows[0][2:] == ("1", "2") and rows[-1][2] == "0.5"
    assert nekan.followup(store.folder).classroom == again.classroom


def test_it_counts_as_feedback(store):
    send_by_link(store, GAON, ["0.1", *RIGHT[1:]])
    nekan.followup(store.folder)
    send_by_link(store, GAON, RIGHT)
    assert kinds(store) == ["late_change"]


def test_what_is_not_typed_yet_is_not_practised(store):
    hand_in(store, [GAON, "", "0.1", "", ""], [NARAE, "", "0.8", "", ""])
    assert asked(nekan.followup(store.folder)) == {GAON: ["precision"]}


def test_the_mean_of_sheets_of_different_worth_is_a_percentage(store):
    hand_in(store, [GAON, "", "0.1", "0.1", "0.1"], [NARAE, "", "0.8", "2/3", "0.1"])
    practice = FolderStore(nekan.followup(store.folder).folder)
    for seat in practice.load().seats:
        numbered = practice.load().sheet_of(seat).numbered()
        send_by_link(
            practice, seat.student.id, [variant.answer(part) for _, variant, part in numbered]
        )
    assert (graded(practice).mean.value, graded(practice).mean.out_of) == (100, None)


def test_answers_from_a_sheet_that_was_redrawn_since_are_held(store):
    hand_in(store, [GAON, "", "0.8", "2/3", "0.1"])
    ((_, variant, part),) = nekan.followup(store.folder).classroom.sheets[0].numbered()
    hand_in(store, [GAON, "", "0.1", "2/3", "0.75"])
    practice = FolderStore(nekan.followup(store.folder).folder)
    hand_in(practice, [GAON, variant.answer(part)], header=["학번", "1"])
    assert kinds(practice) == ["misplaced"]
    code = practice.load().sheets[0].code
    hand_in(practice, [GAON, variant.answer(part), code], header=["학번", "1", "학습지 코드"])
    assert (kinds(practice), graded(practice).mean.value) == ([], 1)


def test_a_later_student_gets_a_row_and_columns_beside_what_was_typed(store):
    hand_in(store, [GAON, "", "0.1", *RIGHT[1:]])
    answers = nekan.followup(store.folder).folder / "teacher/answers.xlsx"
    answers.write_bytes(filled(answers.read_bytes(), "답안", 2, {"1": "0.5"}))
    hand_in(store, [NARAE, "", "0.1", "0.1", "0.1"], name="늦은 답안.csv")
    nekan.followup(store.folder)
    header, first, second = opened(answers.read_bytes()).active.values
    assert (header[2:], first[2], second[0]) == (("1(1)", "1(2)", "2"), "0.5", NARAE)
