"""Teachers' accounts: joining by a one-time link, logging in, and changing a password."""

from django.contrib import auth, messages
from django.contrib.auth.forms import (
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

from nekan.web.access import invitations
from nekan.web.forms.entering import KNOWN_BROWSER, LoginForm
from nekan.web.site import this_site
from nekan.web.views.errors import problem
from nekan.web.views.teaching import for_teacher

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
        if invitation.course:
            invitation.course.markers.add(teacher)
    return _logged_in(request, teacher)


def _logged_in(request: HttpRequest, teacher: User) -> HttpResponse:
    auth.login(request, teacher)
    target = request.GET.get("next", "")
    is_ours = target.startswith("/teacher/") and url_has_allowed_host_and_scheme(target, None)
    response = redirect(target if is_ours else "classes")
    is_secure = this_site().is_secure
    response.set_signed_cookie(
        KNOWN_BROWSER,
        str(teacher.pk),
        max_age=_YEAR,
        secure=is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def log_in(request: HttpRequest) -> HttpResponse:
    form = LoginForm.of(request, sender=request)
    if form.is_valid():
        return _logged_in(request, form.teacher)
    context = {"form": form, "has_accounts": User.objects.exists()}
    return render(request, "login.html", context, status=form.status)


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
