"""Accounts, and who may open a teacher's addresses."""

import logging
import re

import pytest

from tests.web.harness import PASSWORD, Teacher, Visitor, link

_ARGUMENTS = {
    "files/<name>": "files/key.csv",
    "made/<name>/<int:index>": "made/print/0",
    "pictures/<slug:id>": "pictures/A",
}


@pytest.fixture(scope="module")
def colleague(server, teacher):
    return Teacher(server).join(teacher.post("/teacher/invite/").value("invitation"), "colleague")


def addresses(made):
    from nekan.web.urls import CLASS_PAGES

    routes = [str(page.pattern) for page in CLASS_PAGES]
    return [f"{made.path}{_ARGUMENTS.get(route, route)}?id=20301" for route in routes]


def test_every_class_address_is_closed_to_students_and_other_teachers(
    made, server, teacher, colleague
):
    made.store.add_pictures({"A": b"picture"})
    student = Visitor(server)
    student.get(link(made.seats[0]))
    form = {"confirm": "삭제", "released": "yes", "names": "9 새봄", "mode": "homework"}
    for address in addresses(made):
        for reply in (student.get(address), student.post(address, form)):
            assert reply.path.startswith("/teacher/login/"), address
        assert (colleague.get(address).status, colleague.post(address, form).status) == (404, 404)
        assert teacher.get(address, follow=False).status in (200, 302, 405), address
        assert teacher.post(address, form, csrf=False).status == 403, address
    assert not made.store.records() and len(made.seats) == 3
    assert made.path not in colleague.get("/teacher/").text


def test_every_other_teacher_address_needs_an_account(server, django_here):
    from nekan.web.urls import urlpatterns

    routes = {str(page.pattern) for page in urlpatterns}
    private = {route for route in routes if route.startswith("teacher/") and "<" not in route}
    assert len(private) > 5
    for route in private - {"teacher/login/", "teacher/logout/"}:
        for reply in (Visitor(server).get(f"/{route}"), Visitor(server).post(f"/{route}")):
            assert reply.path.startswith("/teacher/login/"), route


def test_a_link_makes_one_account_and_only_the_first_account_invites(server, teacher, colleague):
    form = {"username": "intruder", "password1": PASSWORD, "password2": PASSWORD}
    assert Visitor(server).post(server.invitation, form).status == 404
    assert colleague.post("/teacher/invite/").status == 404


def test_a_weak_password_is_refused_in_korean_and_the_link_still_works(server, teacher):
    path = re.search("/join/.*", teacher.post("/teacher/invite/").value("invitation"))[0]
    weak = {"username": "third", "password1": "12345678", "password2": "12345678"}
    assert "비밀번호가 전부 숫자" in Visitor(server).post(path, weak).text
    assert Visitor(server).get(path).status == 200


def test_guessing_a_password_is_throttled_but_the_teachers_own_browser_gets_in(
    server, colleague, fresh_guesses
):
    guesser = Visitor(server)
    wrong, good = ({"username": "colleague", "password": word} for word in ("", PASSWORD))
    assert [guesser.post("/teacher/login/", wrong).status for _ in range(6)] == [400] * 5 + [429]
    assert guesser.post("/teacher/login/", good).status == 429
    colleague.post("/teacher/logout/")
    assert colleague.get("/teacher/").path.startswith("/teacher/login/")
    reply = colleague.post("/teacher/login/?next=//elsewhere.invalid/", good, follow=False)
    assert reply.headers["Location"] == "/teacher/"


@pytest.mark.parametrize(
    ("path", "typed", "kept", "wrong"),
    [
        ("/", {"code": "BBBB-BBBB", "student": "20301"}, ["code", "student"], "code"),
        ("/teacher/login/", {"username": "teacher", "password": "틀림"}, ["username"], "password"),
    ],
)
def test_an_error_stands_beside_its_field_and_keeps_what_was_typed(
    server, teacher, fresh_guesses, path, typed, kept, wrong
):
    page = Visitor(server).post(path, typed)
    assert [page.value(name) for name in kept] == [typed[name] for name in kept]
    assert re.search(rf'id="{wrong}_error"[^<]*맞지 않습니다', page.text)
    assert "틀림" not in page.text


def test_private_links_stay_out_of_logs(django_here):
    from nekan.web.access.middleware import DiscreetFormatter

    record = logging.makeLogRecord({"msg": "Error: %s %s", "args": ("/s/BCD23/", "/join/a-b_C/")})
    assert DiscreetFormatter().format(record) == "Error: /s/…/ /join/…/"
