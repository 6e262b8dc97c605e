"""Drawing a class again from a changed spec, for as long as nobody has answered."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from nekan.classroom.home.store import Store, save_over
from nekan.classroom.responses.ledger import Ledger
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.take_in import add_typing
from nekan.generator.spec.loading import Spec
from nekan.model.classes import Classroom
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent
from nekan.model.records import Problem, Record, Submission

REDRAWN = Notice(
    "redrawn",
    "문제를 새로 뽑았습니다. 앞서 인쇄하거나 보낸 학습지와 답안지, LMS에 올린 문제로는 채점할 수 없으니 "
    "거두고 새것을 나누어 주세요. 학생의 링크와 접속 코드는 그대로입니다.",
)


def obstacle(classroom: Classroom, records: Sequence[Record]) -> str:
    """Why the class cannot be drawn again, if there is a reason."""
    ledger = Ledger(records)
    answers = (one for one in records if isinstance(one, Submission | Problem))
    if any(not one.imported or ledger.counts(one.imported) for one in answers):
        return "이미 들어온 답안이 있어 문제를 새로 뽑을 수 없습니다."
    if classroom.reviews:
        return "복습지는 문제를 새로 뽑을 수 없습니다."
    if any(seat.earlier for seat in classroom.seats):
        return "추가 시험지를 낸 적이 있는 학급은 문제를 새로 뽑을 수 없습니다."
    return ""


def check_unanswered(classroom: Classroom, records: Sequence[Record]) -> None:
    if cause := obstacle(classroom, records):
        raise InputError(cause, "바꾼 문제로 내려면 새 학급을 만드세요.", code="other_questions")


def redrawn(
    classroom: Classroom,
    spec: Spec,
    seed: str | None = None,
    forms: int | None = None,
    progress: Progress = silent,
    *,
    by_section: bool = False,
) -> Classroom:
    """The same students, with the same links. With the same seed, a question that did not change
    keeps its numbers. The class gets another id, so scans of its old sheets are refused.
    """
    students = [replace(seat.student, left=False) for seat in classroom.seats]
    forms = classroom.forms_each if forms is None else forms
    by_section = by_section or bool(classroom.form_sections)
    fresh = issue(
        spec,
        students,
        seed or classroom.seed,
        forms=forms,
        by_section=by_section,
        progress=progress,
    )
    seats = tuple(
        replace(old, sheet=new.sheet) for old, new in zip(classroom.seats, fresh.seats, strict=True)
    )
    return replace(
        fresh,
        id=content_code([fresh.id, classroom.id], len(fresh.id)),
        seats=seats,
        formats=classroom.formats,
        url=classroom.url,
        redrawn=datetime.now().astimezone().isoformat(),
    )


def redraw(store: Store, spec: Spec, seed: str | None = None) -> list[Notice]:
    """The teacher has confirmed that whatever was printed will be thrown away."""
    with store.working():
        add_typing(store)
        before = store.load()
        check_unanswered(before, store.records())
        save_drawn(store, before, redrawn(before, spec, seed))
    return [REDRAWN]


def save_drawn(store: Store, before: Classroom | None, classroom: Classroom) -> None:
    """As `save_over`. A student may have submitted while the class was being drawn again."""
    with store.locked():
        if before and before.id != classroom.id:
            check_unanswered(before, store.records())
        save_over(store, before, classroom)
