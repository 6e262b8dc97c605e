"""What a course's pages share: who gets in, and the course for one request."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone

from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.notices import advised
from nekan.web.advice import ADVICE
from nekan.web.models import Course, Worksheet
from nekan.web.storage.courses import courses_of, owns, worksheets_of
from nekan.web.storage.roster import roster_of
from nekan.web.views.errors import problem
from nekan.web.views.teaching import Desk, for_teacher, not_allowed, owner_only

_View = Callable[..., HttpResponseBase]


class CourseDesk:
    """A course for one request. A teacher who is not its owner was let in to mark."""

    def __init__(self, teacher: User, course: Course) -> None:
        self.teacher = teacher
        self.course = course
        self.key = course.key
        self.is_owner = owns(teacher, course)
        self.now = timezone.localtime()

    @cached_property
    def worksheets(self) -> list[Worksheet]:
        return worksheets_of(self.course)

    @cached_property
    def roster(self) -> list[Student]:
        return roster_of(self.course)

    @property
    def size(self) -> int:
        return sum(not student.left for student in self.roster)

    @cached_property
    def desks(self) -> list[Desk]:
        """One for each of `worksheets`."""
        for worksheet in self.worksheets:
            worksheet.course = self.course  # Saves a query each.
        return [Desk(self.teacher, worksheet) for worksheet in self.worksheets]

    def page(
        self, request: HttpRequest, template: str, status: int = 200, /, **context: object
    ) -> HttpResponse:
        return render(request, template, {"desk": self, **context}, status=status)

    def to(self, page: str, section: str | None = None, **query: str) -> HttpResponse:
        return redirect(reverse(page, args=[self.key], query=query, fragment=section))


def for_course(*methods: str, back: str = "", markers: bool = False) -> Callable[[_View], _View]:
    """As `for_class`, but the view is given a `CourseDesk`."""

    def decorate(view: _View) -> _View:
        @for_teacher("GET", "POST")
        def allowed(
            request: HttpRequest, teacher: User, key: str, **arguments: Any
        ) -> HttpResponseBase:
            desk = CourseDesk(teacher, get_object_or_404(courses_of(teacher), key=key))
            if not (markers or desk.is_owner):
                return owner_only(request)
            if request.method not in methods:
                return not_allowed(request, methods)
            try:
                return view(request, desk, **arguments)
            except InputError as error:
                if not back:
                    return problem(request, 409, "수업을 열 수 없습니다", advised(error, ADVICE))
                messages.error(request, advised(error, ADVICE))
                return redirect(reverse(back, args=[key], query=request.GET))

        return allowed

    return decorate
