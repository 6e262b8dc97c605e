"""The review list, and one student's answers with the teacher's word on each."""

from django.http import Http404, HttpRequest, HttpResponse

from nekan.classroom.decisions import decide, mark_item
from nekan.classroom.delivery import extend, standing_of, submit
from nekan.model.classes import Seat
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.marks import Decision, Mark, Result, ReviewItem
from nekan.tables.review import KIND_NAMES
from nekan.web.answering import marked_questions, typed
from nekan.web.drafts import NAME, unsent_draft
from nekan.web.views.teaching import Desk, for_class, local_time, tell

_MOST_SHOWN = 200


def _code(item: ReviewItem) -> str:
    """Names what the teacher saw, so that a decision never lands on an answer that came since."""
    subject = "" if item.kind == "answer" else item.subject
    return content_code([item.kind, subject, item.student.id, item.number, item.typed], 12)


def _result(desk: Desk, id: str) -> Result | None:
    return next((result for result in desk.grading.results if result.student.id == id), None)


@for_class("GET")
def review(request: HttpRequest, desk: Desk) -> HttpResponse:
    results = {result.student.id: result for result in desk.grading.results}

    def asked(item: ReviewItem) -> object:
        """The variant and part that an item is about, with its points."""
        result = results.get(item.student.id)
        parts = result.sheet.numbered() if result else ()
        return next(((variant, part) for n, variant, part in parts if n == item.number), None)

    return desk.page(
        request,
        "review.html",
        code=_code,
        asked=asked,
        results=results,
        kinds=KIND_NAMES,
        most=_MOST_SHOWN,
    )


@for_class("POST", back="review")
def decide_item(request: HttpRequest, desk: Desk) -> HttpResponse:
    _decide(request, desk, [*desk.grading.review, *desk.grading.settled])
    return desk.to("review")


def _decide(request: HttpRequest, desk: Desk, items: list[ReviewItem]) -> None:
    form = request.POST
    item = next((item for item in items if _code(item) == form.get("item")), None)
    if item is None:
        raise InputError(
            "그사이에 답이 바뀌었거나 이미 처리된 항목입니다.", "지금 내용을 보고 다시 결정하세요."
        )
    comment = typed(form, "comment")
    # A button is the whole decision. The fields count only when it is they that are sent.
    if word := typed(form, "word"):
        decision = Decision(word, comment=comment)
    else:
        decision = Decision(
            typed(form, "student"), typed(form, "reading"), typed(form, "points"), comment
        )
    if not decision.is_made:
        raise InputError("결정이 비어 있습니다.", "단추를 고르거나 칸을 채우세요.")
    decide(desk.store, item, decision)
    tell(request, ["결정을 반영했습니다."])


@for_class("GET", "POST", back="student")
def student(request: HttpRequest, desk: Desk) -> HttpResponse:
    id = request.GET.get("id", "")
    seat, result = desk.classroom.seat_by_id.get(id), _result(desk, id)
    if not (seat or result):
        raise Http404
    if request.method == "POST":
        _decide(request, desk, [mark_item(result, mark) for mark in result.marks] if result else [])
        return desk.to("student", request.POST.get("number"), id=id)

    def code(mark: Mark) -> str:
        assert result
        return _code(mark_item(result, mark))

    standing = standing_of(desk.records, id, desk.now)
    return desk.page(
        request,
        "student.html",
        student=result.student if result else desk.classroom.seat_by_id[id].student,
        seat=seat,
        result=result,
        standing=standing,
        draft=seat and unsent_draft(seat, standing),
        questions=marked_questions(result.sheet, result.marks) if result else [],
        code=code,
    )


def _seat(request: HttpRequest, desk: Desk) -> Seat:
    if seat := desk.classroom.seat_by_id.get(request.GET.get("id", "")):
        return seat
    raise Http404


@for_class("POST", back="student")
def extend_deadline(request: HttpRequest, desk: Desk) -> HttpResponse:
    id, until = _seat(request, desk).student.id, local_time(request, "until")
    extend(desk.store, id, until)
    tell(request, ["이 학생의 기한을 연장했습니다." if until else "기한 연장을 없앴습니다."])
    return desk.to("student", id=id)


@for_class("POST", back="student")
def accept_draft(request: HttpRequest, desk: Desk) -> HttpResponse:
    seat = _seat(request, desk)
    draft = unsent_draft(seat, standing_of(desk.records, seat.student.id, desk.now))
    if draft is None or draft.saved.isoformat() != request.POST.get("saved"):
        raise InputError("그사이에 학생이 답을 고쳤습니다.", "지금 내용을 보고 다시 결정하세요.")
    name = draft.answers.pop(NAME, "")
    submit(desk.store, seat, draft.answers, desk.now, name=name, by_teacher=True)
    tell(request, ["임시 저장한 답을 제출로 받았습니다."])
    return desk.to("student", id=seat.student.id)
