"""The front page, where a student types their passcode."""

import unicodedata

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from nekan.web import throttle
from nekan.web.answering import typed
from nekan.web.homes import find_place

_BY_BROWSER = 10
_BY_ADDRESS = 200
_BY_STUDENT = 5
# What the same keys give while a keyboard is still set to Hangul.
_KEYS = str.maketrans("ㅠㅊㅇㄹㅎㅗㅓㅏㅡㅜㅔㅂㄱㄴㅅㅍㅈㅌㅋ", "BCDFGHJKMNPQRSTVWXZ", " -")


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    """After many wrong codes, a code is taken only with its student's id.

    Guesses are then counted by student, so one guesser cannot shut out a room that shares an address.
    """
    if request.method != "POST":
        return _page(request)
    code = unicodedata.normalize("NFKC", typed(request.POST, "code").translate(_KEYS)).upper()
    student = typed(request.POST, "student")
    address = request.META["REMOTE_ADDR"]
    if student:
        charged = throttle.charge({("student", address, student): _BY_STUDENT})
    else:
        browser = request.META.get("CSRF_COOKIE", "")
        charged = throttle.charge(
            {("browser", browser): _BY_BROWSER, ("code", address): _BY_ADDRESS}
        )
    if not charged:
        advice = (
            "QR 코드를 찍거나 잠시 뒤에 다시 해 보세요." if student else "학번도 함께 입력하세요."
        )
        return _page(request, f"틀린 코드가 여러 번 입력되었습니다. {advice}", 429)
    place = find_place(code)
    if place and student in ("", place.seat.student.id):
        throttle.refund(charged)
        return redirect(place.classroom.link(place.seat, "/"))
    wrong = "코드나 학번이" if student else "코드가"
    return _page(request, f"{wrong} 맞지 않습니다. 학습지에 적힌 대로 다시 입력하세요.", 400)


def _page(request: HttpRequest, error: str = "", status: int = 200) -> HttpResponse:
    asks_id = status == 429 or bool(request.POST.get("student"))
    return render(request, "home.html", {"error": error, "asks_id": asks_id}, status=status)
