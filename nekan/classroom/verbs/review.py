"""Looking at a class's marks, and deciding on them."""

from collections.abc import Container

from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import grade, grade_student
from nekan.classroom.responses.decisions import Decider, confirmation, item_of_mark
from nekan.classroom.responses.imports import complete_import, new_import
from nekan.model.errors import InputError
from nekan.model.marks import Decision, Grading, Result, ReviewItem


def grading_of(store: Store, only: Container[str] | None = None) -> Grading:
    """The marks of all that is stored, or `only` of the students with these ids."""
    return grade(store.load(), store.records(), only)


def mark_items(grading: Grading, result: Result) -> dict[str, ReviewItem]:
    """Each of a student's marks as something to decide on, with the decision made so far."""
    items = [item_of_mark(result, mark) for mark in result.marks]
    return {
        item.number: item
        for item in (*items, *grading.review, *grading.settled)
        if item.kind == "answer" and item.student.id == result.student.id
    }


def decide(store: Store, item: ReviewItem, decision: Decision) -> None:
    """Record a decision on an item of `Grading.review` or `Grading.settled`, or of `mark_items`."""
    with store.locked():
        classroom, records = store.load(), store.records()
        result = grade_student(classroom, records, item.student.id)
        if item.kind == "answer":
            marks = result.marks if result else ()
            if (item.number, item.typed) not in {(mark.number, mark.typed) for mark in marks}:
                raise InputError("그사이에 답이 바뀌었습니다.", "새 답을 보고 다시 결정하세요.")
        decider = Decider(classroom, records, [result] if result else [])
        store.append([decider.decide(item, decision)])


def confirm_blanks(store: Store) -> None:
    """Decide that every answer which has not been typed was left blank. It can be undone."""
    items = [item for item in grading_of(store).review if item.kind == "blanks"]
    if made := [confirmation(item, "확인") for item in items]:
        entry = new_import("빈칸 확인", "review", made[0].subject)
        store.append(complete_import(store.load(), store.records(), entry, made).records)
