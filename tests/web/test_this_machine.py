"""Teachers' pages stay on the server's own machine, unless it is given a public address."""

import json
import os
import socket
import subprocess
import sys

import pytest

from tests.web.harness import Visitor

LOCAL, CLASSROOM = "127.0.0.1:8000", "192.0.2.1:8000"

# Django takes one site for each process. No socket is opened: the peer's address is only a value.
REQUESTS = """
import json, sys
from nekan.web.site import Site
from nekan.web.startup import prepare

data, is_named, visitors = json.loads(sys.argv[1])
prepare(Site(data, "http://192.0.2.1:8000", "", is_named, "http://127.0.0.1:8000"))
from django.contrib.auth.models import User
from django.test import Client
from nekan.web.access.invitations import invite

teacher = User.objects.create_superuser("teacher")
seen = {}
for name, environ in visitors.items():
    stranger, known = Client(**environ), Client(**environ)
    known.force_login(teacher)
    replies = {
        "home": stranger.get("/"),
        "login": stranger.get("/teacher/login/"),
        "guess": stranger.post("/teacher/login/", {"username": "teacher", "password": "x"}),
        "join": stranger.get(invite()),
        "encoded": stranger.get("/%74eacher/login/"),
        "classes": known.get("/teacher/"),
        "invite": known.post("/teacher/invite/"),
    }
    seen[name] = {k: [r.status_code, r.text, list(r.cookies)] for k, r in replies.items()}
print(json.dumps(seen))
"""

OTHERS = {
    "phone": {"REMOTE_ADDR": "192.0.2.7", "HTTP_HOST": CLASSROOM},
    "forged": {"REMOTE_ADDR": "192.0.2.7", "HTTP_HOST": LOCAL, "HTTP_X_FORWARDED_FOR": "127.0.0.1"},
    "mapped": {"REMOTE_ADDR": "::ffff:192.0.2.7", "HTTP_HOST": "localhost:8000"},
    "tunnel": {"REMOTE_ADDR": "127.0.0.1", "HTTP_HOST": "tunnel.example"},
}
OWN = {
    "IPv4": {"REMOTE_ADDR": "127.0.0.1", "HTTP_HOST": LOCAL},
    "IPv6": {"REMOTE_ADDR": "::1", "HTTP_HOST": "[::1]:8000"},
    "both": {"REMOTE_ADDR": "::ffff:127.0.0.1", "HTTP_HOST": "localhost:8000"},
}


def replies(folder, is_named, visitors):
    command = [sys.executable, "-c", REQUESTS, json.dumps([str(folder), is_named, visitors])]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"DATABASE_URL": ""})
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def in_a_classroom(tmp_path_factory):
    return replies(tmp_path_factory.mktemp("data"), False, OTHERS | OWN)


@pytest.mark.parametrize("visitor", OTHERS)
def test_another_machine_gets_directions_and_no_form_or_cookie(in_a_classroom, visitor):
    pages = dict(in_a_classroom[visitor])
    assert pages.pop("home")[0] == 200
    for name, (status, text, cookies) in pages.items():
        assert (status, cookies) == (403, []), name
        assert "<form" not in text and f'href="http://{LOCAL}/' in text, name


@pytest.mark.parametrize("visitor", OWN)
def test_this_machine_gets_the_teachers_pages(in_a_classroom, visitor):
    pages = in_a_classroom[visitor]
    assert [pages[name][0] for name in ("login", "join", "classes")] == [200] * 3
    invitation = pages["invite"][1]
    assert f"http://{LOCAL}/join/" in invitation and "이 컴퓨터에서만" in invitation


def test_a_given_address_opens_them_to_other_machines(tmp_path):
    pages = replies(tmp_path, True, {"phone": OTHERS["phone"]})["phone"]
    assert [pages[name][0] for name in ("login", "join", "classes")] == [200] * 3
    invitation = pages["invite"][1]
    assert f"http://{CLASSROOM}/join/" in invitation and "이 컴퓨터에서만" not in invitation


def test_a_forwarding_header_does_not_shut_the_teacher_out(server):
    assert Visitor(server, {"X-Forwarded-For": "192.0.2.7"}).get("/teacher/login/").status == 200


def test_a_server_on_one_network_address_also_listens_on_loopback(monkeypatch):
    from nekan.web import listening

    # Loopback stands in for the network's address, so that the test opens no port to others.
    monkeypatch.setattr(listening, "is_loopback", lambda host: host == "127.0.0.1")
    try:
        socket.create_server(("127.0.0.2", 0)).close()
    except OSError:
        pytest.skip("this system has one loopback address")
    local, shared = listening.listeners_on("127.0.0.2", 0)
    with local, shared:
        assert local.getsockname() == ("127.0.0.1", shared.getsockname()[1])
