"""What holds for every request: the content security policy, size limits, and discreet logs."""

import logging
import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from nekan.web.site import MOST_FORM_BYTES, MOST_UPLOAD_BYTES

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "img-src 'self' data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_SECRET_PATH = re.compile(r"(/(?:s|join)/)[\w-]+")

_View = Callable[[HttpRequest], HttpResponse]


def guard(get_response: _View) -> _View:
    from nekan.web.views.errors import too_large

    def respond(request: HttpRequest) -> HttpResponse:
        # Only this call refuses a host that is not ours, as after DNS rebinding.
        request.get_host()
        most = MOST_UPLOAD_BYTES if request.path.startswith("/teacher/") else MOST_FORM_BYTES
        length = request.headers.get("Content-Length", "")
        is_large = length.isdecimal() and int(length) > most
        response = too_large(request, most) if is_large else get_response(request)
        response.setdefault("Content-Security-Policy", _POLICY)
        response.setdefault("Cache-Control", "no-store")
        response["X-Robots-Tag"] = "noindex"
        return response

    return respond


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_PATH.sub(r"\1…", super().format(record))
