"""Every request that we make of an LMS: limited in time and size, and never redirected."""

import socket
import threading
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

import msgspec

from nekan.model.errors import InputError
from nekan.web.lti.addresses import origin_of

SECONDS = 10
MOST_BYTES = 5 * 2**20

_T = TypeVar("_T")


class Unreachable(InputError):
    """The LMS is down or will not deal with us, so the next request would fare no better."""


class Refused(InputError):
    """The LMS turned down this one request, with the HTTP status in `values`."""


class Reply(NamedTuple):
    body: bytes
    links: str

    def read_as(self, shape: type[_T]) -> _T:
        try:
            return msgspec.json.decode(self.body, type=shape)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            raise InputError(f"LMS의 응답을 읽을 수 없습니다 ({str(error)[:120]}).") from None


def fetch(url: str, headers: Mapping[str, str] = {}, body: bytes | None = None) -> Reply:
    """A GET, or with a `body` a POST."""
    origin, parts = origin_of(url), urlsplit(url)
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    target = parts._replace(scheme="", netloc="", fragment="", path=parts.path or "/").geturl()
    sent = {"Accept": "application/json", "User-Agent": "nekan", **headers}
    end = time.monotonic() + SECONDS
    try:
        with closing(kind(parts.netloc, timeout=SECONDS)) as connection:
            connection.connect()
            # A socket's timeout starts afresh with each byte, so it cannot stop a reply that drips.
            timer = threading.Timer(end - time.monotonic(), _cut, [connection.sock])
            timer.daemon = True
            timer.start()
            try:
                connection.request("GET" if body is None else "POST", target, body, sent)
                response = connection.getresponse()
                data = response.read(MOST_BYTES + 1)
            finally:
                timer.cancel()
    except (OSError, HTTPException, ValueError) as error:
        if time.monotonic() < end:
            raise Unreachable(f"{origin}에 연결하지 못했습니다 ({type(error).__name__}).") from None
    if time.monotonic() >= end:
        raise Unreachable(f"{origin}에서 {SECONDS}초 안에 응답이 오지 않았습니다.")
    if response.status in (429, 502, 503, 504):
        raise Unreachable(f"LMS가 지금은 요청을 받지 않습니다 (HTTP {response.status}).")
    if not 200 <= response.status < 300:
        cause = f"LMS가 요청을 거절했습니다 (HTTP {response.status})."
        raise Refused(cause, values={"status": response.status})
    if len(data) > MOST_BYTES:
        raise InputError(f"LMS의 응답이 {MOST_BYTES >> 20}MB를 넘습니다.")
    return Reply(data, ", ".join(response.headers.get_all("Link", ())))


def _cut(connected: socket.socket) -> None:
    with suppress(OSError):
        connected.shutdown(socket.SHUT_RDWR)
