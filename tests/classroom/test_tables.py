"""The teacher's table is the teacher's current word, and every import can be taken back."""

import pytest
from msgspec.structs import replace

import nekan
from nekan.classroom.documents.class_files import answers_table
from nekan.classroom.verbs.take_in import add_files
from nekan.classroom.verbs.undo import list_imports, undo_import
from nekan.cli import main
from nekan.model.classes import Policy
from nekan.tables.answers import answers_xlsx
from tests.classroom.grading_builders import (
    GAON,
    NARAE,
    decide_on,
    filled,
    graded,
    hand_in,
    kinds,
    pass_review,
    review_of,
    scores,
    send_by_form,
    send_by_link,
    show_feedback,
    stored,
)
from tests.tables.builders import HEADER, RIGHT, STUDENTS, delimited, opened, saved, small_class

IDS = [student.id for student in STUDENTS]
DASOM = IDS[2]
TYPO = ["0.1", *RIGHT[1:]]


@pytest.fixture
def store(tmp_path):
    return stored(tmp_path / "class")


def table(**answers):
    """Every student's row, empty unless it is given as `s0`, `s1` and so on."""
    return [[id, "", *answers.get(f"s{index}", ["", "", ""])] for index, id in enumerate(IDS)]


def type_own(store, rows):
    path = store.folder / "teacher/answers.xlsx"
    path.parent.mkdir(exist_ok=True)
    book = opened(answers_xlsx(store.load()))
    for line, row in enumerate(rows, 2):
        for column, text in enumerate(row[2:], 3):
            book.active.cell(line, column).value = text or None
    path.write_bytes(saved(book))


def grade(store, *files, **options):
    return nekan.grade(store.folder, *files, formats=["html"], **options)


@pytest.mark.parametrize("policy", ["last", "first", "best"])
@pytest.mark.parametrize("name", ["답안.csv", "답안 (1).csv", "v2.csv"])
def test_a_corrected_table_replaces_the_earlier_one(tmp_path, policy, name):
    store = stored(tmp_path, replace(small_class(), policy=Policy(policy)))
    hand_in(store, *table(s0=TYPO, s1=RIGHT, s2=RIGHT, s3=RIGHT))
    show_feedback(store)
    intake = hand_in(store, *table(s0=RIGHT, s1=TYPO, s3=["0.8", "", "0.75"]), name=name)
    assert scores(store) == {GAON: 5, NARAE: 3, IDS[3]: 3}
    assert [student.id for student in graded(store).missing] == [DASOM, IDS[4]]
    assert not graded(store).review and {r.attempts for r in graded(store).results} == {1}
    assert intake.notices[0].values["count"] == list_imports(store.records())[1].replaced == 6


@pytest.mark.parametrize("name", ["답안.csv", "고친 답안.csv"])
def test_a_deleted_row_goes_too(store, name):
    rows = table(s0=RIGHT, s1=RIGHT, s2=RIGHT)[:3]
    hand_in(store, *rows)
    hand_in(store, *rows[:2], name=name)
    assert scores(store) == {GAON: 5, NARAE: 5}


@pytest.mark.parametrize("names", [("a.csv",) * 3, ("v2.csv", "v3.csv", "v2.csv")])
@pytest.mark.parametrize("v3", [table(s0=TYPO, s1=RIGHT), [[GAON, "", "0.1", "", ""]]])
def test_an_older_version_given_again_counts_again(store, names, v3):
    v2 = table(s0=RIGHT, s1=RIGHT)
    hand_in(store, *v2, name=names[0])
    hand_in(store, *v3, name=names[1] if len(v3) > 1 else "정정.csv")
    assert scores(store)[GAON] == 3
    hand_in(store, *v2, name=names[2])
    assert (scores(store), kinds(store)) == ({GAON: 5, NARAE: 5}, [])


def test_tables_for_other_students_or_questions_add_up(store):
    hand_in(store, *table(s0=RIGHT, s1=RIGHT), name="조교 1.csv")
    hand_in(store, *table(s2=RIGHT), name="조교 2.csv")
    hand_in(store, [IDS[3], *RIGHT[:2]], header=["학번", "1(1)", "1(2)"], name="조교 1.csv")
    hand_in(store, [IDS[3], RIGHT[2]], header=["학번", "2"], name="조교 1.csv")
    assert (scores(store), kinds(store)) == (dict.fromkeys(IDS[:4], 5), [])


@pytest.mark.parametrize("second", [table(s2=RIGHT, s3=RIGHT), table()])
def test_a_table_that_may_clear_or_may_add_is_asked_about(store, second):
    hand_in(store, *table(s0=RIGHT, s1=TYPO))
    hand_in(store, *second)
    assert (scores(store)[GAON], scores(store)[NARAE], kinds(store)) == (None, None, ["misplaced"])
    undo_import(store, 1)
    assert GAON not in scores(store) and not kinds(store)
    undo_import(store, 1, restore=True)
    decide_on(store, "misplaced", "확인")
    assert (scores(store)[GAON], scores(store)[NARAE]) == (5, 3)


def test_a_correction_in_another_file_outlasts_a_new_version_of_the_first(store):
    hand_in(store, *table(s0=TYPO, s1=TYPO, s2=RIGHT))
    hand_in(store, [GAON, "0.8"], header=["학번", "1(1)"], name="정정.csv")
    hand_in(store, *table(s0=TYPO, s1=RIGHT, s2=RIGHT))
    assert scores(store) == {GAON: 5, NARAE: 5, DASOM: 5}
    hand_in(store, *table(s0=["0.2", *RIGHT[1:]], s1=RIGHT, s2=RIGHT))
    assert scores(store)[GAON] == 3


def test_a_corrected_row_stays_with_the_student_it_was_given_to(store):
    hand_in(store, ["99", "", *TYPO], [GAON, "", *RIGHT])
    decide_on(store, "unknown_student", NARAE)
    hand_in(store, ["99", "", *RIGHT], [GAON, "", *RIGHT])
    assert (scores(store), kinds(store)) == ({GAON: 5, NARAE: 5}, [])


def test_a_corrected_id_leaves_nothing_to_review(store):
    hand_in(store, ["99", "", *TYPO])
    hand_in(store, [NARAE, "", *TYPO], name="다른 이름.csv")
    assert (scores(store), kinds(store)) == ({NARAE: 3}, [])


def test_a_row_edited_in_a_form_s_report_is_no_new_attempt(store):
    send_by_form(store, "9:00", [GAON, "", *TYPO], ["99", "이나래", *RIGHT])
    show_feedback(store)
    send_by_form(store, "9:00", [GAON, "", *RIGHT], [NARAE, "이나래", *RIGHT])
    assert (scores(store), kinds(store)) == ({GAON: 5, NARAE: 5}, [])
    send_by_form(store, "9:00", [GAON, "", *TYPO], [NARAE, "이나래", *RIGHT])
    assert scores(store) == {GAON: 3, NARAE: 5}


def test_undo_brings_back_the_version_before(store):
    for answers in (TYPO, RIGHT, ["0.1", "0.1", "0.75"]):
        hand_in(store, *table(s0=answers))
    for number, score in [(3, 5), (2, 3), (1, None)]:
        undo_import(store, number)
        assert scores(store).get(GAON) == score
    undo_import(store, 2, restore=True)
    assert scores(store) == {GAON: 5}
    assert [one.state for one in list_imports(store.records())] == ["undone", "counted", "undone"]


def test_undoing_a_middle_version_revives_nothing(store):
    for rows in (table(s0=RIGHT, s1=RIGHT), table(s0=RIGHT), table(s0=TYPO)):
        hand_in(store, *rows)
    assert "import_superseded" in [notice.code for notice in undo_import(store, 2)]
    assert scores(store) == {GAON: 3}


def test_undo_keeps_the_rows_that_another_download_also_has(store):
    first = ["2099-03-10 9:00", GAON, "", *RIGHT]
    header = ["타임스탬프", *HEADER]
    hand_in(store, first, header=header)
    hand_in(store, first, ["2099-03-10 9:05", NARAE, "", *RIGHT], header=header)
    undo_import(store, 1)
    assert (scores(store), kinds(store)) == ({GAON: 5, NARAE: 5}, [])
    undo_import(store, 2)
    assert not scores(store)
    hand_in(store, first, header=header)
    assert scores(store) == {GAON: 5}


def test_a_review_s_decisions_are_taken_back_and_given_again(store):
    hand_in(store, [GAON, "", *TYPO])
    review = filled(review_of(store), "모든 답", 2, {"결정": "정답"})
    pass_review(store, review)
    undo_import(store, 2)
    assert scores(store) == {GAON: 3}
    pass_review(store, review)
    assert scores(store) == {GAON: 5}


def test_the_folder_s_table_is_read_again_only_when_it_changes(store, tmp_path):
    type_own(store, table(s0=TYPO, s1=RIGHT))
    grade(store)
    (tmp_path / "사본.csv").write_bytes(delimited([HEADER, *table(s0=RIGHT, s1=RIGHT)]))
    grade(store, tmp_path / "사본.csv")
    assert not grade(store).intake.records and scores(store) == {GAON: 5, NARAE: 5}
    nekan.undo(store.folder, 2, formats=["html"])
    nekan.undo(store.folder, 1, formats=["html"])
    assert not grade(store).grading.results
    type_own(store, table(s0=RIGHT))
    assert [one.name for one in nekan.imports(store.folder)][2:] == ["teacher/answers.xlsx"]
    type_own(store, table())
    assert not grade(store).grading.results


def test_the_folder_s_stale_table_does_not_undo_a_corrected_copy(store):
    stale = {"s0": TYPO, "s1": TYPO, "s2": RIGHT, "s3": RIGHT}
    type_own(store, table(**stale))
    hand_in(store, *table(s0=RIGHT, s1=TYPO, s3=RIGHT, s4=RIGHT), name="사본.csv")
    for second, score in [(RIGHT, 5), (["0.8", "0.1", "0.1"], 2)]:
        type_own(store, table(**stale | {"s1": second}))
        grade(store)
        assert (scores(store), kinds(store)) == ({GAON: 5, NARAE: score, IDS[3]: 5, IDS[4]: 5}, [])
    grade(store, store.folder / "teacher/answers.xlsx")
    assert scores(store) == {GAON: 3, NARAE: 2, DASOM: 5, IDS[3]: 5}


@pytest.mark.parametrize("name", ["답안 (1).csv", "최종.csv"])
def test_several_cleared_rows_need_no_review(store, name):
    hand_in(store, *table(s0=RIGHT, s1=RIGHT, s2=RIGHT, s3=RIGHT, s4=RIGHT))
    hand_in(store, *table(s0=RIGHT, s1=RIGHT, s4=TYPO), name=name)
    assert (scores(store), kinds(store)) == ({GAON: 5, NARAE: 5, IDS[4]: 3}, [])


def test_two_people_who_went_on_from_one_copy_lose_nothing(store):
    hand_in(store, *table(s0=RIGHT, s1=TYPO, s2=TYPO))
    hand_in(store, *table(s0=RIGHT, s3=RIGHT, s4=RIGHT))
    decide_on(store, "misplaced", "확인")
    assert scores(store) == dict(zip(IDS, [5, 3, 3, 5, 5], strict=True))


def test_a_deleted_answers_table_comes_back_with_what_was_typed(tmp_path):
    made = nekan.generate("basic", tmp_path / "c", count=2, seed="s", formats=["html"])
    path, sheet = made.folder / "teacher/answers.xlsx", made.classroom.sheets[0]
    key = {number: variant.answer(part) for number, variant, part in sheet.numbered()}
    path.write_bytes(filled(path.read_bytes(), "답안", 2, key))
    nekan.grade(made.folder)
    path.unlink()
    nekan.generate(made.folder)
    (result,) = nekan.grade(made.folder).grading.results
    assert (result.score, result.pending) == (20, False)


def test_a_new_download_of_the_table_goes_on_from_all_that_was_typed(store):
    hand_in(store, *table(s0=TYPO), name="1.csv")
    hand_in(store, *table(s1=RIGHT), name="2.csv")
    send_by_link(store, DASOM, RIGHT)
    download = answers_table(store.load(), store.records())
    rows = [row[2:] for row in opened(download).active.values]
    assert rows[1:4] == [tuple(TYPO), tuple(RIGHT), (None,) * 3]
    add_files(store, [("답안 입력표.xlsx", filled(download, "답안", 2, {"1(1)": "0.8"}))])
    assert (scores(store), kinds(store)) == (dict.fromkeys(IDS[:3], 5), [])


def test_the_command_lists_and_takes_back(store, capsys):
    hand_in(store, *table(s0=TYPO))
    hand_in(store, *table(s0=RIGHT))
    assert main(["undo", str(store.folder)]) == 0
    first, second, *_ = capsys.readouterr().out.splitlines()
    assert "새 표로 바뀜" in first and "답안.csv" in second and "바꾼 답 1개" in second
    assert main(["undo", str(store.folder), "2", "--format", "html"]) == 0
    assert ",0.1,wrong," in (store.folder / "results/marks.csv").read_text("utf-8")
    assert main(["undo", str(store.folder), "3"]) == 1


def test_a_gradebook_first_takes_in_unread_typing(store, tmp_path):
    type_own(store, table(s0=TYPO))
    grade(store)
    review = store.folder / "results/review.xlsx"
    review.write_bytes(filled(review.read_bytes(), "모든 답", 2, {"결정": "정답"}))
    type_own(store, table(s0=TYPO, s1=TYPO))
    book = tmp_path / "grades.csv"
    book.write_bytes(delimited([["id 번호", "퀴즈: 시험 (실점수)"], [GAON, "-"], [NARAE, "-"]]))
    _, done = nekan.gradebook(store.folder, book, points=5)
    assert done.data.decode().split()[-2:] == [f"{GAON},5", f"{NARAE},3"]
    assert opened((store.folder / "results/scores.xlsx").read_bytes()).active["C2"].value == 5
    review.write_bytes(filled(review.read_bytes(), "모든 답", 3, {"결정": "글쎄"}))
    with pytest.raises(nekan.InputError, match="글쎄"):
        nekan.gradebook(store.folder, book, points=5)
