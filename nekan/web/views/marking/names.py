"""Picking the student of each unnamed sheet, from the picture of the name on it."""

from django.http import HttpRequest, HttpResponse

from nekan.classroom.verbs.pick_student import pick_student, unnamed_sheets
from nekan.model.errors import InputError
from nekan.web.views.teaching import Desk, for_class, tell

_MOST_SHOWN = 20


@for_class("GET", "POST", back="names", markers=True)
def names(request: HttpRequest, desk: Desk) -> HttpResponse:
    sent, refusal = request.POST, None
    if request.method == "POST":
        typed = sent.get("word", sent.get("student", ""))[:100]
        try:
            if not (typed.strip() or "word" in sent):
                raise InputError("학번이나 이름을 적으세요.")
            sheet, seen = sent.get("sheet", ""), sent.get("seen", "")
            who = pick_student(desk.store, sheet, seen, typed, is_sure="sure" in sent)
            tell(request, [f"{who} 학생의 학습지로 정했습니다."] if who else [])
            return desk.to("names")
        except InputError as error:
            refusal = error
    unnamed = unnamed_sheets(desk.store)
    waiting = [sheet for sheet in unnamed.sheets if not sheet.decided]
    if refusal and sent.get("sheet") not in {sheet.id for sheet in waiting[:_MOST_SHOWN]}:
        raise refusal
    return desk.page(
        request,
        "marking/names.html",
        422 if refusal else 200,
        unnamed=unnamed,
        waiting=waiting,
        most=_MOST_SHOWN,
        sent=sent,
        refusal=refusal,
    )
