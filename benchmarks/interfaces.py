"""The same jobs through the command line, the Python API and the web application.

A job may note in `reached` when its worksheets could be printed, or its links used.
"""

import io
import re
import sqlite3
import subprocess
import sys
import time
import zipfile
from contextlib import ExitStack, closing

import nekan
from nekan.classroom.home import term_paths
from nekan.classroom.home.folder import FolderStore
from tests.web.harness import Server, Teacher, Visitor


class Interface:
    def __init__(self, scratch, spec):
        self.scratch, self.spec = scratch, spec
        self.resources, self.reached = ExitStack(), {}

    def reach(self, what):
        self.reached.setdefault(what, time.perf_counter())


class Python(Interface):
    name = "python"

    @property
    def folder(self):
        return self.scratch / "class"

    def _ready(self, path):
        self.reach("worksheets")

    def generate(self, roster, format):
        options = {"roster": roster, "seed": "benchmark", "formats": [format]}
        nekan.generate(self.spec, self.folder, on_worksheets=self._ready, **options)

    def prepare(self, roster):
        """A class to grade, as quickly as one can be had."""
        self.generate(roster, "html")

    def grade(self, file):
        nekan.grade(self.folder, file, formats=["html"])

    def followup(self, with_pdfs):
        nekan.followup(self.folder, on_worksheets=self._ready)

    def export(self, to):
        nekan.export(self.folder, to)

    def gradebook(self, file):
        nekan.gradebook(self.folder, file)

    def term(self):
        nekan.term([self.folder], self.scratch / "term")

    def scan(self, file):
        nekan.scan_sheets(self.folder, file, formats=["html"])

    def store(self):
        return FolderStore(self.folder)

    def own_worksheets(self):
        """Each student's PDF, by its file's stem."""
        return {path.stem: path.read_bytes() for path in self.folder.glob("students/*.pdf")}


def command(*arguments, on_line=lambda line: None):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-m", "nekan", *arguments], **pipes) as process:
        said = []
        for line in process.stdout:
            on_line(line)
            said.append(line)
    if process.returncode:
        sys.exit("".join(said))


class CommandLine(Python):
    name = "cli"

    def _hear(self, line):
        if line.rstrip().endswith("worksheets.pdf"):
            self.reach("worksheets")

    def generate(self, roster, format):
        options = ["--roster", roster, "--seed", "benchmark", "--format", format]
        command("generate", self.spec, *options, "-o", self.folder, on_line=self._hear)

    def grade(self, file):
        command("grade", self.folder, file, "--format", "html")

    def followup(self, with_pdfs):
        command("followup", self.folder, on_line=self._hear)

    def export(self, to):
        command("export", self.folder, "--to", to)

    def gradebook(self, file):
        command("gradebook", self.folder, file)

    def term(self):
        command("term", self.folder, "-o", self.scratch / "term")

    def scan(self, file):
        command("scan", self.folder, file, "--format", "html")


class Web(Interface):
    """The browser has no HTML files to make: it prints every class, and shows feedback on demand."""

    name = "web"
    # A teacher takes at least this long over the form, and the server gets ready meanwhile.
    _FORM_SECONDS = 5

    def __init__(self, scratch, spec):
        super().__init__(scratch, spec)
        self.course, self.server = "", self.resources.enter_context(Server(scratch / "data"))
        self.teacher = Teacher(self.server).join(self.server.invitation)
        self._draft = self.teacher.draft(spec.read_text("utf-8"))
        self.teacher.get("/teacher/new/")
        time.sleep(self._FORM_SECONDS)

    def _send(self, path, fields=(), file=None, field="files"):
        files = [(field, file.name, file.read_bytes())] if file else ()
        page = self.teacher.post(path, fields, files)
        assert page.status == 200, page.text
        return page

    def _wait(self, page):
        loaded = time.monotonic()
        while "data-running" in page.text:
            if "학습지.pdf<" in page.text:
                self.reach("worksheets")
            # As often as the page's own script asks.
            time.sleep(0.15 if time.monotonic() < loaded + 10 else 0.7)
            page = self.teacher.get(page.path)
        return page

    def _post(self, *arguments, **keywords):
        return self._wait(self._send(*arguments, **keywords))

    def _create(self, roster):
        page = self._send("/teacher/new/", {"spec": self._draft}, roster, "roster")
        self.course = page.path
        return page

    def generate(self, roster, format):
        if self.course:
            self._post(f"{self.course}students/", file=roster, field="roster")
            self._post(f"{self.course}print/")
        else:
            self._wait(self._create(roster))

    def prepare(self, roster):
        """Restarting the server drops the printing."""
        self._create(roster)
        self.server.stop()
        again = Server(self.server.data, port=self.server.port)
        self.server = self.resources.enter_context(again)

    def grade(self, file):
        self._post(f"{self.course}responses/", file=file)
        assert self.teacher.get(f"{self.course}report/").path.endswith("report/")

    def followup(self, with_pdfs):
        page = self._send(f"{self.course}followup/")
        query = "SELECT secret FROM web_access WHERE worksheet_id = ? ORDER BY length(secret) DESC"
        with closing(sqlite3.connect(self.server.data / "nekan.sqlite3")) as database:
            (token,) = database.execute(query, [page.path.split("/")[-2]]).fetchone()
        student = Visitor(self.server)
        number = re.search(r'name="(\d[^"]*)"', student.get(f"/s/{token}/").text)[1]
        assert student.post(f"/s/{token}/", {number: "1", "_action": "save"}).status == 200
        self.reach("usable")
        if with_pdfs:
            self._wait(page)

    def export(self, to):
        self._post(f"{self.course}export/", {"to": to})

    def gradebook(self, file):
        self._post(f"{self.course}gradebook/", file=file)

    def term(self):
        course = re.search(r"/teacher/course/\w+/", self.teacher.get(self.course).text)[0]
        assert self.teacher.get(f"{course}term/").path.endswith("term/")
        self.reach("table")
        assert term_paths.TABLE in str(self._zip(f"{course}term/files/term.zip").namelist())

    def scan(self, file):
        self._post(f"{self.course}scans/", file=file)

    def store(self):
        return self.teacher.downloaded(self.course, self.scratch / "downloaded")

    def own_worksheets(self):
        page = self.teacher.get(self.course).text
        archive = self._zip(re.search(r'"([^"]*)">학생별 학습지.zip', page)[1])
        return {name.split("/")[-1][:-4]: archive.read(name) for name in archive.namelist()}

    def _zip(self, path):
        return zipfile.ZipFile(io.BytesIO(self.teacher.get(path).body))


INTERFACES = {interface.name: interface for interface in (CommandLine, Python, Web)}
