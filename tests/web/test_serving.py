"""The server as a process: class folders, crashes, several processes, and a proxy."""

import csv
import http.client
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.generate import generate_folder
from nekan.classroom.verbs.grade import grade_folder
from nekan.cli import main
from nekan.generator.spec.loading import load_spec
from nekan.model.records import Submission
from nekan.model.sizes import unnamed_students
from tests.web.harness import PASSWORD, Server, Teacher, Visitor, free_port, key, link, until


def links(folder):
    with (folder / "teacher" / "links.csv").open(encoding="utf-8-sig") as file:
        return {row["student"]: row["url"] for row in csv.DictReader(file)}


def test_a_class_folder_stays_the_home_of_a_served_class(tmp_path):
    folder = tmp_path / "우리 반"
    generate_folder("basic", folder, count=2, formats=["html"])
    store = FolderStore(folder)
    with Server(tmp_path / "data", folder) as server:
        seat = store.load().seats[0]
        assert links(folder)["S001"] == server.address + link(seat)
        Visitor(server).post(link(seat), key(store.load(), seat) | {"_name": "새봄"})
        assert [result.score for result in grade_folder(folder).grading.results] == [20]
        generate_folder(folder, count=3)
        late = until(lambda: links(folder).get("S003"))
        assert Visitor(server).get(late.removeprefix(server.address)).status == 200
        teacher = Teacher(server).join(server.invitation)
        course = teacher.only_class()
        teacher.post(f"{course}students/", {"names": "20304 새봄"})
        teacher.finished(course)
        assert "새봄" in (folder / "students" / "20304.html").read_text("utf-8")
        assert "20304" in (folder / "teacher" / "key.csv").read_text("utf-8")
        # Something in the lock's place makes every write fail, as a full disk does.
        log = folder / "responses" / "records.jsonl"
        (folder / ".records.lock").unlink(missing_ok=True)
        (folder / ".records.lock").mkdir()
        before, page = (
            log.read_bytes(),
            Visitor(server).post(link(store.load().seats[1]), {"2(1)": "0.31", "_name": "새봄"}),
        )
        assert (page.status, page.value("2(1)"), log.read_bytes()) == (503, "0.31", before)
        (folder / ".records.lock").rmdir()
        teacher.post(f"{course}delete/", {"confirm": "삭제"})
        assert Visitor(server).get(link(seat)).status == 404 and store.exists()
    assert seat.token not in server.log


@pytest.mark.parametrize("home", ["folder", "sqlite", "postgresql"])
def test_what_was_acknowledged_survives_kill_9_of_two_processes(home, tmp_path, request):
    database = request.getfixturevalue("postgresql") if home == "postgresql" else ""
    arguments = [tmp_path / "class"] if home == "folder" else []
    for folder in arguments:
        FolderStore(folder).save(issue(load_spec("basic"), unnamed_students(6), "kill"))

    def start(_=None):
        return Server(tmp_path / "data", *arguments, database=database)

    with ThreadPoolExecutor(6) as pool:
        first, second = pool.map(start, range(2))
        with first, second:
            teacher = Teacher(first).join(second.invitation)
            assert Visitor(first).get(first.invitation).status == 404
            course = teacher.only_class() if arguments else teacher.create(names="", count=6)
            teacher.finished(course)
            seats = teacher.downloaded(course, tmp_path / "before").load().seats
            acknowledged, enough = [], threading.Event()

            def keep_submitting(index):
                student = Visitor([first, second][index % 2])
                for turn in range(90):
                    try:
                        reply = student.post(
                            link(seats[index]),
                            {"2(1)": f"0.{turn}1", "_name": "새봄"},
                            follow=False,
                        )
                    except (OSError, http.client.HTTPException):
                        return
                    assert reply.status == 302
                    acknowledged.append((seats[index].student.id, f"0.{turn}1"))
                    if len(acknowledged) >= 40:
                        enough.set()

            students = [pool.submit(keep_submitting, index) for index in range(6)]
            assert enough.wait(120)
        for student in students:
            student.result()
    with start() as server:
        teacher.port = server.port
        records = teacher.downloaded(course, tmp_path / "after").records()
    kept = [(r.who.id, r.answers["2(1)"]) for r in records if isinstance(r, Submission)]
    assert set(acknowledged) <= set(kept) and len(kept) == len(set(kept))


def test_behind_a_proxy_cookies_are_secure_and_guessers_are_told_apart(tmp_path):
    public = "https://nekan.example"
    headers = {"Host": "nekan.example", "Origin": public, "X-Forwarded-Proto": "https"}
    with Server(tmp_path / "data", "--url", public, port=free_port()) as server:
        assert f"{public}/join/" in server.log
        teacher = Teacher(server, headers).join(server.invitation)
        page = teacher.post("/teacher/invite/")
        assert page.value("invitation").startswith(public)
        assert "Secure" in page.headers["Set-Cookie"] and page.headers["Strict-Transport-Security"]
        one, other = (
            Visitor(server, headers | {"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2)
        )
        wrong = {"username": "teacher", "password": ""}
        assert [one.post("/teacher/login/", wrong).status for _ in range(6)][-1] == 429
        assert other.post("/teacher/login/", wrong).status == 400
    with Server(tmp_path / "data", "--reset-password", "teacher") as server:
        new = dict.fromkeys(["new_password1", "new_password2"], PASSWORD[::-1])
        assert Visitor(server).post(server.invitation, new).path == "/teacher/"
        assert Teacher(server).get(server.invitation).status == 404
        teacher.port, teacher.headers = server.port, {}
        assert teacher.get("/teacher/").path.startswith("/teacher/login/")


def test_what_cannot_start_says_why(server, tmp_path, capsys):
    for arguments, cause in [
        (["--port", str(server.port)], "포트를 쓸 수 없습니다"),
        ([str(tmp_path)], "학급 폴더가 아닙니다"),
        (["--url", "nekan.example/학급"], "쓸 수 없는 주소"),
    ]:
        assert main(["serve", "--data", str(tmp_path / "data"), *arguments]) == 1
        assert cause in capsys.readouterr().err


SERVED_FROM_PYTHON = """
import asyncio, os, socket, sys, threading, _thread, urllib.request, nekan
from nekan.model.errors import InputError
from tests.web.harness import until

with socket.create_server(("127.0.0.1", 0)) as free:
    port = free.getsockname()[1]

def is_up():
    try:
        return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://127.0.0.1:{port}/")
    except OSError:
        return None

async def as_in_a_notebook():
    threading.Thread(target=lambda: until(is_up) and _thread.interrupt_main(), daemon=True).start()
    nekan.serve(port=port, data=sys.argv[1])

asyncio.new_event_loop().run_until_complete(as_in_a_notebook())
try:
    nekan.serve(port=port, data=sys.argv[1] + "-other")
except InputError as error:
    print(error)
threading.Thread(target=lambda: nekan.serve(port=port, data=sys.argv[1]), daemon=True).start()
print(until(is_up, 30).status, flush=True)
os._exit(0)
"""


def test_python_can_serve_stop_and_serve_again_but_not_other_data(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    command = [sys.executable, "-X", "utf8", "-c", SERVED_FROM_PYTHON, str(tmp_path / "data")]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert "다른 설정으로" in done.stdout and "200" in done.stdout.split(), done.stderr


def test_styles_and_fonts_are_small_and_cached(server):
    visitor = Visitor(server)
    styles = visitor.get(re.search(r'href="([^"]*site.css)', visitor.get("/").text)[1])
    font = Visitor(server, {"Accept-Encoding": "gzip"}).get(
        re.search(r'url\("([^"]*)', styles.text)[1]
    )
    assert (
        "immutable" in styles.headers["Cache-Control"]
        and "immutable" in font.headers["Cache-Control"]
    )
    assert (font.headers["Content-Type"], font.headers["Content-Encoding"]) == ("font/ttf", "gzip")
    assert 100_000 < len(font.body) < 400_000
    assert visitor.get("/static/x/..%2Fsettings.py").status == 404
