"""The process pool, with workers that are forked and with workers that are spawned."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing, nullcontext, suppress
from functools import partial
from pathlib import Path

import pebble
import psutil
import pytest

from nekan import processes
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.processes import Limit, Pool, apart, limited, spread
from tests.cli.processes import needs_signals
from tests.tables.builders import xlsx

ROOT = Path(__file__).parent.parent
TIGHT = Limit(0.2, 100, InputError("너무 큽니다.", code="too_much"))
# What a program sets first, to start its workers as Windows and macOS do.
SPAWNING = "from nekan import processes; processes.can_fork = lambda: False\n"


@pytest.fixture(params=["fork", "spawn"])
def method(request, monkeypatch):
    if request.param not in multiprocessing.get_all_start_methods():
        pytest.skip("needs fork")
    monkeypatch.setattr(processes, "can_fork", lambda: request.param == "fork")
    monkeypatch.setattr(processes, "cores", lambda: 2)
    return request.param


class ChoiceError(InputError):
    def __init__(self, columns):
        super().__init__("고르세요.", "이렇게", "표.csv", 3, code="which", values={"count": 2})
        self.columns = columns


def refuse(*_):
    raise ChoiceError(("가", "나"))


def spin():
    while True:
        pass


def hoard():
    return len([b"x" * 2**20 for _ in range(1000) if time.sleep(0.001) is None])


def without_system_limits(work):
    """As on Windows, where only the parent's watch holds a limit."""
    system_limits, processes.worker.interrupted_past = (
        processes.worker.interrupted_past,
        nullcontext,
    )
    try:
        return limited(TIGHT, work)
    finally:
        processes.worker.interrupted_past = system_limits


def pid_of(_):
    return os.getpid()


def nested():
    processes.cores = lambda: 2
    processes.report("일", 1, 2)
    return os.getpid(), apart(os.getpid), *spread(pid_of, range(4), worth=1)


def start_a_program_and_wait():
    program = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
    processes.report("pid", program.pid, 0)
    time.sleep(600)


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        for _ in range(600):
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
            time.sleep(0.05)
        return False
    return True


def test_a_batch_comes_back_in_order_from_other_processes(method):
    assert list(spread(abs, range(0, -99, -1), worth=5)) == list(range(99))
    assert os.getpid() not in spread(pid_of, range(4))
    assert set(spread(pid_of, range(3))) == {os.getpid()}


def test_refusals_and_notices_come_back_whole(method):
    for call in (partial(apart, refuse), lambda: list(spread(refuse, range(4)))):
        with pytest.raises(ChoiceError) as refused:
            call()
        assert vars(refused.value) == vars(ChoiceError(("가", "나")))
    notice = apart(partial(Notice, "late", "늦었습니다.", count=3))
    assert (notice, notice.code, notice.values) == ("늦었습니다.", "late", {"count": 3})


def test_other_errors_are_not_taken_for_refusals(method):
    with pytest.raises(FileNotFoundError, match="없는 파일"):
        apart(partial(os.stat, "없는 파일"))
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        apart(partial(divmod, 1, 0))


@pytest.mark.parametrize(
    "call",
    [
        partial(limited, TIGHT, spin),
        partial(limited, TIGHT, hoard),
        partial(limited, TIGHT, partial(sum, range(10**15))),
        partial(limited, TIGHT, os.abort),
        partial(apart, partial(without_system_limits, spin)),
        partial(apart, partial(without_system_limits, hoard)),
    ],
    ids=["time", "memory", "uninterruptible", "abort", "watched time", "watched memory"],
)
def test_past_a_limit_its_refusal_is_raised_and_the_next_call_works(method, call):
    with pytest.raises(InputError) as refused:
        call()
    assert refused.value.code == "too_much"
    assert limited(TIGHT, partial(divmod, 7, 2)) == (3, 1)


def waits_and_then_takes_much():
    limited(TIGHT, partial(time.sleep, 0.5))
    return len(b"x" * 2**28), time.sleep(0.1)


def test_a_limit_counts_no_waiting_and_ends_with_its_call(method):
    assert apart(waits_and_then_takes_much) == (2**28, None)


def test_a_worker_reports_progress_and_has_workers_of_its_own(method):
    reports = []
    with closing(Pool(1, forks=method == "fork")) as pool:
        worker, *inner = pool.call(nested, progress=lambda *step: reports.append(step))
    assert reports == [("일", 1, 2)]
    assert len(inner) == 5 and not {os.getpid(), worker} & set(inner)


@pytest.mark.parametrize("seconds", [2, None], ids=["out of time", "given up"])
def test_stopped_work_leaves_no_program_running(method, seconds):
    started = []

    def progress(task, pid, total):
        started.append(pid)
        if seconds is None:
            raise InputError("작업을 멈추었습니다.")

    with (
        pytest.raises(InputError, match="멈추었"),
        closing(Pool(1, forks=method == "fork")) as pool,
    ):
        pool.call(start_a_program_and_wait, seconds, progress)
    assert has_ended(started[0])


def test_a_spawned_worker_is_kept_and_replaced_once_it_has_died():
    first = apart(os.getpid, setup=os.getcwd)
    assert apart(os.getpid, setup=os.getcwd) == first
    psutil.Process(first).kill()
    assert has_ended(first)
    assert apart(os.getpid, setup=os.getcwd) != first


def test_a_pool_closed_while_its_workers_start_prints_nothing(capfd, monkeypatch):
    def slowly(worker):
        worker.join(2)
        stop(worker)

    stop = pebble.pool.process.stop_process
    monkeypatch.setattr(pebble.pool.process, "stop_process", slowly)
    Pool(2).close()
    assert not capfd.readouterr().err


def announce_and_wait(_):
    os.write(1, b"%d\n" % os.getpid())
    time.sleep(600)


def spread_waiting():
    processes.cores = lambda: 2
    list(spread(announce_and_wait, range(4)))


@pytest.mark.parametrize("start", ["", SPAWNING], ids=["fork", "spawn"])
@pytest.mark.parametrize("mishap", [pytest.param("Ctrl+C", marks=needs_signals), "killed"])
def test_workers_of_workers_end_with_the_program(start, mishap):
    script = (
        f"{start}from tests.test_processes import *\n"
        "with suppress(KeyboardInterrupt): apart(spread_waiting)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    group = {"process_group": 0} if mishap == "Ctrl+C" else {}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **group, **pipes) as run:
        workers = [int(run.stdout.readline()) for _ in range(2)]
        if mishap == "Ctrl+C":
            os.killpg(run.pid, signal.SIGINT)
        else:
            run.kill()
        # The pipes close only once the last process that holds them has ended.
        _, errors = run.communicate(timeout=60)
    assert all(map(has_ended, workers))
    assert b"Traceback" not in errors and (mishap == "killed" or not errors)


UNGUARDED = """
import nekan
print("started")
nekan.generate("s.yaml", "class", roster="roster.xlsx", formats=["html"], seed=1)
nekan.grade("class", "answers.xlsx")
"""
OWN_QUESTION = """
templates: mine
questions:
  - {kind: custom, variables: {a: {from: 1, to: 9999}}, text: "{a}", steps: {b: a * 0 + 7}, parts: {b: 값은?}}
"""


def test_a_script_with_no_main_guard_works_with_spawned_workers(tmp_path):
    roster = [["학번", "이름"], *([str(number), "가온"] for number in range(1, 121))]
    (tmp_path / "roster.xlsx").write_bytes(xlsx(roster))
    (tmp_path / "answers.xlsx").write_bytes(xlsx([["학번", "1"], ["3", "7"]]))
    (tmp_path / "s.yaml").write_text(OWN_QUESTION, "utf-8")
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/header.html").write_text("{{ student.id }}번의 머리글", "utf-8")
    (tmp_path / "script.py").write_text(SPAWNING + UNGUARDED, "utf-8")
    run = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True)
    assert (run.returncode, run.stdout.splitlines(), run.stderr) == (0, [b"started"], b"")
    assert "120번의 머리글" in (tmp_path / "class/students/120.html").read_text("utf-8")
    assert ",correct," in (tmp_path / "class/results/marks.csv").read_text("utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_worker_of_the_users_own_pool_may_use_ours():
    with multiprocessing.get_context("fork").Pool(1) as theirs:
        assert theirs.apply(apart, [partial(divmod, 7, 2)]) == (3, 1)
