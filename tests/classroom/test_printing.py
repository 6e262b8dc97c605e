import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from nekan.classroom.documents.feedback import write_feedback
from nekan.classroom.documents.printing import printed
from nekan.classroom.roster.issuing import issue
from nekan.generator.spec.loading import load_spec
from nekan.grader.marking import mark_sheet
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.marks import Result
from tests.builders import spec_of
from tests.render.samples import page_texts

STUDENTS = [Student("1", "김하늘"), Student("2", "이도윤"), Student("3", "박새봄")]
SMALL = issue(spec_of({"kind": "rates", "ask": ["recall"]}), STUDENTS, seed="s")
EARLY = replace(SMALL, seats=SMALL.seats[:2])


def run(folder, classroom, **changes):
    with printed(folder, replace(classroom, **changes)) as notices:
        return notices


def state(folder):
    """A file that was written again differs here even if its bytes do not."""
    return {
        path.relative_to(folder).as_posix(): path.is_file()
        and (path.stat().st_mtime_ns, path.read_bytes())
        for path in folder.rglob("*")
    }


def changed(folder, before):
    return {name for name, now in state(folder).items() if now != before.get(name)}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printed") / "2학년 3반"
    assert run(folder, EARLY) == []
    return folder


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / "copy")


def test_basic_is_two_pages_and_so_is_its_solution_in_small_files(tmp_path):
    run(tmp_path, issue(load_spec("basic"), STUDENTS[:1], seed="s"))
    files = [tmp_path / "students/1.pdf", tmp_path / "teacher/solutions/1.pdf"]
    assert [len(page_texts(file)) for file in files] == [2, 2]
    assert sum(file.stat().st_size for file in files) < 150_000


def test_each_student_starts_on_a_new_leaf(folder):
    for name in ("print/worksheets.pdf", "teacher/solutions.pdf"):
        first, back, second, last = page_texts(folder / name)
        assert "김하늘" in first and "이도윤" in second
        assert back == last == ""


def test_a_students_files_hold_no_key_and_nothing_of_another(folder):
    variant = SMALL.sheet_of(SMALL.seats[0]).variants[0]
    key = variant.answer(variant.parts[0])
    for text in (
        (folder / "students/1.html").read_text("utf-8"),
        *page_texts(folder / "students/1.pdf"),
    ):
        assert "김하늘" in text
        assert key not in text and "이도윤" not in text
    assert key in page_texts(folder / "teacher/key.pdf")[0]


def test_a_late_student_is_rendered_alone(folder):
    before = state(folder)
    run(folder, SMALL)
    own = {
        f"{place}/3.{format}"
        for place in ("students", "teacher/solutions")
        for format in ("pdf", "html")
    }
    shared = {
        f"teacher/{name}"
        for name in ("solutions.pdf", "key.pdf", ".key/1.pdf", "key.csv", "answers.xlsx")
    }
    assert changed(folder, before) == own | shared | {
        "print/worksheets.pdf",
        "layouts.json",
        ".rendered.json",
    }
    assert "박새봄" in page_texts(folder / "print/worksheets.pdf")[4]


def test_only_deleted_or_changed_files_are_rendered_again(folder):
    (folder / "students/1.pdf").unlink()
    (folder / "students/2.html").write_text("changed")
    before = state(folder)
    run(folder, EARLY)
    assert changed(folder, before) - {".rendered.json", "teacher/answers.xlsx"} == {
        "students/1.pdf",
        "students/2.html",
    }


def test_pdfs_that_no_longer_hold_are_removed(folder):
    run(folder, SMALL, formats=("html",))
    assert (folder / "students/1.pdf").exists()
    assert not (folder / "print/worksheets.pdf").exists()


def test_an_interrupted_run_leaves_the_folder_as_it_was(folder, tmp_path):
    before = state(tmp_path)
    for place in (folder, tmp_path / "new" / "class"):
        with pytest.raises(KeyboardInterrupt), printed(place, replace(SMALL, formats=("html",))):
            raise KeyboardInterrupt
    assert state(tmp_path) == before


@pytest.mark.parametrize("locked", ["3.html", "key.csv", "answers.xlsx"])
def test_a_failed_move_is_undone(folder, monkeypatch, locked):
    before, move = state(folder), Path.replace

    def refuse(source, target):
        if source.name == locked:
            raise PermissionError(13, "in use")
        return move(source, target)

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(InputError, match=locked):
        run(folder, SMALL, formats=("html",))
    assert state(folder) == before


def test_what_a_killed_run_left_is_swept(folder):
    (folder / ".staging-0/students").mkdir(parents=True)
    run(folder, EARLY)
    assert not list(folder.glob(".staging*"))


def test_an_edited_index_removes_nothing_outside_the_folder(folder, tmp_path):
    (outside := tmp_path / "thesis.pdf").touch()
    (folder / "link").symlink_to(tmp_path)
    index = dict.fromkeys(
        ["../thesis.pdf", str(outside), "link/thesis.pdf", "teacher/key.csv"], ("x", 0)
    )
    (folder / ".rendered.json").write_text(json.dumps(index))
    run(folder, EARLY, formats=("html",))
    assert outside.exists() and (folder / "teacher/key.csv").exists()


def test_characters_that_the_font_lacks_are_reported(tmp_path):
    (notice,) = run(tmp_path, SMALL, seats=(replace(SMALL.seats[0], student=Student("1", "สม")),))
    assert "ม ส" in notice


def result(seat, typed):
    sheet = SMALL.sheet_of(seat)
    return Result(seat.student, seat.file, sheet, mark_sheet(sheet, {"1": typed}))


def test_feedback_follows_the_results(tmp_path):
    first = [result(seat, "0") for seat in SMALL.seats]
    for format in ("html", "pdf"):
        assert write_feedback(tmp_path, SMALL, first, format) == []
    results = tmp_path / "results"
    assert ["박새봄" in text for text in page_texts(results / "feedback.pdf")] == [0, 0, 0, 0, 1, 0]
    (results / "feedback/notes.html").touch()
    before = state(results)
    write_feedback(tmp_path, SMALL, [first[0], result(SMALL.seats[1], "1")], "html")
    assert changed(results, before) == {"feedback/2.html", ".rendered.json"}
    gone = {"feedback.pdf", "feedback/2.pdf", "feedback/3.pdf", "feedback/3.html"}
    assert before.keys() - state(results).keys() == gone
