"""Time a class's worksheets and solutions, beside a plain WeasyPrint loop over the same pages.

python benchmarks/printing.py [--spec basic] [--students 120] [--html-students 1000]
"""

import argparse
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from nekan.classroom.feedback import write_feedback
from nekan.classroom.issuing import issue
from nekan.classroom.printing import printed
from nekan.classroom.workers import cores
from nekan.generator.specs import load_spec
from nekan.grader.marking import mark_sheet
from nekan.model.classes import Classroom, Student
from nekan.model.marks import Result
from nekan.render import pages

PLAIN_STUDENTS = 8


@contextmanager
def timed(job: str, students: int) -> Iterator[None]:
    """CPU time includes the workers, except on Windows, which does not report it."""
    wall, cpu = time.perf_counter(), sum(os.times()[:4])
    yield
    wall, cpu = time.perf_counter() - wall, sum(os.times()[:4]) - cpu
    print(f"{job:28}{students:9}{wall:9.2f}{wall / students:12.4f}{cpu / students:12.4f}")


def invented_class(spec: str, size: int) -> Classroom:
    students = [Student(f"{20000 + n}", f"김{chr(0xAC00 + n * 28 % 11172)}람") for n in range(size)]
    return issue(load_spec(spec), students, seed="benchmark")


def plain_loop(classroom: Classroom) -> None:
    """Each self-contained HTML page straight through `write_pdf()`, in one process."""
    from weasyprint import HTML

    for seat in classroom.seats[:PLAIN_STUDENTS]:
        sheet, heading = classroom.sheet_of(seat), classroom.heading
        HTML(
            string=pages.worksheet(heading, seat.student, sheet.code, sheet.posed()).html()
        ).write_pdf()
        HTML(string=pages.solution(heading, seat.student, sheet).html()).write_pdf()


def results(classroom: Classroom) -> list[Result]:
    """Every third answer is wrong."""
    marked = []
    for seat in classroom.seats:
        sheet = classroom.sheet_of(seat)
        answers = {
            number: variant.answer(part) if index % 3 else "0.5" if part.form == "number" else ""
            for index, (number, variant, part) in enumerate(sheet.numbered())
        }
        marked.append(Result(seat.student, seat.file, sheet, tuple(mark_sheet(sheet, answers))))
    return marked


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spec", default="basic")
    parser.add_argument("--students", type=int, default=120)
    parser.add_argument("--html-students", type=int, default=1000)
    options = parser.parse_args()
    print(f"{cores()} cores\n{'':28}{'students':>9}{'seconds':>9}{'wall each':>12}{'CPU each':>12}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        large = replace(invented_class(options.spec, options.html_students), formats=("html",))
        with timed("HTML pair", options.html_students), printed(folder / "html", large):
            pass
        marked = results(large)
        with timed("HTML feedback", options.html_students):
            write_feedback(folder / "html", large, marked, "html")
        del large, marked

        later = replace(invented_class(options.spec, options.students + 1), formats=("pdf",))
        classroom = replace(later, seats=later.seats[:-1])
        with (
            timed("PDF pair, merged, and key", options.students),
            printed(folder / "pdf", classroom),
        ):
            pass
        with timed("one late student", 1), printed(folder / "pdf", later):
            pass
        with timed("plain write_pdf() loop", min(PLAIN_STUDENTS, options.students)):
            plain_loop(classroom)
        own = [*folder.glob("pdf/students/*.pdf"), *folder.glob("pdf/teacher/solutions/*.pdf")]
        print(
            f"{sum(path.stat().st_size for path in own) / len(later.seats) / 1000:.0f} KB of PDF a student"
        )


if __name__ == "__main__":
    main()
