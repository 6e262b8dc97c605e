"""A class submits at once, on loopback: `python -m benchmarks.serving [--homework] [--printing]`.

A submission is timed from when it was due to be sent until its receipt (or its marks) has arrived,
while a teacher watches the class. Set NEKAN_TEST_DATABASE_URL to include PostgreSQL. The baseline
is the front page, which reads no class. It exits with 1 if a budget is missed.
"""

import argparse
import os
import random
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import issue
from nekan.generator.spec.bundled import bundled_names
from nekan.generator.spec.loading import load_spec
from nekan.model.records import Submission
from nekan.model.sizes import unnamed_students
from tests.web.harness import Server, Teacher, Visitor, key, link, scratch_database

SECONDS = 10
SUBMISSION_BUDGET = 0.3
PREVIEW_BUDGET = 0.2


def cpu_seconds(server):
    stat = Path(f"/proc/{server.process.pid}/stat")
    if not stat.exists():
        return float("nan")
    return sum(map(int, stat.read_text().rpartition(")")[2].split()[11:13])) / 100


def timed(request, *arguments):
    start = time.perf_counter()
    assert request(*arguments).status == 200
    return time.perf_counter() - start


def p95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def watch(teacher, course, stop):
    while not stop.wait(3):
        teacher.get(course)


def rush(server, classroom):
    """Each student's wait, or nothing where they were given no receipt."""
    rng = random.Random(0)
    students = [(Visitor(server), seat, rng.uniform(0, SECONDS)) for seat in classroom.seats]
    answers = {seat: key(classroom, seat) | {"_name": "새봄"} for seat in classroom.seats}
    for visitor, seat, _ in students:
        visitor.get(link(seat))
    cpu, start = cpu_seconds(server), time.perf_counter() + 0.5

    def hand_in(visitor, seat, moment):
        time.sleep(max(0, start + moment - time.perf_counter()))
        try:
            page = visitor.post(link(seat), answers[seat])
        except OSError:
            return None
        return time.perf_counter() - start - moment if "접수 번호" in page.text else None

    with ThreadPoolExecutor(len(students)) as pool:
        waits = [pool.submit(hand_in, *student) for student in students]
    return [wait.result() for wait in waits], cpu_seconds(server) - cpu


def measure(home, options):
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folders, database = [scratch / "class"] if home == "folder" else [], ""
        for folder in folders:
            FolderStore(folder).save(issue(load_spec("basic"), unnamed_students(options.students)))
        if home == "postgresql":
            database = stack.enter_context(scratch_database(os.environ["NEKAN_TEST_DATABASE_URL"]))
        server = stack.enter_context(Server(scratch / "data", *folders, database=database))
        teacher = Teacher(server).join(server.invitation)
        roster = [f"{20001 + index} 새봄" for index in range(options.students)]
        # A new class is printed at once, and students who are added later are not.
        course = teacher.only_class() if folders else teacher.create(names=roster[0])
        teacher.finished(course)
        if not folders:
            teacher.post(f"{course}students/", {"names": "\n".join(roster)})
        teacher.post(f"{course}settings/", {"mode": "homework" if options.homework else "exam"})
        classroom = teacher.downloaded(course, scratch / "before").load()
        baseline = statistics.median(timed(Visitor(server).get, "/") for _ in range(30))
        if options.printing:
            teacher.post(f"{course}print/")
        stop = threading.Event()
        threading.Thread(target=watch, args=(teacher, course, stop)).start()
        try:
            waits, cpu = rush(server, classroom)
        finally:
            stop.set()
        records = teacher.downloaded(course, scratch / "after").records()
        kept = {r.who.id: r.answers for r in records if isinstance(r, Submission)}
        lost = sum(kept.get(seat.student.id) != key(classroom, seat) for seat in classroom.seats)
        times = [wait for wait in waits if wait is not None]
        errors = len(waits) - len(times)
        figures = [statistics.median(times), p95(times), max(times), cpu / len(waits), baseline]
        print(f"{home:<11}{errors:>7}{lost:>6}", *(f"{1000 * one:>8.1f}" for one in figures))
        teacher.finished(course)
        return not errors and not lost and p95(times) <= SUBMISSION_BUDGET


def measure_previews():
    print(f"\n{'preview (ms)':<22}{'median':>8}{'p95':>8}")
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch, "data")) as server:
        teacher = Teacher(server).join(server.invitation)
        first = timed(teacher.post, "/teacher/preview/", {"spec": "basic"})
        worst = 0
        for name in bundled_names():
            times = [timed(teacher.post, "/teacher/preview/", {"spec": name}) for _ in range(20)]
            print(f"{name:<22}{1000 * statistics.median(times):>8.1f}{1000 * p95(times):>8.1f}")
            worst = max(worst, p95(times))
        print(f"the first, which starts a helper process: {1000 * first:.0f}")
    return worst <= PREVIEW_BUDGET


def main():
    homes = ["sqlite", "folder", *(["postgresql"] * ("NEKAN_TEST_DATABASE_URL" in os.environ))]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--homework", action="store_true", help="show marks on submission")
    parser.add_argument("--printing", action="store_true", help="make the class's PDFs meanwhile")
    parser.add_argument("--only", choices=[*homes, "preview"])
    options = parser.parse_args()
    columns = ("median", "p95", "max", "cpu", "baseline")
    print(f"{'(ms)':<11}{'errors':>7}{'lost':>6}", *(f"{name:>8}" for name in columns))
    met = [measure(home, options) for home in homes if options.only in (None, home)]
    if options.only in (None, "preview"):
        met.append(measure_previews())
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
