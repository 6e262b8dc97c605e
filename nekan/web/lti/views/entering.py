"""The four addresses that an LMS is registered with."""

import secrets
from hmac import compare_digest

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse

from nekan.model.errors import InputError
from nekan.tables.wording import label
from nekan.web.access.invitations import digest_of
from nekan.web.lti import activities, keys, launching, learners, registering
from nekan.web.lti.addresses import origin_of
from nekan.web.lti.claims import tidy
from nekan.web.lti.views.framing import framed_by, from_lms, message
from nekan.web.site import this_site

_COOKIE = "nekan_lti"


@from_lms("GET", "HEAD")
def jwks(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"keys": keys.published()})


@from_lms("GET")
def register(request: HttpRequest) -> HttpResponse:
    asked = ("invitation", "openid_configuration", "registration_token")
    platform = registering.register(*(request.GET.get(name, "") for name in asked))
    advice = "이제 LMS에서 이 도구를 활성화하고, 강좌에서 고를 수 있게 하세요."
    return framed_by(platform, message(request, 200, "네 칸을 등록했습니다", advice, then="close"))


@from_lms("GET", "POST")
def login(request: HttpRequest) -> HttpResponse:
    asked = request.POST if request.method == "POST" else request.GET
    cookie = request.COOKIES.get(_COOKIE, "")
    if not (cookie.isascii() and cookie.isalnum()):
        cookie = secrets.token_hex(16)
    response = HttpResponseRedirect(
        launching.login_address({n: str(asked[n]) for n in asked}, cookie)
    )
    # The launch is posted from another site. Browsers allow SameSite=None only over https.
    is_secure = this_site().is_secure
    response.set_cookie(
        _COOKIE,
        cookie,
        max_age=launching.LOGIN_TIME,
        path="/lti/",
        secure=is_secure,
        httponly=True,
        samesite="None" if is_secure else None,
    )
    return response


@from_lms("GET", "POST")
def launch(request: HttpRequest) -> HttpResponse:
    if error := request.POST.get("error"):
        detail = request.POST.get("error_description") or error
        raise InputError(f"LMS가 로그인을 확인해 주지 않았습니다 ({tidy(detail)}).")
    state = launching.read_state(request.POST.get("state", ""))
    platform, sender = state.platform, request.headers.get("Origin", "null")
    # Another site could post its author's launch, and so have a classmate fill in their sheet. The
    # login's cookie rules that out. Where a frame has no cookies, the browser's word for who posted does.
    has_cookie = compare_digest(digest_of(request.COOKIES.get(_COOKIE, "")), state.browser)
    is_vouched = has_cookie or sender in (*platform.sites, origin_of(platform.login_url))
    if not is_vouched and sender != "null":
        fix = "LMS의 주소가 맞다면, 네 칸 서버의 관리자가 등록 정보에 더해야 합니다."
        raise InputError(f"등록되지 않은 곳에서 온 요청입니다: {tidy(sender)}", fix)
    accepted = launching.accept(state, request.POST.get("id_token", ""))
    if lms_course := activities.lms_course_of(platform, accepted):
        activities.learn_from(lms_course, accepted)
        learners.take_in(lms_course, [accepted.person])
    path = launching.begin_visit(platform, accepted)
    if is_vouched:
        return HttpResponseRedirect(path, status=303)
    who = label(accepted.person.details) or "LMS 사용자"
    advice = "본인이 맞으면 단추를 누르세요. 다른 사람의 이름이면 이 화면을 닫으세요."
    # What the teacher picks has to go back from inside the LMS's frame.
    button = "열기", path, "_self" if accepted.return_url else "_blank"
    return framed_by(platform, message(request, 200, f"{who} 님으로 엽니다", advice, button=button))
