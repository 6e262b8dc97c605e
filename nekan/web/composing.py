"""Work on a teacher's spec or roster. Each function here is called in a helper process."""

import secrets
from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import User
from msgspec.structs import replace

from nekan.classroom.followups import follow_up
from nekan.classroom.issuing import admit, current_spec, issue, with_access
from nekan.classroom.marking import grade, showing_feedback
from nekan.classroom.revision import revise
from nekan.classroom.seating import reconcile
from nekan.classroom.store import Store
from nekan.generator.documents import read_document
from nekan.generator.sheets import draw_sheet
from nekan.generator.specs import parse_spec
from nekan.model.classes import Classroom, Heading
from nekan.model.errors import InputError
from nekan.model.variants import Posed
from nekan.web.catalogue import spec_yaml
from nekan.web.homes import create_course, reissuing, store_of
from nekan.web.models import Course
from nekan.web.people import People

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
    classroom = issue(spec, students, forms=forms)
    return create_course(teacher, classroom, title or spec.heading.title).key, list(notices)


def add_students(key: str, people: People, rename: bool) -> list[str]:
    students, notices = people.roster()
    store = store_of(key)
    with reissuing(store):
        before = store.load()
        seats, newcomers, _ = reconcile(before.seats, students, rename=rename)
        classroom = with_access(admit(replace(before, seats=tuple(seats)), newcomers))
        _replace(store, before, classroom)
    added = (
        f"학생 {len(newcomers):,}명을 더했습니다." if newcomers else "새로 더한 학생은 없습니다."
    )
    return [added, *notices]


def regrade(key: str, text: str) -> list[str]:
    store = store_of(key)
    spec = parse_spec(text, _SPEC, assets=False)
    with reissuing(store):
        changes, warnings = revise(store, spec)
    summary = f"다시 채점했습니다. 점수나 만점이 바뀐 학생은 {len(changes):,}명입니다."
    return [summary, *warnings, *map(str, changes)]


def regrade_questions(key: str, edits: Mapping[str, Mapping[str, Any]]) -> list[str]:
    """Regrade by the current spec with these settings of each question replaced."""
    spec = current_spec(store_of(key).load())
    ids, data = iter(spec.questions), read_document(spec.text, _SPEC).data
    # Given to each question instead, so that one of them can go without it.
    inherited = data.pop("tolerance", None)

    def edited(entry: dict[str, Any]) -> dict[str, Any]:
        if "pool" in entry:
            return entry | {"pool": [edited(inner) for inner in entry["pool"]]}
        settings = {"tolerance": inherited, **entry, **edits.get(next(ids), {})}
        return {key: value for key, value in settings.items() if value is not None}

    try:
        return regrade(key, spec_yaml(data | {"questions": [*map(edited, data["questions"])]}))
    except InputError as error:
        # The teacher never saw this text, so its line numbers would mean nothing.
        raise InputError(error.cause, error.fix) from None


def make_follow_up(teacher: User, key: str) -> str:
    """The follow-up class's key. Asked for again, it gains the students who submitted since."""
    course, store = Course.objects.get(key=key), store_of(key)
    classroom, records = store.load(), store.records()
    earlier = Course.objects.filter(follows=course).first()
    before = store_of(earlier.key).load() if earlier else None
    practice = follow_up(classroom, grade(classroom, records), before)
    # A follow-up sheet tells its student which answers were wrong, as feedback does.
    store.append(showing_feedback(classroom, records))
    if earlier is None:
        return create_course(teacher, practice, f"{course.title} 복습", course).key
    _replace(store_of(earlier.key), before, practice)
    return earlier.key


def _replace(store: Store, before: Classroom | None, classroom: Classroom) -> None:
    """Drawing is slow, so students' submissions are kept waiting only for the write."""
    with store.locked():
        if store.load() is not before:
            raise InputError("그사이에 학급이 바뀌었습니다.", "다시 해 보세요.")
        store.save(classroom)
