"""Which launches are believed, and what each may reach."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.web.courses import key_of
from tests.web.harness import Teacher, Visitor
from tests.web.lti.lms import CORE, ROLE, Lms, LmsCourse, launched, signed, user
from tests.web.lti.tied import EUNSOL, HANEUL, RIGHT, SPEC, Tied


def framers(reply):
    return reply.headers["Content-Security-Policy"].partition("frame-ancestors ")[2]


def test_a_launch_opens_the_students_own_sheet_and_gives_no_other_way_in(tied, made, lms, server):
    student = Visitor(server)
    page = lms.launch(student, tied.course.claims(EUNSOL, tied.link))
    assert page.status == 200 and "20302 고은솔" in page.text
    assert not any(word in page.text for seat in made.seats for word in (seat.token, seat.passcode))
    assert "/c/" not in page.text
    assert framers(page) == lms.address and "X-Frame-Options" not in page.headers
    for path in (made.path, f"{tied.path}lms/", "/teacher/lms/"):
        assert student.get(path).path.startswith("/teacher/login/")
        assert framers(tied.teacher.get(path)) == "'none'"
    assert tied.teacher.post(page.path.replace("/lti/visit/", "/teacher/lms/link/")).status == 404
    tied.submit(EUNSOL, RIGHT)
    assert [record.who.id for record in made.store.records()] == ["20302"]


def test_what_is_wrong_with_a_launch_refuses_it(tied, lms, server):
    good = tied.course.claims(HANEUL, tied.link)
    for change in (
        {"iss": "https://other.example"},
        {"iss": lms.address[:-1]},
        {"aud": "another-tool"},
        {"aud": [lms.client_id, "another-tool"]},
        {"azp": "another-tool"},
        {"exp": int(time.time()) - 30},
        {"exp": None},
        {"nonce": "another"},
        {"sub": ""},
        {f"{CORE}deployment_id": "2"},
        {f"{CORE}version": "1.1"},
        {f"{CORE}message_type": "Other"},
        {f"{CORE}context": None},
        {f"{CORE}resource_link": None},
        {f"{CORE}roles": "Learner"},
    ):
        assert lms.launch(Visitor(server), good | change).status == 403, change
    for sign in (
        lambda claims: signed(claims, "second", kid="first"),
        lambda claims: signed(claims, alg="none").rpartition(".")[0] + ".",
        lambda claims: signed(claims, alg="HS256"),
        lambda claims: "",
    ):
        assert "서명" in lms.launch(Visitor(server), good, sign).text
    visitor = Visitor(server)
    assert launched(visitor, lms.form(visitor, good) | {"state": "made-up"}).status == 403
    assert visitor.get("/lti/login/?iss=https://other.example&login_hint=1").status == 403
    shared = {"aud": [lms.client_id, "another-tool"], "azp": lms.client_id, "name": "\0\ud800"}
    assert lms.launch(visitor, good | shared).status == 200


def test_a_nonce_is_used_once_even_at_the_same_moment(tied, lms, server):
    visitor = Visitor(server)
    form = lms.form(visitor, tied.course.claims(HANEUL, tied.link))
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda _: launched(visitor, form).status, range(4))
    assert sorted(replies) == [200, 403, 403, 403]


def test_without_the_logins_cookie_it_matters_who_posted_the_launch(tied, lms, server):
    def posted_from(origin):
        form = lms.form(Visitor(server), tied.course.claims(HANEUL, tied.link))
        return launched(Visitor(server, {"Origin": origin}), form)

    assert 'id="answers"' in posted_from(lms.address).text
    assert posted_from("https://other.example").status == 403
    asking = posted_from("null").text
    assert "20301 하늘 강 님으로" in asking and 'target="_blank">열기' in asking


def test_the_lms_may_change_its_key(teacher):
    with Lms() as lms:
        claims = LmsCourse(lms.register(teacher), []).claims(user("1", role="Instructor"))
        for lms.key in ("first", "first", "second"):
            assert lms.launch(Visitor(teacher), claims).status == 200
        assert lms.asked.count("/keys") == 2


@pytest.mark.parametrize(
    "roles",
    [
        [f"{ROLE}Learner"],
        [f"{ROLE}Learner", f"{ROLE}Instructor"],
        ["http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"],
        [f"{ROLE}Mentor"],
    ],
)
def test_only_the_courses_teacher_picks_even_if_the_account_is_linked(tied, lms, server, roles):
    claims = tied.course.claims(tied.instructor) | {f"{CORE}roles": roles}
    page = lms.launch(Visitor(server), claims)
    assert page.status == 403
    form = {"worksheet": key_of(tied.worksheet)}
    assert Visitor(server).post(page.path, form, csrf=False).status == 403


def test_one_course_never_reaches_anothers(tied, lms, teacher, make_class, server):
    other = Tied(lms, teacher, make_class(SPEC).path)
    # As when a course is copied in the LMS, with its links.
    other.course.columns["copy"] = tied.course.columns[tied.link]
    assert lms.launch(Visitor(server), other.course.claims(HANEUL, "copy")).status == 404
    picker = lms.launch(Visitor(server), other.course.claims(other.instructor, "copy"))
    assert key_of(tied.worksheet) not in picker.text
    for path, status in (tied.worksheet, 400), (other.worksheet, 303):
        form = {"worksheet": key_of(path)}
        assert Visitor(server).post(picker.path, form, csrf=False).status == status
    assert lms.launch(Visitor(server), other.course.claims(HANEUL, "copy")).status == 200

    third = lms.launch(Visitor(server), LmsCourse(lms, []).claims(tied.instructor))
    assert Visitor(server).post(third.path, {"course": key_of(tied.path)}, csrf=False).status == 400


def test_another_teacher_of_the_lms_course_gets_nothing_of_ours(tied, lms, teacher, server):
    colleague = Teacher(server).join(teacher.post("/teacher/invite/").value("invitation"), "lti2")
    visit = lms.launch(Visitor(server), tied.course.claims(user("c", role="Instructor"))).path
    assert "계정을 연결하세요" in Visitor(server).get(visit).text
    colleague.post(visit.replace("/lti/visit/", "/teacher/lms/link/"))
    assert (
        "다른 네 칸 계정" in teacher.post(visit.replace("/lti/visit/", "/teacher/lms/link/")).text
    )
    form = {"worksheet": key_of(tied.worksheet)}
    assert Visitor(server).post(visit, form, csrf=False).status == 403
    assert colleague.get(f"{tied.path}lms/").status == 404
    teacher.post(f"{tied.path}markers/", {"username": "lti2"})
    assert colleague.post(f"{tied.path}lms/change/", {"action": "untie"}).status == 403


def test_a_visit_ends_when_idle_or_when_its_worksheet_leaves_the_course(tied, made, make_class):
    from django.utils import timezone

    from nekan.web.models import Visit, Worksheet

    idle, moved = tied.open(HANEUL).path, tied.open(EUNSOL).path
    Visit.objects.filter(sub=HANEUL["sub"]).update(expires=timezone.now())
    assert [Visitor(tied.teacher).get(path).status for path in (idle, moved)] == [404, 200]
    elsewhere = Worksheet.objects.get(key=key_of(make_class(SPEC).path)).course
    tied.teacher.post(f"{made.path}move/", {"to": elsewhere.key, "confirmed": "yes"})
    assert Visitor(tied.teacher).get(moved).status == 404
