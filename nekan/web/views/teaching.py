"""What teachers' pages share: the login check, the class for one request, and showing messages."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, wraps
from typing import Any, NamedTuple

from django.contrib import messages
from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone

from nekan.classroom.verbs.confirm import Confirming
from nekan.classroom.verbs.course.turnout import Turnout, turnout_of
from nekan.classroom.verbs.deliver import Phase, delivery_of, is_from_web, is_open, phase_of
from nekan.classroom.verbs.review import grading_of
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.marks import Grading, ReviewItem
from nekan.model.notices import advised
from nekan.model.records import Delivery, FeedbackShown
from nekan.model.sections import section_name, sections_of
from nekan.web.access.resending import resendable
from nekan.web.advice import ADVICE
from nekan.web.forms.running import section_code
from nekan.web.models import Worksheet
from nekan.web.site import this_site
from nekan.web.storage.courses import courses_of, owns
from nekan.web.storage.drafts import with_unsent_drafts
from nekan.web.storage.stores import served_worksheets, store_of
from nekan.web.views.errors import problem
from nekan.web.work import tasks
from nekan.web.work.jobs import Job, job_of
from nekan.web.work.workers import apart

_View = Callable[..., HttpResponseBase]
_TYPING_SECONDS = 180
_typing_read: dict[str, list[tuple[str, int]]] = {}
_typing_unread: dict[str, list[str]] = {}


class Sitting(NamedTuple):
    """How a worksheet stands for one section, or for everyone where `section` is None."""

    section: str | None
    delivery: Delivery
    phase: Phase

    @property
    def name(self) -> str:
        return "" if self.section is None else section_name(self.section)

    @property
    def code(self) -> str:
        return "" if self.section is None else section_code(self.section)


class Desk:
    """A class and its records, loaded once for one request.

    `unread` says why a served folder's tables could not be read. Any score may change once they are.
    """

    def __init__(self, teacher: User, worksheet: Worksheet) -> None:
        self.teacher = teacher
        self.worksheet = worksheet
        self.course = worksheet.course
        self.is_owner = owns(teacher, self.course)
        self.key = worksheet.key
        self.store = store_of(worksheet.key)
        self.classroom = self.store.load()
        self.records = self.store.records()
        self.delivery = delivery_of(self.records)
        self.now = timezone.localtime()
        self.unread = _typing_unread.get(worksheet.key, [])

    @cached_property
    def sections(self) -> list[str]:
        """A section that has a schedule of its own is listed even if it is the only one left."""
        students = [seat.student for seat in self.classroom.seats if not seat.student.left]
        alone = {student.section for student in students} & self.delivery.sections.keys()
        return sections_of(students) or list(alone)

    @cached_property
    def sittings(self) -> list[Sitting]:
        own: dict[str | None, Delivery] = {s: self.delivery.for_section(s) for s in self.sections}
        return [
            Sitting(section, delivery, phase_of(delivery, self.now))
            for section, delivery in (own or {None: self.delivery}).items()
        ]

    @property
    def is_open(self) -> bool:
        return any(is_open(sitting.delivery, self.now) for sitting in self.sittings)

    @cached_property
    def issued(self) -> str:
        """Changes whenever the sheets would print differently."""
        room = self.classroom
        later = [room.marking_spec, len(room.amendments), room.heading]
        return content_code([room.id, room.seats, *later, this_site().address], 12)

    @cached_property
    def marked(self) -> str:
        """Changes whenever a mark may have."""
        count = sum(not isinstance(record, FeedbackShown | Delivery) for record in self.records)
        return f"{self.issued}-{count}"

    @cached_property
    def grading(self) -> Grading:
        grading = _graded(self.key, self.marked)
        return grading if self.is_owner else grading.without_unread_pages()

    @cached_property
    def turnout(self) -> Turnout:
        return turnout_of(self.store)

    @cached_property
    def to_review(self) -> list[ReviewItem]:
        return [item for item in self.grading.review if not item.optional]

    @cached_property
    def typing(self) -> list[str]:
        return with_unsent_drafts(self.key, self.classroom, self.records, self.now)

    @cached_property
    def submitted_at(self) -> dict[str, str]:
        """When each student last submitted on the web."""
        sent = filter(is_from_web, self.records)
        return {one.who.id: one.time for one in sent}

    def job(self, name: str) -> Job | None:
        return job_of(self.key, name)

    def is_current(self, job: Job) -> bool:
        return job.basis in (self.issued, self.marked)

    def page(
        self, request: HttpRequest, template: str, status: int = 200, /, **context: object
    ) -> HttpResponse:
        return render(request, template, {"desk": self, **context}, status=status)

    def to(self, page: str, section: str | None = None, **query: str) -> HttpResponse:
        return redirect(reverse(page, args=[self.key], query=query, fragment=section))


@lru_cache(maxsize=32)
def _graded(key: str, version: str) -> Grading:
    return grading_of(store_of(key))


@lru_cache(maxsize=8)
def confirming_of(key: str) -> Confirming:
    return Confirming(store_of(key))


def forget_gradings() -> None:
    confirming_of.cache_clear()
    _graded.cache_clear()


def not_allowed(request: HttpRequest, methods: Sequence[str]) -> HttpResponse:
    response = problem(request, 405, "바로 열 수 없는 주소입니다", "앞 화면의 단추를 누르세요.")
    response["Allow"] = ", ".join(methods)
    return response


def owner_only(request: HttpRequest) -> HttpResponse:
    advice = "채점을 맡은 선생님은 답안을 보고 채점할 수 있습니다. 그 밖의 일은 담당 선생님께 부탁하세요."
    return problem(request, 403, "담당 선생님만 할 수 있습니다", advice)


def for_teacher(*methods: str) -> Callable[[_View], _View]:
    """The view is given the teacher who is logged in."""

    def decorate(view: _View) -> _View:
        @resendable
        @wraps(view)
        def checked(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
            if not isinstance(request.user, User):
                return redirect_to_login(request.get_full_path() if request.method == "GET" else "")
            if request.method not in methods:
                return not_allowed(request, methods)
            return view(request, request.user, **arguments)

        return checked

    return decorate


def for_class(*methods: str, back: str = "", markers: bool = False) -> Callable[[_View], _View]:
    """The view is given a `Desk` on one of the teacher's classes. A refusal is shown on `back`.

    Only the course's owner gets in, unless `markers` opens the view to those who mark it too.
    """

    def decorate(view: _View) -> _View:
        @for_teacher("GET", "POST")
        def owned(
            request: HttpRequest, teacher: User, key: str, **arguments: Any
        ) -> HttpResponseBase:
            known = served_worksheets().filter(course__in=courses_of(teacher))
            worksheet = get_object_or_404(known.select_related("course__owner"), key=key)
            if not (markers or owns(teacher, worksheet.course)):
                return owner_only(request)
            if request.method not in methods:
                return not_allowed(request, methods)
            try:
                take_in_typing(request, key)
                return view(request, Desk(teacher, worksheet), **arguments)
            except InputError as error:
                if not back:
                    return problem(request, 409, "학급을 열 수 없습니다", advised(error, ADVICE))
                messages.error(request, advised(error, ADVICE))
                return redirect(reverse(back, args=[key], query=request.GET))

        return owned

    return decorate


def tell(request: HttpRequest, done: Sequence[str], warnings: Sequence[str] = ()) -> None:
    for level, lines in ((messages.SUCCESS, done), (messages.WARNING, warnings)):
        if lines:
            messages.add_message(request, level, "\n".join(advised(line, ADVICE) for line in lines))


def take_in_typing(request: HttpRequest, key: str) -> None:
    """Read a served folder's own tables if they were saved since this process last looked."""
    # A page that polls for changes shows no messages, so what was read would go unreported.
    if "X-Nekan-Seen" in request.headers:
        return
    files = store_of(key).typed_files()
    saved = [(name, path.stat().st_mtime_ns) for name, path in files.items()]
    if saved != _typing_read.get(key, []) or _typing_unread.get(key):
        taken = apart(_TYPING_SECONDS, tasks.add_responses, key)
        tell(request, taken.summary, taken.warnings)
        _typing_read[key] = saved
        _typing_unread[key] = [advised(notice, ADVICE) for notice in taken.unread]


def unchanged(request: HttpRequest, version: str) -> HttpResponse | None:
    """A 204 reply if a page that polls for changes already shows this version."""
    return HttpResponse(status=204) if request.headers.get("X-Nekan-Seen") == version else None
