"""A class folder that an earlier nekan wrote must go on working.

tests/data/class-format-* hold invented students. Never write them again: add a sample for a new format.
"""

import shutil
from pathlib import Path

import pytest

import nekan
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.verbs.generate import generate_folder
from nekan.classroom.verbs.grade import grade_folder
from nekan.model.errors import InputError
from tests.classroom.grading_builders import filled

SAMPLE = Path(__file__).parents[1] / "data" / "class-format-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "class")


def types(values):
    return {type(value).__name__ for value in values}


def test_every_kind_of_record_block_and_part_opens(folder):
    store = FolderStore(folder)
    variants = store.load().variant_by_code.values()
    parts = [part for variant in variants for part in variant.parts]
    blocks = [block for one in (*variants, *parts) for block in one.working]
    blocks += [block for variant in variants for block in variant.scene]
    assert types(blocks) == {"Text", "Note", "Box", "Table", "Matrix", "Tokens", "Drawing"}
    assert {part.form for part in parts} == {"number", "cell", "metric_name", "choice", "written"}
    assert types(store.records()) == {
        "Import", "Submission", "Problem", "Override", "Ruling", "FeedbackShown", "Delivery",
    }  # fmt: skip


def test_it_gets_the_same_marks(folder):
    graded = grade_folder(folder)
    first, second = graded.grading.results
    assert (first.student.id, first.score, first.max_score) == ("02990001", 18, 19)
    assert (second.student.id, second.score, second.pending) == ("20990002", 13, False)
    # A date that the teacher read as 3/5, a late change that was refused, and half for truncating.
    assert [mark.points for mark in second.marks[:3]] == [2, 0, 1]
    assert [student.name for student in graded.grading.missing] == ["박다솜"]
    (item,) = graded.grading.review
    assert item.source == "스캔.pdf 3쪽" and item.picture.startswith(b"\x89PNG")
    assert "까닭도 쓰세요." in (folder / "results/feedback/02990001.html").read_text("utf-8")
    assert not graded.failures


def test_it_is_reprinted_as_issued_and_takes_a_late_student(folder, tmp_path):
    issued = FolderStore(folder).load()
    (tmp_path / "late.csv").write_text("학번,이름\n20990004,최라온\n", "utf-8")
    made = generate_folder(folder, roster=tmp_path / "late.csv")
    assert (made.added, made.classroom.sheets[:3]) == (1, issued.sheets)
    for seat in made.classroom.seats:
        for place in ("students", "teacher/solutions"):
            assert seat.sheet in (folder / place / f"{seat.file}.html").read_text("utf-8")
    key = (folder / "teacher/key.csv").read_text("utf-8")
    assert "02990001,1(3),rates,f1,0.67,2/3,2" in key


@pytest.mark.parametrize("verb", [grade_folder, generate_folder])
@pytest.mark.parametrize(
    ("content", "words"),
    [(b'{"format":99,"classroom":[]}', "더 새로운 버전"), (b'{"format":1,"classr', "손상")],
)
def test_a_newer_or_damaged_class_is_refused_and_left_alone(folder, verb, content, words):
    (folder / "class.json").write_bytes(content)
    with pytest.raises(InputError, match=words):
        verb(folder)
    assert (folder / "class.json").read_bytes() == content
    assert not (folder / "results").exists() and not (folder / "teacher").exists()


@pytest.fixture
def typed(tmp_path):
    """answers.xlsx was graded, corrected in one cell and graded again, beside a form's report."""
    return shutil.copytree(SAMPLE.with_name("class-format-1-typed"), tmp_path / "class")


def standing(graded):
    return {r.student.id: None if r.pending else r.score for r in graded.grading.results}


def test_typed_tables_keep_their_marks_and_are_listed_as_imports(typed):
    stored = (typed / "responses/records.jsonl").read_bytes()
    (typed / "teacher/answers.xlsx").unlink()
    assert standing(nekan.grade(typed)) == {"20301": None, "20302": 4, "20303": 6, "20304": 6}
    assert (typed / "responses/records.jsonl").read_bytes() == stored
    assert [(one.name, one.origin, one.size) for one in nekan.imports(typed)] == [
        ("teacher/answers.xlsx", "table", 3),
        ("teacher/answers.xlsx", "table", 1),
        ("설문.csv", "report", 1),
    ]
    assert "20304" not in standing(nekan.undo(typed, 3))


def test_a_correction_that_was_kept_waiting_counts_now(typed):
    assert standing(nekan.grade(typed, blanks=True)) == {
        "20301": 6,
        "20302": 4,
        "20303": 6,
        "20304": 6,
    }
    assert not nekan.grade(typed).intake.records


def test_the_next_correction_replaces_all_that_the_table_said(typed):
    path = typed / "teacher/answers.xlsx"
    cleared = filled(path.read_bytes(), "답안", 4, dict.fromkeys(["1(1)", "1(2)", "1(3)"]))
    path.write_bytes(filled(cleared, "답안", 3, {"1(3)": "0.97"}))
    graded = nekan.grade(typed)
    assert (standing(graded), graded.grading.review) == ({"20301": 6, "20302": 6, "20304": 6}, ())


def test_a_report_that_it_has_read_adds_nothing(typed, tmp_path):
    rows = "타임스탬프,학번,1(1),1(2),1(3)\n2099-03-01 09:00,20304,0.47,0.92,0.81\n"
    (tmp_path / "다시 받은 설문.csv").write_text(rows, "cp949")
    nekan.grade(typed)
    assert not nekan.grade(typed, tmp_path / "다시 받은 설문.csv").intake.records


def test_a_class_of_format_2_keeps_its_marks_and_imports(tmp_path):
    """A corrected table, confirmed blanks, typed essay points, an undo and a web submission."""
    folder = shutil.copytree(SAMPLE.with_name("class-format-2"), tmp_path / "class")
    assert standing(nekan.grade(folder)) == {"20301": 7, "20302": 2, "20304": 4}
    assert [(one.origin, one.state) for one in nekan.imports(folder)] == [
        ("table", "superseded"),
        ("table", "counted"),
        ("review", "counted"),
        ("table", "undone"),
    ]
    assert standing(nekan.undo(folder, 4, restore=True))["20303"] == 8
