"""A teacher's own machine: a double click, the phone switch, and a forgotten password."""

import csv
import http.client
import json
import os
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from nekan.classroom.verbs.generate import generate_folder
from nekan.cli.serve import is_on_a_desktop
from tests.web.harness import PASSWORD, Teacher, Visitor, until

WIFI, WIRED = "127.0.0.2", "127.0.0.3"
NEW_PASSWORD = dict.fromkeys(["new_password1", "new_password2"], PASSWORD[::-1])

# Other loopback addresses stand in for networks, so that the tests open no port to anyone else.
MACHINE = """
import json, runpy, sys, webbrowser
from pathlib import Path
from nekan.web import site
site.is_loopback = lambda host: host in ("127.0.0.1", "localhost")
from nekan.web import listening

_, desk, port, *sys.argv = sys.argv
listening.USUAL_PORT = int(port)
listening.networks = lambda: [
    listening.Network(*one) for one in json.loads(Path(desk, "networks").read_text("utf-8"))
]
webbrowser.open = lambda page: print("browser:", page, flush=True)
runpy.run_module(sys.argv[0], run_name="__main__")
"""


class Desk:
    """A machine, and the programs started on it."""

    def __init__(self, folder):
        self.folder, self.data, self.processes = folder, folder / "자료 폴더", {}
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.usual_port = self.port = free.getsockname()[1]
        self.join_networks(("Wi-Fi", WIFI))

    def join_networks(self, *networks):
        (self.folder / "new").write_text(json.dumps(networks), "utf-8")
        (self.folder / "new").replace(self.folder / "networks")

    def run(self, *words, typed="", until_said="창을 닫으면"):
        """The process, and what it has said once it is ready or has ended."""
        log = self.folder / f"{os.urandom(4).hex()}.log"
        own = {"NEKAN_DATA": str(self.data), "DATABASE_URL": "", "PYTHONUTF8": "1"}
        with log.open("wb") as file:
            process = subprocess.Popen(
                [sys.executable, "-c", MACHINE, self.folder, str(self.usual_port), *words],
                stdin=subprocess.PIPE,
                stdout=file,
                stderr=file,
                env=os.environ | own,
            )
        self.processes[process] = log
        with process.stdin:
            process.stdin.write(typed.encode())
        until(lambda: process.poll() is not None or until_said in log.read_text("utf-8", "replace"))
        return process, log

    def double_click(self, *words, typed=""):
        """The process, and the path that the browser opens."""
        process, log = self.run("nekan.cli.launcher", *words, typed=typed)
        until(lambda: process.poll() is not None or re.search(rb"browser:.*\n", log.read_bytes()))
        said = log.read_text("utf-8")
        assert "browser:" in said, said
        page = urlsplit(re.search(r"browser: (\S+)", said)[1])
        self.port = page.port
        return process, page.path

    def shut_down(self):
        said = ""
        while self.processes:
            process, log = self.processes.popitem()
            # Read first: on Windows, a worker that is just starting complains of its parent's end.
            said += log.read_text("utf-8", "replace")
            process.kill()
            process.wait()
        assert "Traceback" not in said, said

    def phone(self, host=WIFI):
        connection = http.client.HTTPConnection(host, self.port, 60, ("127.0.0.9", 0))
        return closing(connection)

    def status_by_phone(self, path="/", host=WIFI):
        with self.phone(host) as connection:
            try:
                return status_on(connection, path)
            except ConnectionRefusedError:
                return None


def status_on(connection, path):
    connection.request("GET", path)
    reply = connection.getresponse()
    reply.read()
    return reply.status


@pytest.fixture
def desk(tmp_path):
    try:
        socket.create_server((WIFI, 0)).close()
    except OSError:
        pytest.skip("this system has one loopback address")
    desk = Desk(tmp_path)
    yield desk
    desk.shut_down()


def switch(teacher, state, **more):
    return teacher.post("/teacher/computer/", {"phones": state} | more)


def test_double_clicks_start_one_server_on_a_free_port_and_open_the_right_page(desk):
    with socket.create_server(("127.0.0.1", desk.usual_port)), ThreadPoolExecutor(2) as pool:
        (one, first), (other, second) = pool.map(lambda _: desk.double_click(), range(2))
    assert desk.port != desk.usual_port
    until(lambda: {one.poll(), other.poll()} == {None, 0})
    assert "선생님 계정 만들기" in Visitor(desk).get(first).text
    teacher = Teacher(desk).join(second)
    assert Visitor(desk).get(first).status == 404
    assert teacher.get("/teacher/computer/").text.count(str(desk.data.resolve())) == 1
    again, page = desk.double_click()
    assert again.wait(60) == 0
    assert "‘비밀번호 다시 정하기’" in Visitor(desk).get(page).text

    (note,) = (desk.data / "running").glob("*.json")
    note.write_text(json.dumps({"version": "0.0.1", "site": None}))
    newer, log = desk.run("nekan.cli.launcher")
    assert newer.wait(60) == 1 and "다른 버전(0.0.1)" in log.read_text("utf-8")


def test_a_password_is_reset_while_the_server_runs(desk):
    server, invitation = desk.double_click()
    teacher = Teacher(desk).join(invitation)
    _, page = desk.double_click("--password")
    assert Visitor(desk).post(page, NEW_PASSWORD).path == "/teacher/"
    assert teacher.get("/teacher/").path.startswith("/teacher/login/")

    teacher.post("/teacher/login/", {"username": "teacher", "password": PASSWORD[::-1]})
    Teacher(desk).join(teacher.post("/teacher/invite/").value("invitation"), "동료")
    _, page = desk.double_click("--password", typed="\n7\n2\n")
    assert "동료" in Visitor(desk).get(page).text
    switch(teacher, "on")
    assert desk.status_by_phone(page) == 403

    command, log = desk.run("nekan", "serve", "--reset-password", "동료")
    assert (command.wait(60), server.poll()) == (0, None)
    said = log.read_text("utf-8")
    assert "browser:" not in said
    assert Visitor(desk).post(re.search(r"/join/\S+", said)[0], NEW_PASSWORD).path == "/teacher/"


def test_phones_are_let_in_by_the_owner_s_switch_which_is_remembered(desk):
    teacher = Teacher(desk).join(desk.double_click()[1])
    course = teacher.create()
    colleague = Teacher(desk).join(teacher.post("/teacher/invite/").value("invitation"), "동료")
    assert switch(colleague, "on").status == 404
    assert "로그인" in switch(Visitor(desk), "on").text
    assert desk.status_by_phone() is None

    def address_in_links():
        links = re.findall(r"(http://[^/]+)/s/", teacher.get(f"{course}files/links.csv").text)
        (address,) = set(links)
        assert (f"<code>{address}<" in teacher.get(course).text) == ("127.0.0.1" not in address)
        return address

    assert address_in_links() == f"http://127.0.0.1:{desk.port}"
    assert 'aria-checked="true"' in switch(teacher, "on").text
    assert address_in_links() == f"http://{WIFI}:{desk.port}"
    assert [desk.status_by_phone(path) for path in ("/", "/teacher/computer/")] == [200, 403]

    desk.join_networks(("Wi-Fi", WIFI), ("이더넷", WIRED), ("뽑힌 선", "192.0.2.1"))
    until(lambda: desk.status_by_phone(host=WIRED) == 200)
    assert "뽑힌 선" not in switch(teacher, "on", network="이더넷").text
    desk.shut_down()
    desk.double_click()
    teacher.port = desk.port
    assert address_in_links() == f"http://{WIRED}:{desk.port}"

    desk.join_networks()
    until(lambda: "네트워크를 찾지 못했습니다" in teacher.get("/teacher/computer/").text)
    desk.join_networks(("Wi-Fi", WIFI))
    until(lambda: desk.status_by_phone() == 200)
    with desk.phone() as connected:
        connected.connect()
        assert desk.status_by_phone() == 200
        assert 'aria-checked="false"' in switch(teacher, "off").text
        assert status_on(connected, "/") == 400
    assert desk.status_by_phone() is None
    assert address_in_links() == f"http://127.0.0.1:{desk.port}"
    desk.shut_down()
    desk.double_click()
    assert desk.status_by_phone() is None


def test_links_printed_while_the_usual_port_was_taken_open_on_later_days(desk):
    with socket.create_server(("127.0.0.1", desk.usual_port)):
        _, invitation = desk.double_click()
        switch(Teacher(desk).join(invitation), "on")
    printed = desk.port
    desk.shut_down()
    desk.double_click()
    assert desk.port == desk.usual_port != printed
    desk.port = printed
    assert [desk.status_by_phone(path) for path in ("/", "/teacher/")] == [200, 403]


def test_a_folder_s_links_follow_the_switch_and_a_given_host_overrules_it(desk):
    folder = desk.folder / "우리 반"
    generate_folder("basic", folder, count=1, formats=["html"])

    def first_link():
        with (folder / "teacher" / "links.csv").open(encoding="utf-8-sig") as file:
            return urlsplit(next(csv.DictReader(file))["url"])

    _, log = desk.run("nekan", "serve", folder, until_said="Ctrl+C")
    teacher = Teacher(desk).join(re.search(r"/join/\S+", log.read_text("utf-8"))[0])
    switch(teacher, "on")
    until(lambda: first_link().hostname == WIFI)
    assert desk.status_by_phone(first_link().path) == 200
    desk.shut_down()

    desk.run("nekan", "serve", "--host", "127.0.0.1", until_said="Ctrl+C")
    assert "여기서는 바꿀 수 없습니다" in switch(teacher, "on").text
    assert desk.status_by_phone() is None


@pytest.mark.parametrize(
    ("system", "variables", "is_terminal", "opens"),
    [
        ("win32", [], True, True),
        ("darwin", [], True, True),
        ("linux", ["DISPLAY"], True, True),
        ("linux", ["WAYLAND_DISPLAY"], True, True),
        ("linux", [], True, False),
        ("linux", ["DISPLAY", "SSH_CONNECTION"], True, False),
        ("darwin", ["SSH_TTY"], True, False),
        ("win32", [], False, False),
    ],
)
def test_the_browser_opens_only_for_a_person_at_the_screen(
    monkeypatch, system, variables, is_terminal, opens
):
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", dict.fromkeys(variables, "1"))
        patch.setattr(sys, "platform", system)
        patch.setattr(sys.stdout, "isatty", lambda: is_terminal)
        assert is_on_a_desktop() == opens


@pytest.mark.parametrize(("options", "opened"), [([], True), (["--no-browser"], False)])
def test_serve_opens_the_browser_unless_told_not_to(monkeypatch, options, opened):
    from nekan.cli import main, serve

    asked = []
    monkeypatch.setattr(serve, "is_on_a_desktop", lambda: True)
    monkeypatch.setattr(serve, "run", lambda *_, opens_browser: asked.append(opens_browser))
    assert (main(["serve", *options]), asked) == (0, [opened])
