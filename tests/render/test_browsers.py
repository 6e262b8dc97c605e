"""Browsers that will not print, as shell scripts, beside the real one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from nekan.render import pdf
from nekan.render.browser import launching
from nekan.render.documents import Document, NoEngineError
from tests.render.samples import page_texts
from tests.test_processes import has_ended

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")

REAL = next(iter(launching.find_browsers()), None)
PAGE = Document("제목", "<p>첫 쪽</p>", "p{font-family:Nekan}")
PROFILE = "for flag; do case $flag in --user-data-dir=*) profile=${flag#*=};; esac; done\n"
SILENT_PORT = f"""exec {sys.executable} -c "
import socket, sys, time
own = socket.create_server(('127.0.0.1', 0))
print(own.getsockname()[1], '/devtools', file=open(sys.argv[1], 'w'), flush=True)
time.sleep(600)" "$profile/DevToolsActivePort"
"""
BROKEN = {
    "crashes": ("exit 21", "오류 21"),
    "hands over": ("exit 0", "바로 끝남"),
    "hangs": ("sleep 600", "응답이 없음"),
    "may not be driven": (
        "echo 'DevTools remote debugging is disallowed by the system admin.' >&2; sleep 600",
        "RemoteDebuggingAllowed",
    ),
    "has another profile": ("echo 'DevTools listening on ws://…' >&2; sleep 600", "UserDataDir"),
    "never answers": (PROFILE + SILENT_PORT, "응답이 없음"),
}


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes these scripts the machine's only browsers, in order. Each notes its starts in a log."""
    monkeypatch.setenv("NEKAN_PDF", "browser")
    # Once another test has left a thread, the holder would be a fresh interpreter without these.
    monkeypatch.setattr("nekan.processes.holding.held_apart", lambda opening: opening())
    monkeypatch.setattr(launching, "_HEAD_START_SECONDS", 0.2)
    monkeypatch.setattr(launching, "_GRACE_SECONDS", 0.2)
    monkeypatch.setattr("nekan.render.browser.devtools._GREETING_SECONDS", 1)

    def scripts(*bodies):
        programs = [tmp_path / f"browser-{number}" for number in range(len(bodies))]
        for program, body in zip(programs, bodies, strict=True):
            program.write_text(f'#!/bin/sh\necho $$ >> "{program}.log"\n{body}\n', "utf-8")
            program.chmod(0o755)
        monkeypatch.setattr(launching, "find_browsers", lambda: [*map(str, programs)])
        return programs

    yield scripts
    for log in tmp_path.glob("*.log"):
        assert not any(map(psutil.pid_exists, starts(log.with_suffix(""))))


def starts(program):
    return [*map(int, Path(f"{program}.log").read_text("utf-8").split())]


def working():
    return f'exec "{REAL}" "$@"' if REAL else pytest.skip("no browser is installed")


def test_browsers_that_will_not_print_do_not_block_one_that_does(install):
    programs = install(*(body for body, _ in BROKEN.values()), working())
    assert "첫 쪽" in page_texts(pdf.to_pdf(PAGE))[0]
    assert all(len(starts(program)) == 1 for program in programs)


@pytest.mark.parametrize(("body", "said"), BROKEN.values(), ids=BROKEN)
def test_the_only_browser_s_failure_is_named(install, monkeypatch, body, said):
    monkeypatch.setattr(launching, "_PATIENCE_SECONDS", 0.3 if body == "sleep 600" else 600)
    install(body)
    with pytest.raises(NoEngineError, match=f"browser-0: .*{said}"):
        pdf.to_pdf(PAGE)


def test_a_launcher_may_end_before_its_browser_is_up(install, monkeypatch):
    monkeypatch.setattr(launching, "_GRACE_SECONDS", 60)
    install(f"({working()}) &")
    assert "첫 쪽" in page_texts(pdf.to_pdf(PAGE))[0]


def test_the_shared_browser_is_closed_when_its_job_is_killed():
    working()
    job = "from nekan.render.pdf import shared_browser\nwith shared_browser(): print(flush=True); input()"
    settings = os.environ | {"NEKAN_PDF": "browser"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", job], env=settings, **pipes) as process:
        process.stdout.readline()
        started = psutil.Process(process.pid).children(recursive=True)
        flags = (flag for one in started for flag in one.cmdline())
        profile = next(
            Path(flag.partition("=")[2]) for flag in flags if flag.startswith("--user-data-dir=")
        )
        assert profile.exists()
        process.kill()
        assert all(has_ended(one.pid) for one in started)
    assert not profile.exists()


def test_a_program_that_may_not_be_run_is_passed_over(install):
    blocked, _ = install("", "exit 1")
    blocked.chmod(0o644)
    with pytest.raises(NoEngineError, match=r"browser-0: .*browser-1: 오류 1"):
        pdf.to_pdf(PAGE)


def test_each_browser_is_found_once_and_edge_first(tmp_path, monkeypatch):
    places = ["Microsoft/Edge/Application/msedge.exe", "Google/Chrome/Application/chrome.exe"]
    for place in places:
        (tmp_path / place).parent.mkdir(parents=True)
        (tmp_path / place).touch(0o755)
    monkeypatch.delenv("NEKAN_BROWSER", raising=False)
    for name in ("PATH", "PROGRAMFILES(X86)", "PROGRAMFILES"):
        monkeypatch.setenv(name, str(tmp_path))
    found = [Path(program) for program in launching.find_browsers()]
    assert [one for one in found if tmp_path in one.parents] == [tmp_path / one for one in places]
    monkeypatch.setenv("NEKAN_BROWSER", f'"{sys.executable}"')
    assert launching.find_browsers() == [shutil.which(sys.executable)]
