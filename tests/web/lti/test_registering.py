"""Registering an LMS, our keys, and the limits on what is fetched."""

import json
import re
import time
from contextlib import suppress
from datetime import timedelta

import pytest

from nekan.model.errors import InputError
from nekan.web.lti import addresses, fetching
from tests.web.harness import Teacher, Visitor
from tests.web.lti.lms import Lms, LmsCourse, user


@pytest.fixture
def other():
    with Lms() as running:
        yield running


def invitation(teacher):
    return teacher.post("/teacher/lms/", {"action": "invite"}).value("invitation")


def test_no_address_is_contacted_without_an_unused_link(teacher, server, other, django_here):
    from django.utils import timezone

    from nekan.web.models import RegistrationLink

    cancelled = invitation(teacher)
    teacher.post("/teacher/lms/", {"action": "cancel"})
    expired = invitation(teacher)
    RegistrationLink.objects.update(expires=timezone.now())
    for link in (cancelled, expired, "?invitation=guess", ""):
        reply = Visitor(server).get(other.registration(link))
        assert reply.status == 403 and other.address not in reply.headers["Content-Security-Policy"]
    assert not other.asked
    path = other.registration(invitation(teacher))
    assert Visitor(server).get(path).status == 200
    assert other.tool["initiate_login_uri"] == f"{server.address}/lti/login/"
    assert other.tool["redirect_uris"] == [f"{server.address}/lti/launch/"]
    assert Visitor(server).get(path).status == 403
    assert other.asked == ["/config", "/register"]


def test_an_lms_cannot_register_as_another_and_the_link_outlasts_a_failure(teacher, other, lms):
    path, honest = other.registration(invitation(teacher)), other.answer("/config", {}, {}, "")[1]
    for reply in (200, []), (500, {}), (200, honest | {"issuer": lms.address}):
        other.odd["/config"] = reply
        assert Visitor(teacher).get(path).status == 403
    assert "/register" not in other.asked
    assert "발급자(issuer)가 다릅니다" in teacher.get("/teacher/lms/").text
    other.odd.clear()
    assert Visitor(teacher).get(path).status == 200


def test_the_owner_types_an_lms_in_corrects_it_and_removes_it(teacher, server, other):
    form = {"name": "우리 Canvas", "issuer": other.address, "client_id": other.client_id}
    form |= {
        f"{n}_url": f"{other.address}/{p}"
        for n, p in [("login", "auth"), ("token", "token"), ("keys", "keys")]
    }
    for slip in (
        {"keys_url": "http://lms.example/keys"},
        {"sites": "https://a.example;script-src"},
    ):
        assert teacher.post("/teacher/lms/new/", form | slip).status == 400
    page = teacher.post("/teacher/lms/new/", form | {"deployments": "7"})
    assert teacher.post("/teacher/lms/new/", form).status == 400
    details = re.findall(r"/teacher/lms/\d+/", page.text)[-1]
    claims = LmsCourse(other, []).claims(user("1", role="Instructor"))
    assert "배포 ID입니다: 1" in other.launch(Visitor(server), claims).text
    teacher.post(details, form | {"deployments": "7\n1"})
    visit = other.launch(Visitor(server), claims)
    assert visit.status == 200

    colleague = Teacher(server).join(teacher.post("/teacher/invite/").value("invitation"), "lti1")
    for path, fields in (details, {"remove": "yes"}), ("/teacher/lms/", {"action": "invite"}):
        assert colleague.post(path, fields).status == 404
    teacher.post(details, {"remove": "yes"})
    assert Visitor(server).get(visit.path).status == 404


def test_a_key_is_made_once_and_an_old_one_is_published_for_an_hour(teacher, django_here):
    from django.db.models import F

    from nekan.web.models import ToolKey

    def published():
        return json.loads(Visitor(teacher).get("/lti/jwks/").body)["keys"]

    before = published()
    assert before == published() and before[0].keys() == {"kty", "n", "e", "kid", "alg", "use"}
    teacher.post("/teacher/lms/", {"action": "rotate"})
    new, *old = published()
    assert old == before and new not in old
    ToolKey.objects.update(created=F("created") - timedelta(minutes=61))
    assert published() == [new]


def test_a_reply_is_limited_in_time_and_size_and_never_redirects(other, monkeypatch):
    def drip(connection):
        with suppress(OSError):
            connection.write(b"HTTP/1.1 200 OK\r\nSlow: ")
            while True:
                connection.write(b"x")
                time.sleep(0.05)

    other.odd = {
        "/slow": drip,
        "/big": (200, "x" * 101),
        "/moved": (302, {}, {"Location": "/keys"}),
    }
    monkeypatch.setattr(fetching, "MOST_BYTES", 100)
    for path, words in ("/big", "넘습니다"), ("/moved", "HTTP 302"):
        with pytest.raises(InputError, match=words):
            fetching.fetch(other.address + path)
    monkeypatch.setattr(fetching, "SECONDS", 0.3)
    with pytest.raises(fetching.Unreachable, match="응답이 오지 않았습니다"):
        fetching.fetch(f"{other.address}/slow")
    assert "/keys" not in other.asked


@pytest.mark.parametrize(
    "url",
    [
        "http://lms.example/",
        "file:///keys",
        "javascript:alert(1)",
        "https://lms.example@other.example/",
        "https://lms.example/a b",
        "https://lms.example:99999",
        "http://127.0.0.1:1/",
        "https://localhost/",
    ],
)
def test_addresses_that_an_lms_may_not_name(url):
    with pytest.raises(InputError):
        addresses.named_by("https://lms.example/token", url)


def test_an_origin_is_written_as_a_browser_writes_it():
    assert addresses.origin_of("HTTPS://LMS.example:443/moodle?a=1") == "https://lms.example"
