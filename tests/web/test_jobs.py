"""Long jobs, and the server's worker processes."""

import os
import re
import signal

import psutil
import pytest

from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.web.advice import ADVICE
from tests.cli.processes import SIGKILL, needs_signals
from tests.render.samples import page_texts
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


@needs_signals
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, SIGKILL])
def test_workers_have_low_priority_and_end_with_the_server(tmp_path, ending):
    with Server(tmp_path / "data") as server:
        course = Teacher(server).join(server.invitation).create(names="", count=200)
        state = server.data / "cache" / course.split("/")[-2] / "print.json"
        until(lambda: '"total":0' not in (text := state.read_text("utf-8")) and text)
        everyone = psutil.Process(server.process.pid).children(recursive=True)
        workers = [one for one in everyone if "resource_tracker" not in " ".join(one.cmdline())]
        assert len(workers) >= 2
        # One that is still starting has yet to lower its own.
        until(lambda: {one.nice() for one in workers} == {min(19, os.nice(0) + 10)}, 30)
        server.process.send_signal(ending)
        server.process.wait(60)
        assert all(has_ended(one.pid) for one in everyone)
    assert "Traceback" not in server.log
    assert ending == SIGKILL or "Warning" not in server.log


def test_worksheets_are_offered_before_the_job_ends_and_outlive_its_server(tmp_path):
    def links():
        found = re.findall(r'"([^"]*/made/print/\d)">([^<]*)', teacher.get(course).text)
        return {name: link for link, name in found}

    with Server(tmp_path / "data") as server:
        teacher = Teacher(server).join(server.invitation)
        course = teacher.create(names="1 가온")
        teacher.finished(course)
        # Packing the students' files is the job's last step, and waits for ever at a pipe.
        os.mkfifo(pipe := server.data / "cache" / course.split("/")[-2] / "print/students/pipe")
        teacher.post(f"{course}print/")
        early = until(links)
        assert list(early) == ["학습지.pdf"] and "data-running" in teacher.get(course).text
        worksheets = teacher.get(early["학습지.pdf"]).body
        assert "가온" in page_texts(worksheets)[0]
        assert "파일이 없습니다" in teacher.get(f"{course}made/print/1").text
    pipe.unlink()
    with Server(tmp_path / "data", port=server.port):
        until(lambda: "작업이 멈추었습니다" in teacher.get(course).text)
        assert links() == early
        teacher.finished(teacher.post(f"{course}print/").path)
        assert early.items() < links().items() and "정답과 풀이.pdf" in links()
        assert teacher.get(early["학습지.pdf"]).body == worksheets
