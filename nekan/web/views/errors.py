"""Pages for requests that cannot be served."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from nekan.web.views.students import ask_to_resend


def problem(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    return render(request, "problem.html", {"title": title, "advice": advice}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = "주소가 맞는지, 보낸 내용이 너무 크거나 파일이 너무 많지 않은지 확인하세요."
    return problem(request, 400, "처리할 수 없는 요청입니다", advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = (
        "주소가 잘리지 않았는지 확인하세요. 학생은 첫 화면에서 접속 코드로도 들어갈 수 있습니다."
    )
    return problem(request, 404, "페이지를 찾을 수 없습니다", advice)


def fault(request: HttpRequest) -> HttpResponse:
    advice = "방금 보낸 내용은 저장되지 않았을 수 있습니다. 잠시 뒤에 새로 고침하여 다시 보내세요."
    return problem(request, 500, "서버에 문제가 생겼습니다", advice)


def too_large(request: HttpRequest, most: int) -> HttpResponse:
    advice = f"한 번에 {most >> 20}MB까지 보낼 수 있습니다. 여러 번에 나누어 올리세요."
    return problem(request, 413, "보낸 내용이 너무 큽니다", advice)


def teachers_elsewhere(request: HttpRequest) -> HttpResponse:
    return render(request, "elsewhere.html", status=403)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A phone may drop its cookies while the form is open. The answers must not go with them."""
    match = request.resolver_match
    if match and match.url_name in ("sheet", "member-sheet"):
        return ask_to_resend(request, **match.kwargs)
    advice = "앞 화면을 새로 고침한 뒤 다시 해 보세요. 쿠키를 막아 두었다면 허용해야 합니다."
    return problem(request, 403, "요청을 확인하지 못했습니다", advice)
