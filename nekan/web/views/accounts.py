"""Teachers' accounts: joining by a one-time link, logging in, and changing a password."""

from typing import cast

from django.contrib import auth, messages
from django.contrib.auth.forms import (
    AuthenticationForm,
    PasswordChangeForm,
    SetPasswordForm,
    UserCreationForm,
)
from django.contrib.auth.models import User
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods, require_POST

from nekan.web import invitations, throttle
from nekan.web.answering import typed
from nekan.web.site import this_site
from nekan.web.views.errors import problem
from nekan.web.views.teaching import for_teacher

_KNOWN = "nekan_known"
_YEAR = 365 * 24 * 3600


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = invitations.find_invitation(token)
    if invitation is None:
        advice = "이미 썼거나 기한이 지난 링크입니다. 계정을 만들었다면 로그인하세요."
        return problem(request, 404, "쓸 수 없는 링크입니다", advice)
    data = request.POST or None
    teacher = invitation.teacher
    form: SetPasswordForm[User] | UserCreationForm[User]
    form = SetPasswordForm(teacher, data) if teacher else UserCreationForm(data)
    if not form.is_valid():
        return render(request, "join.html", {"form": form, "invitation": invitation})
    teacher = form.save(commit=False)
    teacher.is_superuser |= invitation.is_first
    with transaction.atomic():
        if not invitations.use_up(invitation):
            return redirect(request.path)
        teacher.save()
    return _logged_in(request, teacher)


def _logged_in(request: HttpRequest, teacher: User) -> HttpResponse:
    auth.login(request, teacher)
    target = request.GET.get("next", "")
    is_ours = target.startswith("/teacher/") and url_has_allowed_host_and_scheme(target, None)
    response = redirect(target if is_ours else "classes")
    is_secure = this_site().is_secure
    response.set_signed_cookie(
        _KNOWN, str(teacher.pk), max_age=_YEAR, secure=is_secure, httponly=True, samesite="Lax"
    )
    return response


def _limits(request: HttpRequest, name: str) -> throttle.Limits:
    """A browser in which this teacher has logged in is counted apart, so no student can lock it out."""
    name = User.normalize_username(name)
    known = request.get_signed_cookie(_KNOWN, None)
    if known and User.objects.filter(pk=known, username=name).exists():
        return {("known", name): 10}
    address = request.META["REMOTE_ADDR"]
    return {("login", name, address): 5, ("teacher", name): 50, ("password", address): 100}


@require_http_methods(["GET", "HEAD", "POST"])
def log_in(request: HttpRequest) -> HttpResponse:
    error, status = "", 200
    if request.method == "POST":
        form = AuthenticationForm(request, request.POST)
        if not (charged := throttle.charge(_limits(request, typed(request.POST, "username")))):
            error, status = f"여러 번 틀렸습니다. {throttle.MINUTES}분 뒤에 다시 해 보세요.", 429
        elif form.is_valid():
            throttle.refund(charged)
            return _logged_in(request, cast(User, form.get_user()))
        else:
            error, status = "아이디나 비밀번호가 맞지 않습니다.", 400
    context = {"error": error, "has_accounts": User.objects.exists()}
    return render(request, "login.html", context, status=status)


@require_POST
def log_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("login")


@for_teacher("GET", "POST")
def account(request: HttpRequest, teacher: User) -> HttpResponse:
    form = PasswordChangeForm(teacher, request.POST or None)
    if form.is_valid():
        auth.update_session_auth_hash(request, form.save())
        messages.success(request, "비밀번호를 바꾸었습니다.")
        return redirect("account")
    return render(request, "account.html", {"form": form, "link": "", "days": invitations.DAYS})


@for_teacher("POST")
def invite_colleague(request: HttpRequest, teacher: User) -> HttpResponse:
    if not teacher.is_superuser:
        raise Http404
    link = this_site().teacher_address + invitations.invite()
    context = {"form": PasswordChangeForm(teacher), "link": link, "days": invitations.DAYS}
    return render(request, "account.html", context)
