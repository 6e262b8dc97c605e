"""The pages of a course with ten worksheets, on loopback. `benchmarks.term pages` runs this.

Each page is opened several times, and a student submits before each, so that nothing is answered
from a cache that a real course would have outdated. The baseline is the front page.
"""

import re
import statistics
import time
from datetime import UTC, datetime

from benchmarks.serving import cpu_seconds, timed
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.verbs.deliver import release, submit
from nekan.web.site import Site
from nekan.web.startup import prepare
from tests.web.harness import Server, Teacher, Visitor, key, until

BUDGET = 0.3
ROUNDS = 5
TERM_PAGES = ("", "concepts/", "mistakes/", "rules/", "files/")
COURSE_PAGES = ("", "roster/", "new/", "settings/", "cards/", "links.csv")
WORKSHEET_PAGES = ("", "review/", "files/", "settings/", "cards/", "release/")


def stored_course(folders):
    """The last worksheet is still open. The others are released."""
    from django.contrib.auth.models import User

    from nekan.web.storage.roster import roster_of
    from nekan.web.storage.stores import create_course, create_worksheet, store_of

    course, stores = create_course(User.objects.get(), "기계학습"), []
    for folder in folders:
        source = FolderStore(folder)
        stores.append(store_of(create_worksheet(course, source.load(), folder.name).key))
        stores[-1].append(source.records())
        release(stores[-1], folder != folders[-1])
    roster_of(course)
    return course, stores


def addresses(course, stores, teacher, student):
    """(name, visitor, address) of each page."""
    member = course.member_set.first()
    home, own, who = (
        f"/teacher/course/{course.key}/",
        f"/c/{member.token}/",
        f"?id={member.student_id}",
    )
    sheet = f"/teacher/class/{stores[-1].key}/"
    yield "baseline: /", student, "/"
    yield "/teacher/", teacher, "/teacher/"
    for page in (*(f"term/{one}" for one in TERM_PAGES), f"term/student/{who}"):
        yield f"course/{page}", teacher, home + page
    for page in (*COURSE_PAGES, f"roster/student/{who}"):
        yield f"course/{page}", teacher, home + page
    yield "course/copy/", teacher, f"{home}copy/?from={stores[0].key}"
    yield "released worksheet/", teacher, f"/teacher/class/{stores[1].key}/"
    for page in (*WORKSHEET_PAGES, f"student/{who}", f"absence/{who}"):
        yield f"worksheet/{page}", teacher, sheet + page
    yield "student: course", student, own
    yield "student: marks", student, f"{own}sheet/{stores[1].key}/"
    yield "student: open worksheet", student, f"{own}sheet/{stores[-1].key}/"
    for address in re.findall(rf"{own}practice/\w+/", student.get(own).text)[:1]:
        yield "student: practice", student, address


def is_idle(server):
    before = cpu_seconds(server)
    time.sleep(1)
    return not cpu_seconds(server) - before > 0.01


def time_pages(folders, scratch):
    """Whether every page's median was within the budget."""
    with Server(scratch / "data") as server:
        cookies = Teacher(server).join(server.invitation).cookies
        prepare(Site(str(server.data), server.address))
        course, stores = stored_course(folders)
    room, medians = stores[-1].load(), []
    seats = iter(room.seats[1:] * 100)
    with Server(scratch / "data") as server:
        until(lambda: is_idle(server))
        print(
            f"Starting the server and marking the course took {cpu_seconds(server):.1f} s of CPU."
        )
        teacher, student = Teacher(server), Visitor(server)
        teacher.cookies = cookies
        print(f"{'ms':<42}{'first':>7}{'median':>8}{'CPU':>6}")
        for name, visitor, address in addresses(course, stores, teacher, student):
            times, used = [], []
            for _ in range(ROUNDS):
                seat = next(seats)
                submit(stores[-1], seat, key(room, seat), datetime.now(UTC), by_teacher=True)
                before = cpu_seconds(server)
                times.append(timed(visitor.get, address))
                used.append(cpu_seconds(server) - before)
            medians.append(statistics.median(times))
            cpu = statistics.median(used)
            print(f"{name:<42}{1000 * times[0]:>7.0f}{1000 * medians[-1]:>8.0f}{1000 * cpu:>6.0f}")
    return max(medians) <= BUDGET
