"""Practice with no account: fresh numbers, marked at once. The server stores nothing.

A round lives in the page's address, so Back and a reload show it again. The server picks its seed
and signs it, and fixed data is never used, so that no request can ask for the numbers of a class.
"""

from collections.abc import Sequence
from typing import NamedTuple

from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from msgspec.structs import replace

from nekan.generator.draw.rounds import draw_round, unseen_seed
from nekan.generator.draw.sheets import sheet_of
from nekan.generator.questions import Question
from nekan.grader.marking import mark_sheet
from nekan.model.variants import Sheet
from nekan.web.answer_fields import read_fields, typed_answers
from nekan.web.catalogue import Topic, bundled, kinds
from nekan.web.forms.practice import PracticeQuery
from nekan.web.marked_sheets import marked_questions
from nekan.web.recent_prompts import RecentPrompts, random_seeds

_GROUPS = {"unit": bundled, "kind": kinds}
# Proxies refuse an address of more than 8 KB. Only an essay is this long, and none is marked here.
LONGEST_ANSWER = 1000


class _Round(NamedTuple):
    """`only` narrows the question to the parts that were missed."""

    seed: str
    question: int
    only: list[str]
    answers: dict[str, str] | None = None


def _questions(topic: Topic) -> list[Question]:
    drawn = (question.for_practice() for question in topic.spec.questions.values())
    return [question for question in drawn if not question.fixed]


@require_safe
def topics(request: HttpRequest) -> HttpResponse:
    groups = {name: [*filter(_questions, find().values())] for name, find in _GROUPS.items()}
    return render(request, "topics.html", groups)


@require_http_methods(["GET", "POST"])
def practise(request: HttpRequest, group: str, name: str) -> HttpResponse:
    """One question of a topic, or its marks once the round has answers."""
    topic = _GROUPS[group]().get(name) if group in _GROUPS else None
    questions = _questions(topic) if topic else []
    if not (topic and questions):
        raise Http404
    signer = signing.Signer(salt=f"practice/{group}/{name}")

    def to(round: _Round) -> HttpResponse:
        query = {"_round": signer.sign_object(round, compress=True)}
        return redirect(reverse("practice", args=[group, name], query=query))

    try:
        round = _Round(*signer.unsign_object((request.POST or request.GET).get("_round", "")))
    except signing.BadSignature:
        wanted = PracticeQuery(request.GET).readable()
        index, recent = wanted.get("question", 0) % len(questions), RecentPrompts(request)
        only = [name for name in wanted.get("only", []) if name in questions[index].asked]
        drawn = unseen_seed(topic.spec, questions[index], only, random_seeds(), recent.codes)
        return recent.noted(to(_Round(drawn.seed, index, only)), drawn, index)
    index = round.question % len(questions)
    sheet = _drawn(topic, questions[index], round.seed, round.only)
    if request.method == "POST":
        typed = typed_answers(sheet, request.POST)
        return to(round._replace(answers={n: text[:LONGEST_ANSWER] for n, text in typed.items()}))
    answers = round.answers or {}
    fields = read_fields(sheet, answers)
    is_unreadable = any(field.state == "unreadable" for field in fields.values())
    context = {"group": group, "topic": topic, "index": index, "count": len(questions)}
    if round.answers is None or is_unreadable:
        context |= {"questions": sheet.posed(), "fields": fields, "round": request.GET["_round"]}
        return render(request, "practice.html", context | {"is_unreadable": is_unreadable})
    marks = mark_sheet(sheet, answers)
    missed = [mark.part for mark in marks if mark.verdict != "correct"]
    context |= {"questions": marked_questions(sheet, marks), "marks": marks, "missed": missed}
    return render(request, "practised.html", context)


def _drawn(topic: Topic, question: Question, seed: str, only: Sequence[str]) -> Sheet:
    """Essay parts, which only a teacher can mark, are left out unless there is nothing else."""
    wanted = [name for name in only if name in question.asked]
    variant = draw_round(topic.spec, question, seed, wanted)
    markable = tuple(part for part in variant.parts if part.form != "written")
    return sheet_of([replace(variant, parts=markable or variant.parts)])
