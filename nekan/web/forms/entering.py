"""A student's passcode and a teacher's password. Both forms count wrong guesses."""

import unicodedata
from typing import Any

from django import forms
from django.contrib import auth
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse

from nekan.web.access import throttle
from nekan.web.forms.base import Form
from nekan.web.forms.fields import Text
from nekan.web.storage.members import find_member
from nekan.web.storage.stores import find_seat

KNOWN_BROWSER = "nekan_known"
"""A signed cookie with the id of the teacher who last logged in from this browser."""

# What the same keys give while a keyboard is still set to Hangul.
_KEYS = str.maketrans("ㅠㅊㅇㄹㅎㅗㅓㅏㅡㅜㅔㅂㄱㄴㅅㅍㅈㅌㅋ", "BCDFGHJKMNPQRSTVWXZ", " -")


class _Guess(Form):
    def __init__(self, *arguments: Any, sender: HttpRequest) -> None:
        super().__init__(*arguments)
        self.request = sender
        self.address = sender.META["REMOTE_ADDR"]
        self.is_throttled = False

    @property
    def status(self) -> int:
        return 429 if self.errors and self.is_throttled else super().status


class PasscodeForm(_Guess):
    """After many wrong codes, a code is taken only with its student's id.

    Guesses are then counted by student, so one guesser cannot shut out a room that shares an address.
    """

    code = Text("접속 코드", required=True, widget=forms.TextInput({"class": "passcode"}))
    student = Text("학번")

    destination: str

    @property
    def asks_id(self) -> bool:
        return self.is_throttled or bool(self.data.get("student"))

    def clean(self) -> None:
        if self.errors:
            return
        code = unicodedata.normalize("NFKC", self.cleaned_data["code"].translate(_KEYS)).upper()
        student = self.cleaned_data["student"]
        if not (charged := throttle.charge(self._limits(student))):
            self.is_throttled = True
            advice = (
                "QR 코드를 찍거나 잠시 뒤에 다시 해 보세요."
                if student
                else "학번도 함께 입력하세요."
            )
            raise ValidationError({"student": f"틀린 코드가 여러 번 입력되었습니다. {advice}"})
        holder, destination = _opened_by(code)
        if not destination or student not in ("", holder):
            wrong = "코드나 학번이" if student else "코드가"
            raise ValidationError(
                {"code": f"{wrong} 맞지 않습니다. 학습지나 카드에 적힌 대로 다시 입력하세요."}
            )
        throttle.refund(charged)
        self.destination = destination

    def _limits(self, student: str) -> throttle.Limits:
        if student:
            return {("student", self.address, student): 5}
        browser = self.request.META.get("CSRF_COOKIE", "")
        return {("browser", browser): 10, ("code", self.address): 200}


def _opened_by(passcode: str) -> tuple[str, str]:
    """The id of the passcode's student, and the path of their worksheet or course. Or two blanks."""
    if place := find_seat(passcode, "passcode"):
        return place.seat.student.id, place.classroom.link(place.seat, "/")
    if member := find_member(passcode, "passcode"):
        return member.student_id, reverse("member", args=[member.token])
    return "", ""


class LoginForm(_Guess):
    """Django's own form checks the password before anything could refuse the guess."""

    username = Text("아이디", required=True)
    password = forms.CharField(label="비밀번호", strip=False, widget=forms.PasswordInput)

    teacher: User

    def clean(self) -> None:
        name = User.normalize_username(self.cleaned_data.get("username", ""))
        if not (charged := throttle.charge(self._limits(name))):
            self.is_throttled = True
            raise ValidationError(f"여러 번 틀렸습니다. {throttle.MINUTES}분 뒤에 다시 해 보세요.")
        if self.errors:
            return
        user = auth.authenticate(
            self.request, username=name, password=self.cleaned_data["password"]
        )
        if not isinstance(user, User):
            raise ValidationError({"password": "아이디나 비밀번호가 맞지 않습니다."})
        throttle.refund(charged)
        self.teacher = user

    def _limits(self, name: str) -> throttle.Limits:
        """The teacher's own browser is counted apart, so that no one else can lock it out."""
        known = self.request.get_signed_cookie(KNOWN_BROWSER, None)
        if known and User.objects.filter(pk=known, username=name).exists():
            return {("known", name): 10}
        return {
            ("login", name, self.address): 5,
            ("teacher", name): 50,
            ("password", self.address): 100,
        }
