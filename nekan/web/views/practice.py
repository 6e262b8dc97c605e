"""Practice with no account: fresh numbers, marked at once. Nothing is stored.

The server picks every seed and signs it, and fixed data is never used, so that no request can
ask for the numbers of a class.
"""

import secrets
from collections.abc import Sequence

from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe
from msgspec.structs import replace

from nekan.generator.questions import Question
from nekan.generator.sheets import draw_question, sheet_of
from nekan.generator.streams import Stream
from nekan.grader.marking import mark_sheet
from nekan.model.variants import Sheet
from nekan.web.answering import marked_questions, read_fields, typed_answers
from nekan.web.catalogue import Topic, bundled, kinds

_GROUPS = {"unit": bundled, "kind": kinds}


def _questions(topic: Topic) -> list[Question]:
    drawn = (question.for_practice() for question in topic.spec.questions.values())
    return [question for question in drawn if not question.fixed]


@require_safe
def topics(request: HttpRequest) -> HttpResponse:
    groups = {name: [*filter(_questions, find().values())] for name, find in _GROUPS.items()}
    return render(request, "topics.html", groups)


@require_http_methods(["GET", "POST"])
def practise(request: HttpRequest, group: str, name: str) -> HttpResponse:
    """One question of a topic. `only` narrows it to the parts that were missed."""
    topic = _GROUPS[group]().get(name) if group in _GROUPS else None
    questions = _questions(topic) if topic else []
    if not (topic and questions):
        raise Http404
    signer = signing.Signer(salt=f"practice/{group}/{name}")
    if request.method == "POST":
        try:
            seed, index, only = signer.unsign_object(request.POST.get("_round", ""))
        except signing.BadSignature:
            return redirect(request.path)
    else:
        wanted = request.GET.get("question", "")
        index = int(wanted) if wanted.isdecimal() and len(wanted) < 5 else 0
        seed, only = secrets.token_hex(16), request.GET.getlist("only")
    index %= len(questions)
    sheet = _drawn(topic, questions[index], seed, only)
    answers = typed_answers(sheet, request.POST)
    fields = read_fields(sheet, answers)
    is_unreadable = any(field.state == "unreadable" for field in fields.values())
    context = {"group": group, "topic": topic, "index": index, "count": len(questions)}
    if request.method == "GET" or is_unreadable:
        round = signer.sign_object([seed, index, only])
        context |= {"questions": sheet.posed(), "fields": fields, "round": round}
        return render(request, "practice.html", context | {"is_unreadable": is_unreadable})
    marks = mark_sheet(sheet, answers)
    missed = [mark.part for mark in marks if mark.verdict != "correct"]
    context |= {"questions": marked_questions(sheet, marks), "marks": marks, "missed": missed}
    return render(request, "practised.html", context)


def _drawn(topic: Topic, question: Question, seed: str, only: Sequence[str]) -> Sheet:
    """Without the parts that only a teacher can mark, where there are others."""
    wanted = [name for name in only if name in question.asked]
    variant = draw_question(topic.spec, question, Stream("practice", seed), only=wanted)
    markable = tuple(part for part in variant.parts if part.form != "written")
    return sheet_of([replace(variant, parts=markable or variant.parts)])
