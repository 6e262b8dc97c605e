"""A teacher's form that is sent after their login has ended, or has been renewed in another tab.

The reply holds all that was sent in hidden fields, and sends it again with the login. Nothing is
stored. Only a form from one of our own pages is held, so another site cannot get one confirmed.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import resolve, reverse
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from nekan.web.forms.fields import carried, uploads_in
from nekan.web.site import this_site

_View = Callable[..., HttpResponseBase]
_NOT_HELD = ("csrfmiddlewaretoken", "username", "_login")


def resendable(view: _View) -> _View:
    """The CSRF check moves inside this decorator, so that a form which fails it can be held too."""

    @csrf_protect
    def after_login(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        if request.user.is_authenticated or not _is_our_form(request):
            return view(request, **arguments)
        if "_login" not in request.POST:
            return _held(request)
        # The login page's own view, so that its limits on guessing hold here as well.
        login = resolve(reverse("login")).func(request)
        if not request.user.is_authenticated:
            return _held(request, login.status_code)
        response = view(request, **arguments)
        response.cookies.update(login.cookies)
        return response

    @csrf_exempt
    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        response = after_login(request, **arguments)
        return _held(request) if response.status_code == 403 and _is_our_form(request) else response

    return checked


def _is_our_form(request: HttpRequest) -> bool:
    ours = (f"{request.scheme}://{request.get_host()}", this_site().address)
    # Holding a script's request, such as a preview, would replace the CSRF cookie of a held form.
    is_page = request.headers.get("Sec-Fetch-Mode", "navigate") == "navigate"
    return request.method == "POST" and is_page and request.headers.get("Origin") in ours


def _held(request: HttpRequest, failure: int = 0) -> HttpResponse:
    """`failure` is the status of a login that was refused."""
    fields = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in _NOT_HELD and "password" not in name
    ]
    too_large = []
    for name in request.FILES:
        kept = carried(uploads_in(request.FILES, name))
        fields = [field for field in fields if field[0] != f"{name}-kept"]
        fields += [(f"{name}-kept", text) for _, text in kept]
        if not kept:
            too_large.append(name)
    context = {"fields": fields, "too_large": too_large, "failure": failure}
    return render(request, "resend.html", context, status=failure or 401)
