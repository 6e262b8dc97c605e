import csv
from pathlib import Path

import pytest
from typer.testing import CliRunner

from nekan.classroom.verbs import grade as grade_verb
from nekan.classroom.verbs.grade import grade_folder
from nekan.cli.app import app
from nekan.model.errors import InputError
from nekan.tables.answers import answers_xlsx
from tests.classroom.grading_builders import GAON, NARAE, filled, scores, stored
from tests.tables.builders import HEADER, RIGHT, SPEC, delimited, opened, spec

ROWS = [HEADER, [GAON, "", *RIGHT], [NARAE, "", "=HYPERLINK(1)", "-0.5", "0.75"]]


@pytest.fixture
def store(tmp_path):
    (tmp_path / "답안.csv").write_bytes(delimited(ROWS))
    return stored(tmp_path / "class")


def run(store, *names, **options):
    files = [store.folder.parent / name for name in names]
    return grade_folder(store.folder, files, formats=["html"], **options)


def contents(folder):
    return {p: p.read_bytes() for p in folder.rglob("*") if p.is_file() and p.suffix != ".lock"}


def type_in_review(store, cells):
    path = store.folder / "results/review.xlsx"
    path.write_bytes(filled(path.read_bytes(), "확인할 것", 2, cells))
    return path


def test_the_result_files(store):
    run(store, "답안.csv")
    results = store.folder / "results"
    with (results / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        marks = [
            (m["student"], m["typed"], m["verdict"], m["points"]) for m in csv.DictReader(file)
        ]
    assert marks[2:] == [
        (GAON, "0.75", "correct", "1"),
        (NARAE, "'=HYPERLINK(1)", "unreadable", ""),
        (NARAE, "-0.5", "wrong", "0"),
        (NARAE, "0.75", "correct", "1"),
    ]
    rows = [row[:8] for row in opened((results / "scores.xlsx").read_bytes()).active.values]
    assert rows[1:4] == [
        (GAON, "김가온", 5, 5, "채점 완료", 2, 2, 1),
        (NARAE, "이나래", "검토 중", 5, "확인 필요", "검토 중", 0, 1),
        ("02990003", "남궁다솜", None, None, "미제출", None, None, None),
    ]
    typed = opened((results / "review.xlsx").read_bytes()).active["E2"]
    assert (typed.value, typed.data_type) == ("=HYPERLINK(1)", "s")
    assert {path.stem for path in results.glob("feedback/*.html")} == {GAON, NARAE}
    assert (results / "report.html").exists()


@pytest.mark.parametrize("name", ["scores.xlsx", "marks.csv"])
def test_our_own_scores_are_not_taken_for_answers(store, name):
    run(store, "답안.csv")
    with pytest.raises(InputError, match="점수표"):
        run(store, f"class/results/{name}")


def test_what_was_typed_in_the_scores_is_kept_and_named(store):
    run(store, "답안.csv")
    path = store.folder / "results/scores.xlsx"
    path.write_bytes(typed := filled(path.read_bytes(), "점수", 2, {"총점": 4}))
    (notice,) = run(store).notices
    assert Path(notice.values["copy"]).read_bytes() == typed
    assert not run(store).notices


def test_scores_come_before_feedback(store):
    seen = []

    def look(graded):
        seen.extend(path.name for path in (store.folder / "results").glob("[!.]*"))

    run(store, "답안.csv", on_scores=look)
    assert sorted(seen) == ["marks.csv", "report.html", "review.xlsx", "scores.xlsx"]


def test_the_review_file_is_read_only_once_it_differs_from_what_was_written(store):
    run(store, "답안.csv")
    review = store.folder / "results/review.xlsx"
    assert "results/review.xlsx" not in store.typed_files()
    review.write_bytes(review.read_bytes() + b" ")
    assert store.typed_files()["results/review.xlsx"] == review


def test_the_same_file_twice_changes_nothing(store):
    run(store, "답안.csv")
    before = contents(store.folder)
    run(store, "답안.csv")
    assert contents(store.folder) == before


@pytest.mark.parametrize(
    ("names", "text"),
    [
        (["답안.csv", "없는 파일.csv"], SPEC.replace("points: 2", "points: 3")),
        (["답안.csv"], SPEC.replace("40", "41")),
    ],
)
def test_a_refusal_leaves_the_class_as_it_was(store, names, text):
    before = contents(store.folder)
    with pytest.raises(InputError):
        run(store, *names, spec=spec(text))
    assert contents(store.folder) == before


def test_typing_in_the_folder_s_own_tables_is_read(store):
    answers = store.folder / "teacher/answers.xlsx"
    answers.parent.mkdir()
    answers.write_bytes(
        filled(answers_xlsx(store.load()), "답안", 2, {"1(1)": "팔할?", "1(2)": "-", "2": "0.75"})
    )
    run(store)
    assert scores(store) == {GAON: None}
    type_in_review(store, {"결정": "정답"})
    assert run(store).intake.decisions == 1
    run(store, spec=spec(SPEC.replace("points: 2", "points: 3")))
    assert scores(store) == {GAON: 4}
    assert ",3\r\n" in (store.folder / "teacher/key.csv").read_bytes().decode()


def test_answers_moved_to_the_right_row_leave_no_trace(store):
    answers = store.folder / "teacher/answers.xlsx"
    answers.parent.mkdir()
    cells = dict(zip(HEADER[2:], RIGHT, strict=True))
    for line in (2, 3):
        answers.write_bytes(filled(answers_xlsx(store.load()), "답안", line, cells))
        graded = run(store)
    assert (scores(store), graded.grading.review) == ({NARAE: 5}, ())
    assert [notice.code for notice in graded.notices] == ["answers_replaced", "answers_removed"]
    assert [path.stem for path in store.folder.glob("results/feedback/*")] == [NARAE]


def test_a_review_that_cannot_be_read_is_not_overwritten(store):
    run(store, "답안.csv")
    path = type_in_review(store, {"결정": "반쯤 맞음"})
    typed = path.read_bytes()
    (failure,) = run(store).failures
    assert "2행" in failure and path.read_bytes() == typed


def test_a_review_saved_during_a_run_is_not_overwritten(store, monkeypatch):
    run(store, "답안.csv")
    grade = grade_verb.grade

    def grade_while_the_teacher_saves(*arguments):
        type_in_review(store, {"결정": "정답"})
        return grade(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(grade_verb, "grade", grade_while_the_teacher_saves)
        assert run(store).failures
    run(store)
    assert scores(store)[NARAE] == 3


def test_a_file_that_is_open_in_excel_does_not_stop_the_others(store, monkeypatch):
    move = Path.replace

    def refuse_scores(draft, target):
        if target.name == "scores.xlsx":
            raise PermissionError(13, "Permission denied")
        return move(draft, target)

    monkeypatch.setattr(Path, "replace", refuse_scores)
    graded = run(store, "답안.csv")
    assert "scores.xlsx" in graded.failures[0]
    assert [path.name for path in graded.written] == ["marks.csv", "review.xlsx", "report.html"]
    assert scores(store)[GAON] == 5


def test_the_command_says_what_is_left_to_do(store):
    arguments = ["grade", str(store.folder), "--format", "html"]
    assert "아직 답안이 없습니다" in CliRunner().invoke(app, arguments).output
    done = CliRunner().invoke(app, [*arguments, str(store.folder.parent / "답안.csv")])
    assert done.exit_code == 0
    for text in ("2명을 채점했습니다", "미제출 3명", "답안.csv 3행", "review.xlsx"):
        assert text in done.output
