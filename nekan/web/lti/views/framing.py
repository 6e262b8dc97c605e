"""What the pages under `/lti/` share: who may frame them, and how they refuse."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from nekan.model.errors import InputError
from nekan.model.notices import advised
from nekan.web.access.middleware import content_policy
from nekan.web.advice import ADVICE
from nekan.web.lti import keys
from nekan.web.models import Platform

_View = Callable[..., HttpResponse]
NOT_INSTALLED = 'LMS와 연결하는 데 필요한 패키지가 없습니다. pip install "nekan[lti]"로 설치한 뒤 네 칸을 다시 켜세요.'
AGAIN = "LMS 화면을 새로 고침하거나, LMS에서 활동을 다시 여세요."


def from_lms(*methods: str) -> Callable[[_View], _View]:
    """No cookie lets anyone in here, so there is none for another site to ride on with a form.

    Until the view has said `framed_by` which, any registered LMS may frame the page.
    """

    def decorate(view: _View) -> _View:
        @csrf_exempt
        @xframe_options_exempt
        @require_http_methods(list(methods))
        @wraps(view)
        def served(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if not keys.is_installed():
                return message(request, 503, "LMS에서 열 수 없습니다", NOT_INSTALLED)
            try:
                response = view(request, **arguments)
            except InputError as error:
                advice = advised(error, ADVICE) if error.fix else f"{error.cause}\n{AGAIN}"
                response = message(request, 403, "열 수 없습니다", advice)
            if "Content-Security-Policy" not in response:
                sites = {site for one in Platform.objects.all() for site in one.sites}
                response["Content-Security-Policy"] = content_policy(sorted(sites))
            # The LMS may have opened this window, and be waiting to hear from it.
            response["Cross-Origin-Opener-Policy"] = "unsafe-none"
            return response

        return served

    return decorate


def framed_by(
    platform: Platform, response: HttpResponse, forms_to: Sequence[str] = ()
) -> HttpResponse:
    response.setdefault("Content-Security-Policy", content_policy(platform.sites, forms_to))
    return response


def message(
    request: HttpRequest, status: int, title: str, advice: str, **more: object
) -> HttpResponse:
    """`more` may hold a `button` (words, address, target), and a `then` for `lti.js`."""
    context = {"title": title, "advice": advice, "button": None, "then": ""} | more
    return render(request, "lti/message.html", context, status=status)
