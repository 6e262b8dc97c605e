"""Practice from a student's course link, on the concepts that they have not mastered.

As in the open practice, a round lives in the page's address, signed by the server. Only how many
parts were right is stored.
"""

from datetime import datetime
from typing import NamedTuple

from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from nekan.classroom.verbs.term.practice import (
    Exercise,
    Suggestion,
    draw_exercise,
    exercise_seed,
    suggestions,
)
from nekan.generator.draw.rounds import Unseen
from nekan.grader.marking import mark_sheet
from nekan.model.subject.concepts import CONCEPTS
from nekan.model.term.summaries import Answered
from nekan.model.variants import Sheet
from nekan.web.answer_fields import read_fields, typed_answers
from nekan.web.marked_sheets import marked_questions
from nekan.web.models import Member
from nekan.web.recent_prompts import RecentPrompts, random_seeds
from nekan.web.storage.courses import worksheets_of
from nekan.web.storage.members import find_member, seats_of
from nekan.web.storage.roster import student_of
from nekan.web.storage.stores import store_of
from nekan.web.storage.terms import note_practice, practice_in
from nekan.web.views.errors import problem
from nekan.web.views.practice import LONGEST_ANSWER

_TRIES = 5


class Tile(NamedTuple):
    """One concept on the student's page."""

    concept: str
    name: str
    suggestion: Suggestion
    done: Answered | None


class _Round(NamedTuple):
    """`turn` counts the questions before this one."""

    seed: str
    turn: int
    exercise: Exercise
    answers: dict[str, str] | None = None


def _suggestions(member: Member, now: datetime) -> dict[str, Suggestion]:
    return suggestions(((at.key, at.store, at.seat) for _, at in seats_of(member)), now)


def tiles_of(member: Member, now: datetime) -> list[Tile]:
    done = practice_in(member.course, member).get(member.student_id, {})
    found = _suggestions(member, now).items()
    return [Tile(concept, CONCEPTS[concept], one, done.get(concept)) for concept, one in found]


def _drawn(member: Member, round: _Round, now: datetime) -> Sheet | None:
    stores = {one.key: store_of(one.key) for one in worksheets_of(member.course)}
    if source := stores.get(round.exercise.worksheet):
        return draw_exercise(source.load(), round.exercise, round.seed, stores.values(), now)
    return None


def _new_round(
    member: Member, suggestion: Suggestion, turn: int, now: datetime, seen: set[str]
) -> tuple[_Round, Unseen] | None:
    exercises = suggestion.exercises
    for tried in range(turn, turn + (_TRIES if exercises else 0)):
        exercise = exercises[tried % len(exercises)]
        drawn = exercise_seed(store_of(exercise.worksheet).load(), exercise, random_seeds(), seen)
        round = _Round(drawn.seed, tried, exercise)
        if _drawn(member, round, now):
            return round, drawn
    return None


@require_http_methods(["GET", "POST"])
def practise(request: HttpRequest, token: str, concept: str) -> HttpResponse:
    member, now = find_member(token, "token"), timezone.localtime()
    if member is None or concept not in CONCEPTS:
        raise Http404
    signer = signing.Signer(salt=f"practice/{member.pk}/{concept}")

    def to(round: _Round) -> HttpResponse:
        query = {"_round": signer.sign_object(round, compress=True)}
        return redirect(reverse("member-practice", args=[token, concept], query=query))

    signed = (request.POST or request.GET).get("_round", "")
    try:
        seed, turn, exercise, answers = signer.unsign_object(signed)
        round = _Round(seed, turn, Exercise(*exercise), answers)
    except signing.BadSignature:
        round = None
    sheet = _drawn(member, round, now) if round else None
    if not (round and sheet) or "next" in request.GET:
        if not (suggestion := _suggestions(member, now).get(concept)):
            return redirect("member", token)
        turn, recent = round.turn + 1 if round else 0, RecentPrompts(request)
        if fresh := _new_round(member, suggestion, turn, now, recent.codes):
            return recent.noted(to(fresh[0]), fresh[1])
        advice = (
            "같은 문제를 아직 풀고 있는 학생이 있습니다. 그 학습지가 마감된 뒤에 다시 열어 보세요."
        )
        return problem(request, 409, "지금은 이 개념을 연습할 수 없습니다", advice)
    if request.method == "POST":
        typed = {n: text[:LONGEST_ANSWER] for n, text in typed_answers(sheet, request.POST).items()}
        marks = mark_sheet(sheet, typed)
        if any(typed.values()) and all(mark.points is not None for mark in marks):
            right = sum(mark.verdict in ("correct", "follow_through") for mark in marks)
            note_practice(member, round.seed, concept, Answered(len(marks), right))
        return to(round._replace(answers=typed))
    return _page(request, member, concept, sheet, round.answers, signed)


def _page(
    request: HttpRequest,
    member: Member,
    concept: str,
    sheet: Sheet,
    answers: dict[str, str] | None,
    signed: str,
) -> HttpResponse:
    fields = read_fields(sheet, answers or {})
    is_unreadable = any(field.state == "unreadable" for field in fields.values())
    context = {
        "member": member,
        "student": student_of(member),
        "name": CONCEPTS[concept],
        "round": signed,
        "done": practice_in(member.course, member).get(member.student_id, {}).get(concept),
    }
    if is_unreadable or not (answers and any(answers.values())):
        context |= {"questions": sheet.posed(), "fields": fields, "is_unreadable": is_unreadable}
        return render(request, "term/practice.html", context | {"is_sent": answers is not None})
    marks = mark_sheet(sheet, answers)
    right = sum(mark.verdict in ("correct", "follow_through") for mark in marks)
    context |= {"questions": marked_questions(sheet, marks), "asked": len(marks), "right": right}
    return render(request, "term/practised.html", context)
