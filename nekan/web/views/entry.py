"""The front page, where a student types their passcode."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from nekan.web.forms.entering import PasscodeForm


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    form = PasscodeForm.of(request, sender=request)
    if form.is_valid():
        return redirect(form.destination)
    return render(request, "home.html", {"form": form}, status=form.status)
