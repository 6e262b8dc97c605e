"""A server with more browsers connected than it has room for."""

import http.client
import threading
from contextlib import ExitStack, closing

import pytest
from waitress import wasyncore

from nekan.web import listening
from nekan.web.connections import Door, Server

LIMIT = 12


def echo(environ, respond):
    body = environ["wsgi.input"].read()
    respond("200 OK", [("Content-Length", str(len(body)))])
    return [body]


@pytest.fixture
def server():
    listener = listening.bound(listening.LOOPBACK, 0)
    server = Server(echo, listener, connection_limit=LIMIT, channel_timeout=600, threads=1)
    yield server
    server.task_dispatcher.shutdown()
    wasyncore.close_all(server.sockets)


@pytest.fixture
def connect():
    with ExitStack() as stack:

        def connected(listener):
            connection = http.client.HTTPConnection(*listener.socket.getsockname(), timeout=60)
            connection.connect()
            return stack.enter_context(closing(connection))

        yield connected


@pytest.mark.parametrize("by_door", [False, True])
def test_all_who_wait_get_in_at_once_up_to_the_limit(server, connect, by_door):
    listener = Door(server, listening.bound(listening.LOOPBACK, 0)) if by_door else server
    for _ in range(2 * LIMIT):
        connect(listener)
    wasyncore.loop(timeout=10, map=server.sockets, count=1)
    assert len(server.sockets) == LIMIT


def test_idle_connections_make_room_but_a_slow_submission_is_not_cut(server, connect):
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    slow = connect(server)
    slow.request("POST", "/", b"0.", {"Content-Length": "4"})
    for _ in range(LIMIT + 2):
        browser = connect(server)
        browser.request("POST", "/", b"hello")
        assert browser.getresponse().read() == b"hello"
    slow.send(b"75")
    assert slow.getresponse().read() == b"0.75"
    server.trigger.pull_trigger(lambda: wasyncore.close_all(server.sockets))
    thread.join()
