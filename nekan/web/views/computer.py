"""The page about the machine that serves: letting phones in, and where the data is."""

from django.contrib import messages
from django.contrib.auth.models import User
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.web import phones
from nekan.web.site import this_site
from nekan.web.views.teaching import for_teacher, unchanged


@for_teacher("GET", "POST")
def computer(request: HttpRequest, teacher: User) -> HttpResponse:
    """For the first account. Without a public address, teachers' pages open on this machine alone."""
    site = this_site()
    if site.is_named or not teacher.is_superuser:
        raise Http404
    switch = phones.switch if site.has_switch else None
    if request.method == "GET":
        version = content_code([switch.wish.is_on, switch.networks] if switch else [], 8)
        context = {"switch": switch, "version": version, "is_sqlite": connection.vendor == "sqlite"}
        return unchanged(request, version) or render(request, "computer.html", context)
    if switch:
        network = request.POST.get("network", switch.wish.network)
        try:
            switch.change(request.POST.get("phones") == "on", network)
        except InputError as error:
            messages.error(request, f"다음에 켤 때는 이 설정이 남아 있지 않습니다.\n{error}")
    return redirect("computer")
