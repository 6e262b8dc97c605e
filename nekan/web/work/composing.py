"""Work on a teacher's spec or roster. Each function here is called in a helper process."""

import re
import secrets
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, count
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from nekan.classroom.home.store import Store, save_over
from nekan.classroom.verbs import add_students as adding
from nekan.classroom.verbs.course.copying import copy_class
from nekan.classroom.verbs.course.showing import holds_back
from nekan.classroom.verbs.deliver import delivery_of
from nekan.classroom.verbs.editor.previews import preview_new
from nekan.classroom.verbs.follow_up import FollowUp, follow_up
from nekan.classroom.verbs.generate import new_class
from nekan.generator.spec.loading import Spec, parse_spec
from nekan.model.classes import Classroom, Heading, Student
from nekan.model.errors import InputError
from nekan.model.records import Delivery
from nekan.model.sections import Sharing
from nekan.model.sizes import unnamed_students
from nekan.model.variants import Posed
from nekan.web.given_roster import People
from nekan.web.models import Course, Draft, SpecDraft, Worksheet
from nekan.web.storage.courses import course_locked, worksheets_of
from nekan.web.storage.roster import enrol, roster_of
from nekan.web.storage.spec_drafts import files_of
from nekan.web.storage.stores import create_course, create_worksheet, store_of

_SPEC = "명세"


class Questions(NamedTuple):
    """A spec's text. If it is a `draft`'s, the editor showed form A of `seed`."""

    text: str
    draft: str = ""
    seed: str = ""

    def spec(self) -> Spec:
        return parse_spec(self.text, _SPEC, files=files_of(self.draft))

    def issued(self, students: Sequence[Student], sharing: Sharing) -> Classroom:
        """A sheet for each student gets a new seed, so that a draft used twice repeats nobody's numbers."""
        seed = self.seed if self.draft and sharing != Sharing() else None
        return new_class(self.spec(), students, *sharing, seed=seed)

    def unlist(self) -> None:
        """The draft has become a worksheet, unless it has been changed again since."""
        SpecDraft.objects.filter(key=self.draft, text=self.text).update(is_listed=False)


def preview(questions: Questions) -> tuple[Heading, tuple[Posed, ...]]:
    spec = questions.spec()
    return spec.heading, preview_new(spec, questions.seed or secrets.token_hex(8)).sheet.posed()


def create(
    teacher: User, title: str, questions: Questions, people: People, sharing: Sharing
) -> tuple[str, list[str]]:
    """A course with its first worksheet. Gives the worksheet's key, and notices."""
    students, notices = people.roster()
    classroom = questions.issued(students, sharing)
    with transaction.atomic():
        course = create_course(teacher, title or classroom.heading.title)
        questions.unlist()
        enrol(course, [student for student in students if not (student.unnamed or student.left)])
        return create_worksheet(course, classroom, classroom.heading.title).key, list(notices)


def add_worksheet(
    course: Course, title: str, questions: Questions, sharing: Sharing, delivery: Delivery
) -> tuple[str, list[str]]:
    """The new worksheet's key, and notices."""
    students = _taking_part(course)
    classroom = questions.issued(students, sharing)
    added = _added(course, students, classroom, title or classroom.heading.title, delivery)
    questions.unlist()
    return added


def copy_worksheet(
    course: Course, title: str, source: Worksheet, sharing: Sharing, delivery: Delivery
) -> tuple[str, list[str]]:
    """The copy is run as its source is, as homework or an exam, but at its own times."""
    students, store = _taking_part(course), store_of(source.key)
    classroom, notices = copy_class(store.load(), students, sharing)
    usual = delivery_of(store.records())
    delivery = replace(delivery, mode=usual.mode, attempts=usual.attempts)
    key, more = _added(course, students, classroom, title or source.title, delivery)
    return key, [*notices, *more]


def _taking_part(course: Course) -> list[Student]:
    """A course without a roster gets as many unnamed sheets as it had last time."""
    if students := [student for student in roster_of(course) if not student.left]:
        return students
    for worksheet in reversed(worksheets_of(course)):
        spares = sum(seat.student.unnamed for seat in store_of(worksheet.key).load().seats)
        if spares and not worksheet.is_practice:
            return unnamed_students(spares)
    raise InputError("명단에 학생이 없습니다.", "‘명단’에서 학생을 먼저 더하세요.")


def _added(
    course: Course, students: list[Student], classroom: Classroom, title: str, delivery: Delivery
) -> tuple[str, list[str]]:
    with course_locked(course):
        if _taking_part(course) != students:
            raise InputError("만드는 동안 명단이 바뀌었습니다.", "다시 해 보세요.")
        others = worksheets_of(course)
        key = create_worksheet(
            course, classroom, unused_title(title, others), delivery=delivery
        ).key
    now = timezone.localtime()
    return key, [
        f"‘{other.title}’ 학습지와 같은 문제를 받은 학생이 있습니다. 두 학습지를 모두 마감할 때까지 그 문제의 풀이를 감춥니다."
        for other in others
        if holds_back(store_of(other.key), store_of(key), now)
    ]


def unused_title(title: str, others: list[Worksheet]) -> str:
    """A second `기초` is `기초 (2)`, and a copy of that one is `기초 (3)`."""
    taken, stem = {other.title for other in others}, re.sub(r" \(\d+\)$", "", title)
    numbered = (f"{stem} ({number})" for number in count(2))
    return next(name for name in chain([title], numbered) if name not in taken)


def make_follow_up(key: str) -> tuple[str, list[str]]:
    """The follow-up class's key, and what there is to say about it."""
    worksheet = Worksheet.objects.get(key=key)
    if earlier := Worksheet.objects.filter(follows=worksheet).first():
        made = update_follow_up(earlier, partial(follow_up, store_of(key)))
    else:
        made = follow_up(store_of(key), None)
        earlier = create_worksheet(
            worksheet.course, made.classroom, f"{worksheet.title} 복습", worksheet
        )
    return earlier.key, follow_up_said(made)


def update_follow_up(earlier: Worksheet, make: Callable[[Store, list[str]], FollowUp]) -> FollowUp:
    """`make` is given its store, and the ids of the students who have begun typing in it."""
    store = store_of(earlier.key)
    before = store.load()
    tokens = set(Draft.objects.filter(worksheet=earlier).values_list("token", flat=True))
    made = make(store, [seat.student.id for seat in before.seats if seat.token in tokens])
    save_over(store, before, made.classroom)
    adding.give_links(store)
    return made


def follow_up_said(made: FollowUp) -> list[str]:
    done = f"{made.drawn:,}명의 복습지를 만들었습니다."
    return [done if made.drawn else "새로 만든 복습지는 없습니다.", *made.notices]
