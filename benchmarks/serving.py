"""A class hands in at once, on loopback: `python -m benchmarks.serving [--students 100 1000]`.

Students arrive at random, 100 a second, half by the worksheet's link and half by their course's.
Each does what the page's script does: saves a draft, submits, and opens the receipt or the marks.
That is timed from when it was due to begin until the page has arrived. A quarter of the answers
are wrong. The course has five sections and three other worksheets, one of them handed in on paper,
and its teacher watches the class.

`cpu` is the server's processor time for one student, with the teacher's share. The baseline is the
front page, which reads no class. Set NEKAN_TEST_DATABASE_URL to include PostgreSQL. It exits with
1 if a budget is missed.
"""

import argparse
import csv
import io
import json
import os
import random
import re
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psutil
from msgspec.structs import replace

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import issue
from nekan.generator.spec.bundled import bundled_names
from nekan.generator.spec.loading import load_spec
from nekan.model.classes import Student
from nekan.model.records import Submission
from nekan.model.variants import CIRCLED
from tests.web.harness import Server, Teacher, Visitor, key, link, scratch_database

EACH_SECOND = 100
SECTIONS = 5
OTHER_WORKSHEETS = ("chapter-2-matrix", "chapter-3-rates", "basic")
SUBMISSION_BUDGET = 0.3
PREVIEW_BUDGET = 0.2


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def settle(server):
    """Wait until the server has done what it does ahead of a class."""
    before = -1
    while (now := cpu_seconds(server)) > before + 0.02:
        before = now
        time.sleep(0.5)


def timed(request, *arguments):
    start = time.perf_counter()
    assert request(*arguments).status == 200
    return time.perf_counter() - start


def p95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def watch(teacher, path, stop):
    """As the class's page asks, three seconds after each answer."""
    watcher = Visitor(teacher, {"X-Nekan-Seen": ""})
    watcher.cookies = teacher.cookies
    while not stop.wait(3):
        if version := re.search(rb'data-version="(\w+)"', watcher.get(path).body):
            watcher.headers["X-Nekan-Seen"] = version[1].decode()


def answers_of(classroom, seat, rng):
    answers = key(classroom, seat)
    for number, _, part in classroom.sheet_of(seat).numbered():
        if rng.random() < 0.25 and part.form == "number":
            answers[number] = f"0.{rng.randrange(100, 1000)}"
        elif rng.random() < 0.25 and part.form == "choice":
            answers[number] = rng.choice(CIRCLED[: len(part.options)])
    return answers


def rush(server, papers, expected, keeps_alive):
    """Each student's wait, or nothing where their page lacked the `expected` words."""
    rng = random.Random(0)
    students = [(Visitor(server, keeps_alive=keeps_alive), *paper) for paper in papers]
    for visitor, path, _ in students:
        visitor.get(path)
    cpu, start = cpu_seconds(server), time.perf_counter() + 0.5

    def hand_in(moment, visitor, path, answers):
        edited = json.dumps(dict.fromkeys(answers, int(time.time() * 1000)))
        time.sleep(max(0, start + moment - time.perf_counter()))
        try:
            visitor.post(path, answers | {"_action": "autosave", "_edited": edited})
            visitor.post(path, answers | {"_action": "confirm", "_edited": "{}"})
            page = visitor.get(path).body
        except OSError:
            return None
        is_shown = all(word.encode() in page for word in expected)
        return time.perf_counter() - start - moment if is_shown else None

    seconds = len(students) / EACH_SECOND
    with ThreadPoolExecutor(len(students)) as pool:
        waits = [pool.submit(hand_in, rng.uniform(0, seconds), *one) for one in students]
    return [wait.result() for wait in waits], cpu_seconds(server) - cpu


def roster_of(size):
    return [
        Student(f"{20001 + n}", "새봄", division=f"{n % SECTIONS + 1}분반") for n in range(size)
    ]


def pasted(students):
    return "학번\t이름\t분반\n" + "\n".join(f"{s.id}\t{s.name}\t{s.division}" for s in students)


def set_up(teacher, path, students, scratch):
    """Fill the course of the worksheet at `path`. Gives each student's course link, by id."""
    course = re.search(r"/teacher/course/\w+/", teacher.finished(path).text)[0]
    others = [teacher.post(f"{course}new/", {"spec": name}).path for name in OTHER_WORKSHEETS]
    for other in others:
        teacher.finished(other)
    # A new worksheet is printed at once, and students who are added later are not.
    teacher.post(f"{course}roster/", {"names": pasted(students)})
    teacher.finished(path)
    on_paper = teacher.downloaded(others[-1], scratch / "paper").load()
    rows = [{"학번": seat.student.id} | key(on_paper, seat) for seat in on_paper.seats]
    table = csv.DictWriter(text := io.StringIO(), list(rows[0]))
    table.writeheader()
    table.writerows(rows)
    teacher.post(f"{others[-1]}responses/", files=[("files", "답.csv", text.getvalue().encode())])
    cards = teacher.get(f"{course}links.csv").body.decode("utf-8-sig").splitlines()
    return {row["student"]: re.search("/c/.*", row["url"])[0] for row in csv.DictReader(cards)}


def measure(home, size, options):
    students = roster_of(size)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folders, database = [scratch / "class"] if home == "folder" else [], ""
        for folder in folders:
            # A folder's files are written again for added students, and PDFs would take minutes.
            first = issue(load_spec(options.spec), students[:1])
            FolderStore(folder).save(replace(first, formats=("html",)))
        if home == "postgresql":
            database = stack.enter_context(scratch_database(os.environ["NEKAN_TEST_DATABASE_URL"]))
        server = stack.enter_context(Server(scratch / "data", *folders, database=database))
        teacher = Teacher(server).join(server.invitation)
        if not folders:
            teacher.create(spec=options.spec, names=pasted(students[:1]))
        path = teacher.only_class()
        links = set_up(teacher, path, students, scratch)
        teacher.post(f"{path}settings/", {"mode": options.mode})
        classroom, rng = teacher.downloaded(path, scratch / "before").load(), random.Random(0)
        assert len(classroom.seats) == size
        typed = {seat.student.id: answers_of(classroom, seat, rng) for seat in classroom.seats}
        papers = [
            (link(seat) if at % 2 else f"{links[id]}sheet/{path.split('/')[3]}/", typed[id])
            for at, (id, seat) in enumerate(classroom.seat_by_id.items())
        ]
        settle(server)
        baseline = statistics.median(timed(Visitor(server).get, "/") for _ in range(30))
        if options.printing:
            teacher.post(f"{path}print/")
        stop = threading.Event()
        threading.Thread(target=watch, args=(teacher, path, stop)).start()
        try:
            expected = ["접수 번호", "내 답"] if options.mode == "homework" else ["접수 번호"]
            waits, cpu = rush(server, papers, expected, options.keep_alive)
        finally:
            stop.set()
        records = teacher.downloaded(path, scratch / "after").records()
        kept = [(r.who.id, r.answers) for r in records if isinstance(r, Submission)]
        lost = sum(paper not in kept for paper in typed.items())
        doubled = len(kept) - len(dict(kept))
        times = [wait for wait in waits if wait is not None]
        errors = len(waits) - len(times)
        figures = [statistics.median(times), p95(times), max(times), cpu / size, baseline]
        counts = (f"{count:>8}" for count in (size, errors, lost, doubled))
        print(f"{home:<11}", *counts, *(f"{1000 * one:>8.1f}" for one in figures), flush=True)
        teacher.finished(path)
        return not (errors or lost or doubled) and p95(times) <= SUBMISSION_BUDGET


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
    parser.add_argument("--students", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--mode", choices=["homework", "exam"], default="homework")
    parser.add_argument("--spec", choices=bundled_names(), default="basic")
    parser.add_argument("--printing", action="store_true", help="make the class's PDFs meanwhile")
    parser.add_argument("--keep-alive", action="store_true", help="one connection a student")
    parser.add_argument("--only", choices=[*homes, "preview"])
    options = parser.parse_args()
    columns = ("students", "errors", "lost", "doubled", "median", "p95", "max", "cpu", "baseline")
    print(f"{'(ms)':<11}", *(f"{name:>8}" for name in columns))
    chosen = [home for home in homes if options.only in (None, home)]
    met = [measure(home, size, options) for home in chosen for size in options.students]
    if options.only in (None, "preview"):
        met.append(measure_previews())
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
