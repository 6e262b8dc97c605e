"""Worksheets can be printed before the solutions are made, and the next run makes what is missing."""

import os
import signal
from pathlib import Path

import pytest

import nekan
from nekan.classroom.documents import printing
from nekan.classroom.home.folder import FolderStore
from nekan.tables.keys import key_csv
from tests.classroom.test_printing import changed, state
from tests.cli.processes import SIGKILL, run, started, status_of
from tests.render.samples import page_texts

SPEC = "title: 평가\nquestions:\n  - {kind: rates, ask: [recall]}\n"
COMMAND = ["generate", "s.yaml", "--count", "2", "--seed", "s", "--format", "pdf", "-o", "우리 반"]
FOLDER = Path("우리 반")


@pytest.fixture(autouse=True)
def _at_a_desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("s.yaml").write_text(SPEC, "utf-8")


def files(folder):
    shown = (name for name, content in state(folder).items() if content)
    return {name for name in shown if "/." not in f"/{name}"}


def interrupt(worksheets):
    raise KeyboardInterrupt


def test_worksheets_are_announced_whole_and_scannable_before_any_solution_is_there():
    seen = []

    def look(worksheets):
        store = FolderStore(FOLDER)
        assert worksheets == FOLDER / "print/worksheets.pdf" and len(page_texts(worksheets)) == 4
        laid_out = {one.sheet for one in store.layouts().values()}
        assert laid_out == {seat.sheet for seat in store.load().seats}
        seen.append((files(FOLDER / "teacher"), worksheets.stat().st_mtime_ns))

    nekan.generate("s.yaml", FOLDER, count=2, url="http://nekan.test", on_worksheets=look)
    assert seen == [({"links.csv"}, (FOLDER / "print/worksheets.pdf").stat().st_mtime_ns)]
    assert {"solutions.pdf", "key.pdf", "answers.xlsx"} <= files(FOLDER / "teacher")


@pytest.mark.parametrize(
    ("number", "status", "advice"),
    [(signal.SIGINT, 130, 'nekan generate "우리 반"'), (SIGKILL, -9, "")],
)
def test_the_next_run_adds_the_solutions_and_leaves_the_worksheets(number, status, advice):
    def prepare():
        printing._put_tables = lambda *_: os.kill(os.getpid(), number)

    assert status_of(started(COMMAND, prepare, saying=advice)) == status
    before = state(FOLDER)
    assert "print/worksheets.pdf" in before and "teacher" not in before
    assert run(["generate", str(FOLDER)], saying="지금 인쇄해도 됩니다") == 0
    assert all(name.startswith(("teacher", ".")) for name in changed(FOLDER, before))
    assert run([*COMMAND[:-1], "whole"]) == 0
    assert files(FOLDER) == files(Path("whole"))
    for name in ("teacher/solutions.pdf", "teacher/key.pdf"):
        assert page_texts(FOLDER / name) == page_texts(Path("whole", name))


@pytest.mark.parametrize("keeps_index", [True, False])
def test_no_key_of_the_old_sheets_lies_beside_new_ones(keeps_index):
    old = nekan.generate("s.yaml", FOLDER, count=1, seed="old").classroom
    if not keeps_index:
        (FOLDER / ".rendered.json").unlink()
    before = state(FOLDER)
    with pytest.raises(KeyboardInterrupt):
        nekan.generate(FOLDER, seed="new", redraw=True, on_worksheets=interrupt)
    assert files(FOLDER) - changed(FOLDER, before) == {"README.txt"}
    assert not list(FOLDER.glob("teacher/**/*.pdf"))
    (new,) = FolderStore(FOLDER).load().sheets
    assert new.code != old.sheets[0].code
    assert (FOLDER / "teacher/key.csv").read_bytes() == key_csv(FolderStore(FOLDER).load())
