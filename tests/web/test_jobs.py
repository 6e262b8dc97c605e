"""Long jobs, and the server's worker processes."""

import os
import signal

import psutil
import pytest

from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.web.advice import ADVICE
from tests.test_processes import has_ended
from tests.web.harness import Server, Teacher, until


def noticing(key, folder, fails, progress):
    from nekan.web.work.jobs import Made

    if fails:
        raise InputError("못 했습니다.", code="example", values={"count": 2})
    return Made([Notice("example", "남았습니다.", count=3)])


@pytest.mark.parametrize(
    ("fails", "state", "said"),
    [
        (False, "done", "남았습니다. 3건을 보세요."),
        (True, "failed", "못 했습니다.\n→ 2건을 보세요."),
    ],
)
def test_a_job_keeps_the_advice_for_its_messages(made, server, monkeypatch, fails, state, said):
    from nekan.web.work.jobs import job_of, start_job

    monkeypatch.setitem(ADVICE, "example", "{count}건을 보세요.")
    key = made.path.split("/")[-2]
    start_job(key, "example", "", noticing, fails)
    job = until(lambda: (job := job_of(key, "example")).state != "running" and job)
    assert (job.state, job.notices) == (state, (said,))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_workers_have_low_priority_and_end_with_the_server(tmp_path, ending):
    with Server(tmp_path / "data") as server:
        course = Teacher(server).join(server.invitation).create(names="", count=200)
        state = server.data / "cache" / course.split("/")[-2] / "print.json"
        until(lambda: '"total":0' not in (text := state.read_text("utf-8")) and text)
        everyone = psutil.Process(server.process.pid).children(recursive=True)
        workers = [one for one in everyone if "resource_tracker" not in " ".join(one.cmdline())]
        assert len(workers) >= 2
        assert {one.nice() for one in workers} == {min(19, os.nice(0) + 10)}
        server.process.send_signal(ending)
        server.process.wait(60)
        assert all(has_ended(one.pid) for one in everyone)
    assert "Traceback" not in server.log
    assert ending == signal.SIGKILL or "Warning" not in server.log
