"""The same jobs through the command line, the Python API and the web application."""

import subprocess
import sys
import time
from contextlib import ExitStack

import nekan
from nekan.classroom.home.folder import FolderStore
from tests.web.harness import Server, Teacher, until


class Python:
    name = "python"

    def __init__(self, scratch, spec):
        self.folder, self.spec = scratch / "class", spec
        self.resources = ExitStack()

    def generate(self, roster, format):
        nekan.generate(self.spec, self.folder, roster=roster, seed="benchmark", formats=[format])

    def grade(self, file):
        nekan.grade(self.folder, file, formats=["html"])

    def followup(self):
        nekan.followup(self.folder)

    def export(self, to):
        nekan.export(self.folder, to)

    def gradebook(self, file):
        nekan.gradebook(self.folder, file)

    def scan(self, file):
        nekan.scan_sheets(self.folder, file, formats=["html"])

    def classroom(self):
        return FolderStore(self.folder).load()


def command(*arguments):
    done = subprocess.run([sys.executable, "-m", "nekan", *arguments], capture_output=True)
    if done.returncode:
        sys.exit(done.stderr.decode())


class CommandLine(Python):
    name = "cli"

    def generate(self, roster, format):
        options = ["--roster", roster, "--seed", "benchmark", "--format", format]
        command("generate", self.spec, *options, "-o", self.folder)

    def grade(self, file):
        command("grade", self.folder, file, "--format", "html")

    def followup(self):
        command("followup", self.folder)

    def export(self, to):
        command("export", self.folder, "--to", to)

    def gradebook(self, file):
        command("gradebook", self.folder, file)

    def scan(self, file):
        command("scan", self.folder, file, "--format", "html")


class Web:
    """The browser has no HTML files to make: it prints every class, and shows feedback on demand."""

    name = "web"

    def __init__(self, scratch, spec):
        self.scratch, self.spec, self.course = scratch, spec, ""
        self.resources = ExitStack()
        server = self.resources.enter_context(Server(scratch / "data"))
        self.teacher = Teacher(server).join(server.invitation)
        # As opening the new-class page does, this starts the helper process.
        self.teacher.post("/teacher/preview/", {"spec": "basic"})

    def _post(self, path, fields=(), file=None, field="files"):
        files = [(field, file.name, file.read_bytes())] if file else ()
        page = self.teacher.post(path, fields, files)
        assert page.status == 200, page.text
        until(lambda: self._is_idle(page.path), seconds=3600)
        return page.path

    def _is_idle(self, path):
        if "data-running" not in self.teacher.get(path).text:
            return True
        time.sleep(0.4)
        return False

    def generate(self, roster, format):
        if self.course:
            self._post(f"{self.course}students/", file=roster, field="roster")
            self._post(f"{self.course}print/")
        else:
            fields = {"spec": self.teacher.draft(self.spec.read_text("utf-8"))}
            self.course = self._post("/teacher/new/", fields, roster, "roster")

    def grade(self, file):
        self._post(f"{self.course}responses/", file=file)
        assert self.teacher.get(f"{self.course}report/").path.endswith("report/")

    def followup(self):
        self._post(f"{self.course}followup/")

    def export(self, to):
        self._post(f"{self.course}export/", {"to": to})

    def gradebook(self, file):
        self._post(f"{self.course}gradebook/", file=file)

    def scan(self, file):
        self._post(f"{self.course}scans/", file=file)

    def classroom(self):
        return self.teacher.downloaded(self.course, self.scratch / "downloaded").load()


INTERFACES = {interface.name: interface for interface in (CommandLine, Python, Web)}
