"""A colleague who is let in may mark, and do nothing else."""

import io
import zipfile

import pytest

from nekan.classroom.verbs.review import grading_of
from nekan.model.records import Doubt, Problem
from tests.confirming.papers import jpeg
from tests.web.courses import MadeCourse, key_of
from tests.web.harness import Teacher, Visitor, link

FOR_MARKERS = {
    "course", "resign", "overview", "review", "student", "report", "files", "download",
    "responses", "undo", "scans", "confirm", "confirm-answers", "confirm-change", "picture", "names",
    "phone",
}  # fmt: skip


@pytest.fixture(scope="module")
def assistant(server, teacher):
    return Teacher(server).join(teacher.post("/teacher/invite/").value("invitation"), "assistant")


@pytest.fixture
def course(teacher, make_class, assistant):
    made = MadeCourse(teacher, make_class)
    teacher.post(f"{made.path}markers/", {"username": "assistant"})
    return made


def addresses(course, made):
    """Every page of a course and of a worksheet, by its name."""
    from django.urls import reverse

    from nekan.web.urls import CLASS_PAGES
    from nekan.web.views.course.urls import urlpatterns

    for pages, key in ((CLASS_PAGES, key_of(made.path)), (urlpatterns, course.row.key)):
        for page in pages:
            others = ["0"] * len(page.pattern.converters)
            yield page.name, reverse(page.name, args=[key, *others]) + "?id=20101"


def test_a_marker_is_refused_every_page_that_is_not_for_marking(course, assistant):
    made = course.add()
    secrets = [s for seat in made.seats for s in (seat.token, seat.passcode)]
    secrets += [course.link("20101"), course.cards()["20101"]["passcode"]]
    admitted = set()
    for name, address in addresses(course, made):
        page = assistant.get(address)
        assert not any(secret.encode() in page.body for secret in secrets), name
        if page.status != 403:
            admitted.add(name)
        else:
            assert assistant.post(address, {"confirm": "삭제"}).status == 403, name
    assert admitted == FOR_MARKERS
    for name in ("links.csv", "class.zip", "key.csv", "items.xlsx"):
        assert assistant.get(f"{made.path}files/{name}").status == 403
    assert not made.store.records()


def test_a_markers_marks_stay_after_they_are_taken_out(course, teacher, assistant, server):
    made = course.add()
    Visitor(server).post(link(made.seats[0]), {"1": "0.011"})
    address = f"{made.path}student/?id=20101"
    decision = {"item": assistant.get(address).value("item"), "points": "1"}
    assistant.post(address, decision)
    assert course.path in assistant.get("/teacher/").text
    teacher.post(f"{course.path}markers/remove/", {"username": "assistant"})
    assert assistant.post(address, decision | {"points": "0"}).status == 404
    assert assistant.get(course.path).status == 404
    assert grading_of(made.store).results[0].score == 1


def test_a_marker_cannot_copy_a_worksheet_or_move_one_in(course, assistant):
    from django.contrib.auth.models import User

    from nekan.web.storage.stores import create_course

    theirs = create_course(User.objects.get(username="assistant"), "조교의 수업")
    made, own = course.add(), course.make_class(course=theirs)
    assert (
        assistant.get(f"/teacher/course/{theirs.key}/copy/?from={key_of(made.path)}").status == 404
    )
    moved = assistant.post(f"{own.path}move/", {"to": course.row.key, "confirmed": "yes"})
    assert moved.status == 400


def test_an_invitation_lets_its_new_account_in_until_it_is_cancelled(course, teacher, server):
    assert teacher.post(f"{course.path}markers/", {"username": "nobody"}).status == 400
    used, unused = (teacher.post(f"{course.path}markers/invite/").value("invitation") for _ in "12")
    newcomer = Teacher(server).join(used, "newcomer")
    assert newcomer.get(course.path).status == 200
    teacher.post(f"{course.path}markers/invite/", {"cancel": "yes"})
    assert Visitor(server).get(unused.removeprefix(server.address)).status == 404
    newcomer.post(f"{course.path}markers/resign/")
    assert newcomer.get(course.path).status == 404


def test_a_marker_sees_no_picture_of_a_page_that_was_not_read(course, teacher, assistant):
    made = course.add()
    made.store.append([Problem("p", "a.jpg", Doubt("읽지 못함", picture=jpeg("passcode")))])
    for visitor in (teacher, assistant):
        page = visitor.get(f"{made.path}review/").text
        book = zipfile.ZipFile(io.BytesIO(visitor.get(f"{made.path}files/review.xlsx").body))
        assert "읽지 못함" in page
        assert ("data:image/jpeg" in page) == (visitor is teacher)
        assert any("media" in name for name in book.namelist()) == (visitor is teacher)
