"""The review list, and one student's answers with the teacher's decision on each."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse

from nekan.classroom.verbs.deliver import extend, standing_of, submit
from nekan.classroom.verbs.review import decide, mark_items
from nekan.model.classes import Seat
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.marks import Result, ReviewItem
from nekan.model.notices import advised
from nekan.render.content.writing import own_pictures
from nekan.tables.review import KIND_NAMES
from nekan.web.advice import ADVICE
from nekan.web.forms.deciding import DecisionForm
from nekan.web.forms.running import ExtensionForm
from nekan.web.marked_sheets import marked_questions
from nekan.web.storage.drafts import NAME, unsent_draft
from nekan.web.views.teaching import Desk, for_class, tell

_MOST_SHOWN = 200


def _code(item: ReviewItem) -> str:
    """A hash of what a card shows, so that a decision is not applied to an answer that came later."""
    subject = (
        item.reason if item.kind == "repeat" else "" if item.kind == "answer" else item.subject
    )
    return content_code([item.kind, subject, item.student.id, item.number, item.typed], 12)


def _shown(item: ReviewItem) -> dict[str, str]:
    """What a card's fields hold when it is drawn."""
    if item.kind == "unknown_student":
        return {"student": item.likely}
    return {"reading": item.decision.reading, "points": item.decision.points}


def _result(desk: Desk, id: str) -> Result | None:
    return next((result for result in desk.grading.results if result.student.id == id), None)


def _is_decided(
    request: HttpRequest, desk: Desk, form: DecisionForm, items: list[ReviewItem]
) -> bool:
    """Record the decision that was sent, or put the reason beside its field."""
    if not form.is_bound:
        return False
    item = next((item for item in items if _code(item) == form.data.get("item")), None)
    if item is None:
        typed = [
            form.data.get(name) for name in ("word", "student", "reading", "points", "comment")
        ]
        raise InputError(
            "그사이에 답이 바뀌었거나 이미 처리된 항목입니다.",
            f"지금 내용을 보고 다시 결정하세요. 보낸 결정: {', '.join(filter(None, typed))}",
        )
    decision = form.decision(_shown(item), item.decision) if form.is_valid() else None
    if decision is None or form.errors:
        return False
    try:
        decide(desk.store, item, decision)
    except InputError as error:
        form.add_error(error.values.get("field"), advised(error, ADVICE))
        return False
    tell(request, ["결정을 반영했습니다."])
    return True


@for_class("GET", "POST", back="review", markers=True)
def review(request: HttpRequest, desk: Desk) -> HttpResponse:
    form = DecisionForm.of(request)
    if _is_decided(request, desk, form, [*desk.grading.review, *desk.grading.settled]):
        return desk.to("review")
    results = {result.student.id: result for result in desk.grading.results}

    def asked(item: ReviewItem) -> object:
        """The variant and part that an item is about, with its points."""
        result = results.get(item.student.id)
        parts = result.sheet.numbered() if result else ()
        return next(((variant, part) for n, variant, part in parts if n == item.number), None)

    return desk.page(
        request,
        "review.html",
        form.status,
        sent=form,
        code=_code,
        shown=_shown,
        asked=asked,
        results=results,
        kinds=KIND_NAMES,
        most=_MOST_SHOWN,
    )


@for_class("GET", "POST", back="student", markers=True)
def student(request: HttpRequest, desk: Desk) -> HttpResponse:
    id, form = request.GET.get("id", ""), DecisionForm.of(request)
    items = mark_items(desk.grading, result) if (result := _result(desk, id)) else {}
    if _is_decided(request, desk, form, [*items.values()]):
        return desk.to("student", request.POST.get("number"), id=id)
    return _student_page(request, desk, form)


def _student_page(
    request: HttpRequest, desk: Desk, sent: DecisionForm, extension: ExtensionForm | None = None
) -> HttpResponse:
    id = request.GET.get("id", "")
    seat, result = desk.classroom.seat_by_id.get(id), _result(desk, id)
    if not (seat or result):
        raise Http404
    who = result.student if result else desk.classroom.seat_by_id[id].student
    standing = standing_of(desk.records, who, desk.now)
    writings = own_pictures(result, desk.store.picture) if result else {}
    extension = extension or ExtensionForm(delivery=desk.delivery, now=desk.now, student=who)
    return desk.page(
        request,
        "student.html",
        max(sent.status, extension.status),
        student=who,
        seat=seat,
        result=result,
        standing=standing,
        draft=seat and unsent_draft(desk.classroom, seat, standing),
        questions=marked_questions(result.sheet, result.marks, writings) if result else [],
        items=mark_items(desk.grading, result) if result else {},
        sent=sent,
        extension=extension,
        code=_code,
        shown=_shown,
    )


def _seat(request: HttpRequest, desk: Desk) -> Seat:
    if seat := desk.classroom.seat_by_id.get(request.GET.get("id", "")):
        return seat
    raise Http404


@for_class("POST", back="student")
def extend_deadline(request: HttpRequest, desk: Desk) -> HttpResponse:
    who = _seat(request, desk).student
    id, form = who.id, ExtensionForm.of(request, delivery=desk.delivery, now=desk.now, student=who)
    if not form.is_valid():
        return _student_page(request, desk, DecisionForm(), form)
    if form.changes():
        until = form.cleaned_data["until"]
        extend(desk.store, id, until)
        tell(request, ["이 학생의 기한을 연장했습니다." if until else "기한 연장을 없앴습니다."])
    else:
        messages.info(request, "바꾼 것이 없습니다.")
    return desk.to("student", id=id)


@for_class("POST", back="student")
def accept_draft(request: HttpRequest, desk: Desk) -> HttpResponse:
    seat = _seat(request, desk)
    draft = unsent_draft(desk.classroom, seat, standing_of(desk.records, seat.student, desk.now))
    if draft is None or draft.saved.isoformat() != request.POST.get("saved"):
        raise InputError("그사이에 학생이 답을 고쳤습니다.", "지금 내용을 보고 다시 결정하세요.")
    name = draft.answers.pop(NAME, "")
    submit(desk.store, seat, draft.answers, desk.now, name=name, by_teacher=True)
    tell(request, ["임시 저장한 답을 제출로 받았습니다."])
    return desk.to("student", id=seat.student.id)
