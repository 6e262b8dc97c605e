"""Work on a teacher's spec or roster. Each function here is called in a helper process."""

import secrets
from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from nekan.classroom.home.store import save_over
from nekan.classroom.verbs import add_students as adding
from nekan.classroom.verbs.follow_up import follow_up
from nekan.classroom.verbs.generate import new_class
from nekan.classroom.verbs.regrade import Revision, revise, revise_questions
from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.spec.loading import parse_spec
from nekan.model.classes import Heading
from nekan.model.variants import Posed
from nekan.web.given_roster import People
from nekan.web.models import Draft, Worksheet
from nekan.web.storage.stores import create_course, create_worksheet, store_of

_SPEC = "명세"


def preview(text: str) -> tuple[Heading, tuple[Posed, ...]]:
    spec = parse_spec(text, _SPEC)
    return spec.heading, draw_sheet(spec, secrets.token_hex(8), "preview").posed()


def create(
    teacher: User, title: str, text: str, people: People, forms: int
) -> tuple[str, list[str]]:
    """The new class's key, and notices."""
    spec = parse_spec(text, _SPEC)
    students, notices = people.roster()
    classroom = new_class(spec, students, forms)
    title = title or spec.heading.title
    with transaction.atomic():
        worksheet = create_worksheet(create_course(teacher, title), classroom, title)
    return worksheet.key, list(notices)


def add_students(key: str, people: People, rename: bool) -> list[str]:
    students, notices = people.roster()
    _, count, remarks = adding.add_students(store_of(key), students, rename=rename)
    added = f"학생 {count:,}명을 더했습니다." if count else "새로 더한 학생은 없습니다."
    return [added, *notices, *remarks]


def regrade(key: str, text: str) -> list[str]:
    return _lines(revise(store_of(key), parse_spec(text, _SPEC, assets=False)))


def regrade_questions(key: str, edits: Mapping[str, Mapping[str, Any]]) -> list[str]:
    return _lines(revise_questions(store_of(key), edits))


def _lines(revision: Revision) -> list[str]:
    return [revision.summary, *revision.warnings, *map(str, revision.changes)]


def make_follow_up(key: str) -> tuple[str, list[str]]:
    """The follow-up class's key, and what there is to say about it."""
    worksheet = Worksheet.objects.get(key=key)
    if earlier := Worksheet.objects.filter(follows=worksheet).first():
        store = store_of(earlier.key)
        before = store.load()
        tokens = set(Draft.objects.filter(worksheet=earlier).values_list("token", flat=True))
        typing = [seat.student.id for seat in before.seats if seat.token in tokens]
        made = follow_up(store_of(key), store, typing)
        save_over(store, before, made.classroom)
        adding.give_links(store)
    else:
        made = follow_up(store_of(key), None)
        earlier = create_worksheet(
            worksheet.course, made.classroom, f"{worksheet.title} 복습", worksheet
        )
    done = (
        f"{made.drawn:,}명의 복습지를 만들었습니다."
        if made.drawn
        else "새로 만든 복습지는 없습니다."
    )
    return earlier.key, [done, *made.notices]
