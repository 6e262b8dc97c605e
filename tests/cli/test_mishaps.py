"""Killed runs, full disks and runs at the same time: nothing issued, submitted or decided is lost."""

import os
import re
import shutil
import signal
import subprocess
import sys
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.responses.class_marks import grade
from tests.classroom.grading_builders import filled
from tests.cli.processes import SIGKILL, needs_signals, run, started, status_of
from tests.tables.builders import SPEC, opened, saved

CLASS = "내 문서/1반 학급"
NEW = ["generate", "s.yaml", "--roster", "명단.csv", "--seed", "s", "--format", "html", "-o", CLASS]
LATE = ["generate", CLASS, "--roster", "전학생.csv"]
GRADE = ["grade", CLASS, "답안.csv", "--spec", "later.yaml"]
CHANGES = {"open", "os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.truncate"}


def signal_at(point, number):
    """Send this process the signal just before its `point`th change to the disk."""
    changes = count(1)

    def watch(command, event, details):
        is_change = event in CHANGES and (event != "open" or details[2] & os.O_ACCMODE)
        # A forked worker inherits this hook.
        if is_change and os.getpid() == command and next(changes) == point:
            os.kill(command, number)

    return lambda: sys.addaudithook(partial(watch, os.getpid()))


def visible():
    """The class's files, without the times at which answers were taken in, or amendments made."""
    paths = (path for path in Path(CLASS).rglob("*") if path.is_file())
    shown = (path for path in paths if "/." not in path.as_posix())
    return {path: without_times(path) for path in shown}


def without_times(path):
    if path.name != "amendments.xlsx":
        return re.sub(rb'"time":"[^"]*"', b"", path.read_bytes())
    return [row[:1] + row[2:] for sheet in opened(path.read_bytes()) for row in sheet.values]


def scores():
    store = FolderStore(Path(CLASS))
    return {r.student.id: r.score for r in grade(store.load(), store.records()).results}


def type_answers(line, *answers):
    path = Path(CLASS, "teacher/answers.xlsx")
    book = opened(path.read_bytes())
    for column, answer in enumerate(answers, 3):
        book.active.cell(line, column).value = answer
    path.write_bytes(saved(book))


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {
        "s.yaml": SPEC,
        "later.yaml": SPEC.replace("points: 1", "points: 3"),
        "명단.csv": "학번,이름\n1,가온\n2,나래\n3,다솜\n",
        "전학생.csv": "학번,이름\n4,라온\n",
        "또 전학생.csv": "학번,이름\n5,마루\n",
        "답안.csv": "학번,1(1),1(2),2\n3,0.8,0.1,0.75\n",
        "또 답안.csv": "학번,1(1),1(2),2\n4,0.1,0.1,0.75\n",
    }.items():
        Path(name).write_text(text, "cp949")


@pytest.fixture
def in_use(desk):
    """A class with a stored submission, and with an answer and a decision that are not yet read."""
    assert run(NEW) == 0
    type_answers(2, "80", "2/3", "0.75")
    assert run(["grade", CLASS]) == 0
    type_answers(3, "0.8", "0.1", "0.1")
    review = Path(CLASS, "results/review.xlsx")
    review.write_bytes(filled(review.read_bytes(), "확인할 것", 2, {"결정": "정답"}))


@pytest.fixture(params=[NEW, LATE, GRADE], ids=["new class", "late student", "grade"])
def job(request, desk):
    """The command, a way back to the start, and the files that an undisturbed run leaves."""
    if request.param is not NEW:
        request.getfixturevalue("in_use")
        shutil.copytree(CLASS, "start")

    def rewind():
        shutil.rmtree("내 문서", ignore_errors=True)
        if request.param is not NEW:
            shutil.copytree("start", CLASS)

    assert run(request.param) == 0
    return request.param, rewind, visible()


def test_the_undisturbed_runs_take_in_everything(in_use):
    assert (run(LATE), run(GRADE)) == (0, 0)
    assert scores() == {"1": 7, "2": 2, "3": 5}


@pytest.mark.parametrize(
    ("number", "status", "stride"), [(SIGKILL, -9, 5), (signal.SIGINT, 130, 17)]
)
def test_after_a_signal_at_any_point_the_next_run_finishes_the_job(job, number, status, stride):
    arguments, rewind, expected = job
    for point in count(1, stride):
        rewind()
        ended = status_of(started(arguments, signal_at(point, number)))
        if ended == 0:
            break
        assert ended == status, point
        assert run(arguments) == 0, point
        assert visible() == expected, point
    assert point > 20


@pytest.mark.parametrize("room", [0, 700, 6_000])
def test_on_a_full_disk_the_run_is_refused_and_the_next_one_works(job, room):
    resource = pytest.importorskip("resource")
    arguments, rewind, expected = job
    rewind()
    before = visible()
    full = started(arguments, lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert status_of(full) == 1
    if arguments is not GRADE:
        assert visible() == before
    assert Path("내 문서").exists() == (arguments is not NEW)
    assert run(arguments) == 0
    assert visible() == expected


def test_runs_at_the_same_time_take_turns(in_use):
    jobs = [
        LATE,
        GRADE,
        ["generate", CLASS, "--roster", "또 전학생.csv"],
        ["grade", CLASS, "또 답안.csv"],
    ]
    assert [status_of(process) for process in [*map(started, jobs)]] == [0] * 4
    assert scores() == {"1": 7, "2": 2, "3": 5, "4": 3}
    assert sorted(path.stem for path in Path(CLASS, "students").iterdir()) == [*"12345"]


def test_runs_at_the_same_time_on_a_folder_that_does_not_exist_yet(desk):
    Path("bad.yaml").write_text(SPEC + "    partial_credit: {nonesuch: 50%}\n", "utf-8")
    failing = ["generate", "bad.yaml", "--format", "html", "-o", CLASS]
    other = [word.replace("명단.csv", "전학생.csv") for word in NEW]
    for _ in range(5):
        shutil.rmtree("내 문서", ignore_errors=True)
        processes = [*map(started, [failing, NEW, other, ["grade", CLASS, "답안.csv"]])]
        *generated, graded = map(status_of, processes)
        assert generated == [1, 0, 0] and graded in (0, 1)
        assert sorted(FolderStore(Path(CLASS)).load().seat_by_id) == [*"1234"]
        assert scores() == ({} if graded else {"3": 3})


def test_a_run_that_gives_up_waiting_leaves_the_other_s_lock(desk, monkeypatch):
    monkeypatch.setattr("nekan.classroom.home.folder._WAIT_SECONDS", 0)
    with FolderStore(Path(CLASS)).working():
        assert [run(NEW), run(NEW)] == [1, 1]


@pytest.mark.parametrize(
    "name", ["marks.csv", "scores.xlsx", "review.xlsx", "report.html", "feedback/1.html"]
)
def test_a_result_file_that_is_open_elsewhere_loses_nothing(in_use, monkeypatch, name):
    replace = Path.replace

    def as_on_windows(source, target):
        if Path(CLASS, "results", name) in (source, target):
            raise PermissionError(13, "Permission denied")
        return replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", as_on_windows)
        assert run(GRADE) == 1
    assert run(["grade", CLASS]) == 0
    assert scores() == {"1": 7, "2": 2, "3": 5}


WORKERS = """
import os, sys, time
from nekan import processes
from nekan.classroom.documents import render_cache
from nekan.cli import main

def slow(root, pages):
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(600)

processes.cores = render_cache.cores = lambda: 2
render_cache._render_batch = slow
sys.exit(main(["generate", "s.yaml", "--count", "400", "--format", "html", "-o", "class"]))
"""


@needs_signals
@pytest.mark.parametrize(("mishap", "status"), [("Ctrl+C", 130), ("parent", -9), ("worker", 1)])
def test_workers_end_with_the_run_and_print_no_traceback(desk, mishap, status):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", WORKERS], process_group=0, **pipes) as parent:
        worker, _ = (int(parent.stdout.readline()) for _ in range(2))
        if mishap == "Ctrl+C":
            os.killpg(parent.pid, signal.SIGINT)
        else:
            os.kill(worker if mishap == "worker" else parent.pid, signal.SIGKILL)
        # The pipes close only once the last process that holds them has ended.
        _, errors = parent.communicate(timeout=60)
    assert parent.returncode == status and b"Traceback" not in errors
    assert Path("class").exists() == (mishap == "parent")


@pytest.mark.skipif(sys.platform == "win32", reason="file names there are not bytes")
@pytest.mark.parametrize(
    ("environment", "encoding"),
    [
        ({"PYTHONIOENCODING": "cp949", "PYTHONUTF8": "1"}, "cp949"),
        ({"LC_ALL": "C"}, "utf-8"),
        ({"LC_ALL": "C", "PYTHONUTF8": "0"}, "utf-8"),
    ],
    ids=["CP949", "C", "ASCII"],
)
def test_korean_paths_on_other_consoles(desk, environment, encoding):
    # As a zip from Windows unpacks: the name's bytes are not UTF-8.
    garbled = os.fsdecode("답안.csv".encode("cp949"))
    Path(garbled).write_text("학번,1(1),1(2),2\n3,0.8,≈−😀,0.75\n", "utf-8")
    code = "import sys; from nekan.cli import main; sys.exit(main(sys.argv[3:]) or main(['grade', *sys.argv[1:3]]))"
    done = subprocess.run(
        [sys.executable, "-c", code, CLASS, garbled, *NEW], capture_output=True, env=environment
    )
    assert done.returncode == 0, done.stderr
    assert "미제출 2명: 1 가온, 2 나래" in done.stdout.decode(encoding)
    assert scores() == {"3": 3}
