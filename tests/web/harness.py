"""A real `nekan serve` on a loopback port of its own, and a plain HTTP visitor with cookies."""

import html
import http.client
import io
import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from http.cookies import SimpleCookie
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from nekan.classroom.home.folder import FolderStore

PASSWORD = "네 칸짜리 비밀번호 42"
ROSTER = "20301 강하늘\n20302 고은솔\n20303 김누리"


class Server:
    """`log` holds all that it printed."""

    def __init__(self, data, *arguments, database="", port=0):
        self.data = Path(data)
        self.data.mkdir(parents=True, exist_ok=True)
        self._log = self.data.parent / f"server-{secrets.token_hex(4)}.log"
        inherited = {k: v for k, v in os.environ.items() if k not in ("NEKAN_URL", "NEKAN_SITE")}
        command = ["serve", *map(str, arguments), "--port", str(port), "--data", str(data)]
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "nekan", *command],
                stdout=log,
                stderr=log,
                env=inherited | {"DATABASE_URL": database, "PYTHONUTF8": "1"},
            )
        until(lambda: "Ctrl+C" in self.log or self.process.poll() is not None)
        found = re.search(r"http://127\.0\.0\.1:(\d+)/teacher/", self.log)
        self.port = int(found[1]) if found else port
        self.address = f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text("utf-8", "replace")

    @property
    def invitation(self):
        return re.search(r"/join/\S+", self.log)[0]

    def stop(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def until(condition, seconds=120):
    end = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < end, "gave up waiting"
        time.sleep(0.05)
    return found


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes
    path: str

    @property
    def text(self):
        return html.unescape(self.body.decode())

    def value(self, name):
        """What the page's field of this name holds."""
        tag = re.search(rf'<input[^>]* name="{re.escape(name)}"[^>]*>', self.body.decode())[0]
        return html.unescape(re.search(r' value="([^"]*)"', tag)[1])


class Visitor:
    """It only ever connects to this machine. A browser `keeps_alive` its connection."""

    def __init__(self, server, headers=(), keeps_alive=False):
        self.port = server.port
        self.keeps_alive = keeps_alive
        self.connection = None
        self.headers = dict(headers)
        self.cookies = {}

    def get(self, path, **options):
        return self._request("GET", path, None, {}, **options)

    def post(self, path, fields=(), files=(), *, csrf=True, **options):
        """`files` holds (field, file name, content)."""
        pairs = list(fields.items() if isinstance(fields, dict) else fields)
        if csrf:
            if "csrftoken" not in self.cookies:
                self.get("/")
            pairs.append(("csrfmiddlewaretoken", self.cookies["csrftoken"]))
        if not files:
            kind, body = "application/x-www-form-urlencoded", urlencode(pairs).encode()
        else:
            edge = secrets.token_hex(16)
            parts = [(f'"{name}"', str(value).encode()) for name, value in pairs]
            parts += [(f'"{field}"; filename="{name}"', data) for field, name, data in files]
            head = "--{}\r\nContent-Disposition: form-data; name={}\r\n\r\n"
            body = b"".join(head.format(edge, n).encode() + data + b"\r\n" for n, data in parts)
            kind, body = f"multipart/form-data; boundary={edge}", body + f"--{edge}--".encode()
        return self._request("POST", path, body, {"Content-Type": kind}, **options)

    def _request(self, method, path, body, headers, follow=True):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        connection = self.connection or http.client.HTTPConnection("127.0.0.1", self.port, 120)
        self.connection = connection if self.keeps_alive else None
        try:
            connection.request(method, path, body, {**self.headers, **headers, "Cookie": cookies})
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read(), path)
        finally:
            if not self.keeps_alive:
                connection.close()
        for line in reply.headers.get_all("Set-Cookie", ()):
            self.cookies |= {name: one.value for name, one in SimpleCookie(line).items()}
        if follow and reply.status == 302:
            return self.get(reply.headers["Location"].partition("#")[0])
        return reply


class Teacher(Visitor):
    def join(self, invitation, name="teacher"):
        fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        assert self.post(urlsplit(invitation).path, fields).path == "/teacher/"
        return self

    def ask(self, path, **data):
        """What the editor's script gets for this JSON."""
        headers = {"Content-Type": "application/json", "X-CSRFToken": self.cookies["csrftoken"]}
        return json.loads(self._request("POST", path, json.dumps(data).encode(), headers).body)

    def draft(self, text):
        """The key of a new draft in the editor, with this spec."""
        path = self.post("/teacher/editor/", follow=False).headers["Location"]
        now = json.loads(self.get(f"{path}state/").body)
        self.ask(
            f"{path}save/", text=text, edits=[], seed=now["seed"], stamp="1", after=[now["stamp"]]
        )
        return path.split("/")[-2]

    def create(self, yaml="", **fields):
        """The address of a new class, of `basic` unless a spec is given."""
        spec = self.draft(yaml) if yaml else "basic"
        reply = self.post("/teacher/new/", {"spec": spec, "names": ROSTER} | fields)
        assert reply.status == 200, re.findall(r'class="lines">([^<]*)', reply.text)
        return reply.path

    def only_class(self):
        (path,) = re.findall(r"/teacher/class/\w+/", self.get("/teacher/").text)
        return path

    def downloaded(self, course, folder):
        """The class as a folder under `folder`."""
        archive = zipfile.ZipFile(io.BytesIO(self.get(f"{course}files/class.zip").body))
        archive.extractall(folder)
        return FolderStore(folder / archive.namelist()[0].partition("/")[0])

    def finished(self, page):
        """The page once none of its jobs is running."""
        return until(lambda: "data-running" not in (reply := self.get(page)).text and reply)


def link(seat):
    return f"/s/{seat.token}/"


def key(classroom, seat):
    """Right answers, by printed number."""
    return {n: variant.answer(part) for n, variant, part in classroom.sheet_of(seat).numbered()}


@contextmanager
def scratch_database(url):
    """The address of an empty database on the PostgreSQL server at `url`."""
    import psycopg

    name = f"nekan_{secrets.token_hex(6)}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield re.sub(r"(?<=://)([^/?]*)(/[^?]*)?", rf"\1/{name}", url, count=1)
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
