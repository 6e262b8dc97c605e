"""Rules for every request: who gets teachers' pages, size limits, security headers, and logs."""

import logging
import re
from collections.abc import Callable, Sequence

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from nekan.web.site import (
    MOST_FORM_BYTES,
    MOST_PHOTO_BYTES,
    MOST_UPLOAD_BYTES,
    is_loopback,
    this_site,
)

_FOR_TEACHERS = ("/teacher/", "/join/")
_SECRET_PATH = re.compile(r"(/(?:s|c|join|photos|lti/visit|lms/link)/)[\w-]+")
_MOST_BYTES = {"teacher": MOST_UPLOAD_BYTES, "photos": MOST_PHOTO_BYTES}

_View = Callable[[HttpRequest], HttpResponse]


def content_policy(framers: Sequence[str] = (), forms_to: Sequence[str] = ()) -> str:
    """Both hold origins: those that may frame the page, and others that its forms may be sent to."""
    targets, ancestors = " ".join(["'self'", *forms_to]), " ".join(framers) or "'none'"
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
        f"img-src 'self' data:; form-action {targets}; base-uri 'none'; frame-ancestors {ancestors}"
    )


def guard(get_response: _View) -> _View:
    from nekan.web.views.errors import teachers_elsewhere, too_large

    policy = content_policy()

    def respond(request: HttpRequest) -> HttpResponse:
        # Django checks ALLOWED_HOSTS, its defence against DNS rebinding, only in this call.
        host = request.get_host()
        site = this_site()
        # A phone's connection may also outlast the switch.
        if site.has_switch and not (_is_local(request) or site.is_shared):
            raise DisallowedHost(host)
        most = _MOST_BYTES.get(request.path[1:].partition("/")[0], MOST_FORM_BYTES)
        length = request.headers.get("Content-Length", "")
        is_large = length.isdecimal() and int(length) > most
        if request.path_info.startswith(_FOR_TEACHERS) and not admits_teachers(request):
            response = teachers_elsewhere(request)
        elif is_large:
            response = too_large(request, most)
        else:
            response = get_response(request)
        response.setdefault("Content-Security-Policy", policy)
        response.setdefault("Cache-Control", "no-store")
        response["X-Robots-Tag"] = "noindex"
        return response

    return respond


def admits_teachers(request: HttpRequest) -> bool:
    return this_site().is_named or _is_local(request)


def _is_local(request: HttpRequest) -> bool:
    """Whether a browser on this machine sent it.

    The peer's address comes from the socket, so no header changes it. The host is checked as
    well because a tunnel or proxy on this machine connects from loopback for other people.
    """
    host, _ = split_domain_port(request.get_host())
    return is_loopback(request.META["REMOTE_ADDR"]) and is_loopback(host.strip("[]"))


class DiscreetFormatter(logging.Formatter):
    """Leaves the secret out of students' links and one-time links."""

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_PATH.sub(r"\1…", super().format(record))
