"""Time each feature through each interface, beside a plain WeasyPrint loop from the same run.

    python -m benchmarks.speed            basic at every size and interface; other specs at 30
    python -m benchmarks.speed --specs all --sizes 1,30,120,1000 --interfaces cli,python,web
    python -m benchmarks.speed --specs basic --sizes 30 --jobs pdf      in half a minute
    python -m benchmarks.speed --specs basic --sizes 1000 --interfaces web --jobs followup

A spec is a bundled name, a path, or `untuned`, which is drawn anew for each run. The last column
says when the worksheets could be printed, or a follow-up answered. Without the `pdf` job, a
follow-up's PDFs are not waited for, and without `baseline` the plain loop is not run.
"""

import argparse
import random
import statistics
import tempfile
import threading
import time
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import pikepdf
import psutil

from benchmarks import inputs
from benchmarks.interfaces import INTERFACES, command
from benchmarks.scans import copier_pdf, stacked
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.editable import EDITABLE_FORMATS
from nekan.classroom.verbs.export import TARGETS
from nekan.generator.spec.bundled import bundled_names, bundled_text
from nekan.generator.spec.loading import load_spec
from nekan.processes import cores
from nekan.render import pages
from nekan.render.documents import Printed
from tests.scan.worksheet.pile import filled
from tests.web.harness import key

SIZES = (1, 30, 120, 1000)
PLAIN_STUDENTS = 10
# The simulator that fills the sheets takes far longer than reading them does.
MOST_SCANNED = 120
AFTER_GRADING = ("grade", "gradebook", "term", "followup")
JOBS = ("baseline", "pdf", "late", "html", "banks", "editable", *AFTER_GRADING)
JOBS += ("exam", "omr", "handwriting")


@contextmanager
def peak_memory(peak):
    """The megabytes of all child processes together, with shared pages counted once."""
    done = threading.Event()

    def watch():
        while not done.wait(0.5):
            with suppress(psutil.Error):
                usage = [p.memory_full_info() for p in psutil.Process().children(recursive=True)]
                peak.append(sum(getattr(one, "pss", one.uss) for one in usage) >> 20)

    watcher = threading.Thread(target=watch)
    watcher.start()
    yield
    done.set()
    watcher.join()


class Run:
    """One spec, for one class size, through one interface."""

    def __init__(self, label, text, size, interface, jobs, scratch):
        self.label, self.text, self.size, self.jobs = label, text, size, jobs
        self.interface, self.scratch = interface, scratch

    def file(self, name, data):
        (self.scratch / name).write_bytes(data)
        return self.scratch / name

    @contextmanager
    def new_class(self, name, text):
        (self.scratch / name).mkdir()
        spec = self.file(f"{name}.yaml", text.encode())
        teacher = INTERFACES[self.interface](self.scratch / name, spec)
        self.reached = teacher.reached
        with teacher.resources:
            yield teacher

    def time(self, job, action, *arguments, each=None, note=None):
        # A second thread here would make the Python API spawn its workers, where a script forks.
        peak = []
        self.reached.clear()
        with peak_memory(peak) if self.interface != "python" else nullcontext():
            start = time.perf_counter()
            action(*arguments)
            seconds = time.perf_counter() - start
        notes = [
            f"{what} after {at - start:.2f} s ({(at - start) / seconds:.0%})"
            for what, at in self.reached.items()
        ]
        print(
            f"{self.label:<20}{self.interface:<7}{self.size:>5}  {job:<16}{seconds:>8.2f}"
            f"{seconds / (each or self.size):>9.4f}{max(peak, default=''):>6}"
            f"  {', '.join(filter(None, [*notes, note and note(seconds)]))}",
            flush=True,
        )

    def wants(self, *jobs):
        return not self.jobs.isdisjoint(jobs)

    def all(self):
        roster = self.file("roster.csv", inputs.roster(self.size))
        is_scanned = self.size <= MOST_SCANNED
        if self.wants("pdf", "late", "handwriting"):
            with self.new_class("printed", self.text) as teacher:
                self.time("PDFs", teacher.generate, roster, "pdf", note=self.pages)
                if self.wants("handwriting") and is_scanned:
                    stack = self.file("worksheets.pdf", answered_worksheets(teacher))
                    self.time("scan worksheets", teacher.scan, stack, each=page_count(stack))
                if self.wants("late"):
                    longer = self.file("longer.csv", inputs.roster(self.size + 1))
                    self.time("a late student", teacher.generate, longer, "pdf", each=1)
        if self.wants("html", "banks", "editable", *AFTER_GRADING):
            with self.new_class("html", self.text) as teacher:
                if self.wants("html") and self.interface != "web":
                    self.time("HTML", teacher.generate, roster, "html")
                else:
                    teacher.prepare(roster)
                self.after_issuing(teacher)
        if self.wants("exam") and is_scanned:
            with self.new_class("exam", bundled_text("school-exam")) as teacher:
                self.time("school-exam", teacher.generate, roster, "pdf")
        if self.wants("omr") and is_scanned:
            with self.new_class("paper", f"{self.text}\nanswer_sheet: true\n") as teacher:
                teacher.prepare(roster)
                stack = self.file("stack.pdf", copier_pdf(teacher.store().load()))
                self.time("scan OMR sheets", teacher.scan, stack, each=page_count(stack))

    def after_issuing(self, teacher):
        for job, formats in (("banks", TARGETS), ("editable", EDITABLE_FORMATS)):
            for to in formats if self.wants(job) else ():
                self.time(f"export {to}", teacher.export, to)
        if self.wants(*AFTER_GRADING):
            answers = self.file("answers.csv", inputs.responses(teacher.store().load()))
            self.time("grade", teacher.grade, answers)
        if self.wants("gradebook"):
            book = self.file("gradebook.csv", inputs.canvas_gradebook(self.size))
            self.time("gradebook", teacher.gradebook, book)
        if self.wants("term"):
            self.time("term", teacher.term)
        if self.wants("followup"):
            self.time("followup", teacher.followup, self.wants("pdf"))

    def pages(self, seconds):
        folder = self.scratch / "printed" / "class"
        own = [*folder.glob("students/*.pdf"), *folder.glob("teacher/solutions/*.pdf")]
        if not own:
            return ""
        count, size = sum(map(page_count, own)), sum(path.stat().st_size for path in own)
        return f"{seconds / count:.4f} s a page, {size / self.size / 1000:.0f} KB a student"


def answered_worksheets(teacher):
    """Every student's printed pages with the key written on them, as one scan."""
    store, printed = teacher.store(), teacher.own_worksheets()
    classroom, layouts = store.load(), {one.student: one for one in store.layouts().values()}
    return stacked(
        filled(Printed(printed[seat.file], layouts[seat.on_paper]), number, key(classroom, seat))
        for seat in classroom.seats
        for number in layouts[seat.on_paper].answer_pages
    )


def page_count(path):
    with pikepdf.open(path) as pdf:
        return len(pdf.pages)


def baselines():
    """Each self-contained page of `basic` straight through `write_pdf()`, in one process."""
    from weasyprint import HTML

    classroom = issue(load_spec("basic"), inputs.students(PLAIN_STUDENTS), "benchmark")
    start = time.perf_counter()
    for seat in classroom.seats:
        sheet, heading = classroom.sheet_of(seat), classroom.heading
        worksheet = pages.worksheet(heading, seat.student, sheet.code, sheet.posed())
        for document in (worksheet, pages.solution(heading, seat.student, sheet)):
            HTML(string=document.html()).write_pdf()
    plain = (time.perf_counter() - start) / PLAIN_STUDENTS
    helps = []
    for _ in range(9):
        start = time.perf_counter()
        command("--help")
        helps.append(time.perf_counter() - start)
    print(f"{cores()} cores. Plain write_pdf() loop: {plain:.3f} s a student.")
    print(f"nekan --help: {statistics.median(helps):.2f} s.\n")


def spec_text(name):
    if name == "untuned":
        text = inputs.untuned_spec(random.Random())
        print(f"untuned: {text}")
        return text
    return bundled_text(name) if name in bundled_names() else Path(name).read_text("utf-8")


def plan(options):
    """(spec, sizes, interfaces). Unless told, only `basic` gets every size and interface."""
    names = options.specs.split(",")
    if options.specs == "all":
        names = ["basic", *(name for name in bundled_names() if name != "basic"), "untuned"]
    for name in names:
        sizes = options.sizes or (",".join(map(str, SIZES)) if name == "basic" else "30")
        interfaces = options.interfaces or (",".join(INTERFACES) if name == "basic" else "cli")
        yield name, [*map(int, sizes.split(","))], interfaces.split(",")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--specs", default="all")
    parser.add_argument("--sizes")
    parser.add_argument("--interfaces")
    parser.add_argument("--jobs", default=",".join(JOBS), help=", ".join(JOBS))
    options = parser.parse_args()
    if unknown := (jobs := set(options.jobs.split(","))).difference(JOBS):
        parser.error(f"no such job: {', '.join(unknown)}")
    if "baseline" in jobs:
        baselines()
    print(f"{'spec':<20}{'via':<7}{'class':>5}  {'job':<16}{'seconds':>8}{'each':>9}{'MB':>6}")
    for name, sizes, interfaces in plan(options):
        text = spec_text(name)
        # Unless asked for, the jobs that hardly depend on the spec are run for one.
        is_chosen = name == "basic" or jobs != set(JOBS)
        own = jobs if is_chosen else jobs - {"exam", "omr", "handwriting"}
        for size in sizes:
            for interface in interfaces:
                with tempfile.TemporaryDirectory() as scratch:
                    Run(name, text, size, interface, own, Path(scratch)).all()


if __name__ == "__main__":
    main()
