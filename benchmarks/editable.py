"""CPU seconds for each student's worksheet and solution as HWPX and DOCX, beside the same as HTML.

    python -m benchmarks.editable

The cost of a student should not grow with the class.
"""

import os
import sys
import time

from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.editable import EDITABLE_FORMATS, editable_files
from nekan.generator.spec.loading import load_spec
from nekan.model.sizes import unnamed_students
from nekan.render import pages


def as_html(classroom):
    for seat in classroom.seats:
        sheet = classroom.sheet_of(seat)
        pages.worksheet(classroom.heading, seat.student, sheet.code, sheet.posed()).html()
        pages.solution(classroom.heading, seat.student, sheet).html()


def each_student(work, classroom, *arguments):
    start = time.process_time()
    work(classroom, *arguments)
    return f"{(time.process_time() - start) / len(classroom.seats):.3f}"


if __name__ == "__main__":
    if sys.platform == "linux":  # On one core no work goes to other processes, uncounted.
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    print("spec", "students", "html", *EDITABLE_FORMATS, sep="\t")
    for name in ("basic", "school-exam", "final"):
        spec = load_spec(name)
        for count in (1, 10, 40):  # The first only loads libraries and templates.
            classroom = issue(spec, unnamed_students(count), f"seed {count}")
            seconds = [each_student(editable_files, classroom, to) for to in EDITABLE_FORMATS]
            html = each_student(as_html, classroom)
            if count > 1:
                print(name, count, html, *seconds, sep="\t")
