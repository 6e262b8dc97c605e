"""One worksheet at a glance while submissions arrive."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from nekan.classroom.verbs.course.showing import holds_back
from nekan.model.classes import Student
from nekan.model.codes import content_code
from nekan.model.marks import Result
from nekan.web.forms.files import PrintForm
from nekan.web.forms.running import section_code
from nekan.web.storage.courses import worksheets_of
from nekan.web.storage.stores import store_of
from nekan.web.views.files import print_choices
from nekan.web.views.teaching import Desk, for_class, unchanged


class StudentLine(NamedTuple):
    """A row of the overview. It has no passcode, since the page may be on the classroom's screen."""

    student: Student
    result: Result | None
    submitted: str
    is_typing: bool
    is_unplaced: bool = False

    @property
    def is_pending(self) -> bool:
        return self.result.pending if self.result else self.is_unplaced


@for_class("GET", markers=True)
def overview(request: HttpRequest, desk: Desk) -> HttpResponse:
    jobs = {name: desk.job(name) for name in ("print", "folder")}
    phases = [sitting.phase for sitting in desk.sittings]
    version = content_code([desk.issued, len(desk.records), phases, desk.typing, jobs], 12)
    if answer := unchanged(request, version):
        return answer
    code = request.GET.get("section")
    is_showing = "released" in phases or desk.delivery.mode == "homework"
    others = (
        [one for one in worksheets_of(desk.course) if one.key != desk.key] if is_showing else []
    )
    return desk.page(
        request,
        "overview.html",
        rows=[row for row in _rows(desk) if code in (None, section_code(row.student.section))],
        print_form=PrintForm(initial=print_choices(desk)),
        jobs=jobs,
        version=version,
        is_held_here="released" in phases and desk.is_open,
        held_by=[one for one in others if holds_back(desk.store, store_of(one.key), desk.now)],
    )


def _rows(desk: Desk) -> list[StudentLine]:
    """The roster's students, then any who are known only from an LMS report or an assigned sheet."""
    results = {result.student.id: result for result in desk.grading.results}
    times, typing = desk.submitted_at, set(desk.typing)
    rows = []
    for seat in desk.classroom.seats:
        id = seat.student.id
        result = results.pop(id, None)
        student = result.student if result else seat.student
        is_unplaced = student in desk.grading.unplaced
        rows.append(StudentLine(student, result, times.get(id, ""), id in typing, is_unplaced))
    return rows + [StudentLine(result.student, result, "", False) for result in results.values()]


@for_class("GET")
def cards(request: HttpRequest, desk: Desk) -> HttpResponse:
    return desk.page(request, "cards.html")
