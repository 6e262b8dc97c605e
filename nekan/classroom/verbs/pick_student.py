"""Saying whose an unnamed sheet is, from the name that is written on it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import grade
from nekan.classroom.responses.decisions import Decider
from nekan.classroom.responses.identify_student import Directory, match
from nekan.classroom.responses.ledger import Ledger
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.marks import Decision, ReviewItem
from nekan.model.records import Submission
from nekan.tables.wording import label, listed


class UnnamedSheet(NamedTuple):
    """The scanned pages of one sheet of paper. `id` is its first page's.

    `picture` shows the written name, and `pages` are the ids of the pictures of whole pages.
    `decided` is the id of the student who was picked, or the word that set the sheet aside. In a
    class without a roster, a sheet is marked under its own number, and `is_optional` to name.
    """

    id: str
    items: list[ReviewItem]
    picture: bytes
    pages: list[str]
    decided: str
    is_optional: bool


class Unnamed(NamedTuple):
    """`free` are the named students of whom nothing on paper has come in yet."""

    sheets: list[UnnamedSheet]
    free: list[Student]
    students: dict[str, Student]


def unnamed_sheets(store: Store) -> Unnamed:
    classroom, records = store.load(), store.records()
    grading, ledger = grade(classroom, records, ()), Ledger(records)
    scans = {one.id: one for _, one in ledger.submissions if one.origin == "scan"}
    papers: dict[tuple[str, str], list[ReviewItem]] = defaultdict(list)
    for item in (*grading.review, *grading.settled):
        if item.kind == "unknown_student" and (scan := scans.get(item.subject)) and scan.page:
            papers[scan.page.copy or scan.id, item.decision.word].append(item)
    sheets = [_sheet(items, scans, ledger) for items in papers.values()]
    matching = match(classroom, ledger)
    students = {id: seat.student for id, seat in matching.directory.seats.items()}
    free = [
        student
        for id, student in students.items()
        if not (student.unnamed or student.left)
        and not any(one.submission.is_paper for one in matching.received.get(id, ()))
    ]
    return Unnamed(sheets, free, students)


def _sheet(items: list[ReviewItem], scans: dict[str, Submission], ledger: Ledger) -> UnnamedSheet:
    pages = {one.page: None for item in items for one in scans[item.subject].writings.values()}
    picture = next((item.picture for item in items if item.picture), b"")
    word = items[0].decision.word
    is_optional = word == items[0].student.id != "" and not ledger.placement(items[0].subject)
    decided = "" if is_optional else word
    return UnnamedSheet(items[0].subject, items, picture, list(pages), decided, is_optional)


def pick_student(store: Store, id: str, seen: str, typed: str, *, is_sure: bool = False) -> str:
    """Give the sheet with this id to the student whose id or name was `typed`, and say who that is.

    `typed` may also be 무시, or empty to take a decision back. `seen` is the sheet's `decided` as
    it was shown. A student who has handed in another sheet is only picked with `is_sure`.
    """
    with store.locked():
        classroom, records = store.load(), store.records()
        sheet = next((one for one in unnamed_sheets(store).sheets if one.id == id), None)
        decider = Decider(classroom, records, ())
        word = _id_in(typed, decider.directory)
        if sheet is None or sheet.decided not in (seen, word):
            raise InputError("그사이에 다른 곳에서 이 학습지의 학생을 정했습니다.")
        rulings = [decider.decide(item, Decision(word)) for item in sheet.items]
        own = {item.subject for item in sheet.items}
        pages = [one for _, one in decider.ledger.submissions if one.id in own]
        student = decider.directory.student(rulings[0].student)
        received = (one.submission for one in decider.matching.received.get(student.id, ()))
        others = [one.source for one in received if one.id not in own and _clashes(one, pages)]
        if others and not is_sure:
            raise InputError(
                f"{label(student)} 학생은 이미 다른 학습지를 냈습니다: {listed(others)}",
                "정말 두 부를 낸 것이 맞는지 확인하세요.",
                code="has_another_sheet",
            )
        store.append(rulings)
    return label(student)


def _clashes(other: Submission, pages: Sequence[Submission]) -> bool:
    """Whether it is from another sheet of paper: another sheet, or a page that these have too."""
    numbers = {one.page.number for one in pages if one.page}
    is_same_sheet = other.sheet == pages[0].sheet
    return bool(other.page and (other.page.number in numbers or not is_same_sheet))


def _id_in(typed: str, directory: Directory) -> str:
    """From `20301`, `강하늘` or `20301 강하늘`. What is not found is left for the decision to refuse."""
    typed = " ".join(typed.split())
    people = [seat.student for seat in directory.seats.values() if not seat.student.unnamed]
    if typed in directory.seats or not typed:
        return typed
    found = [one for one in people if typed in (label(one), one.name)]
    if len(found) > 1:
        names = listed([label(one) for one in found])
        raise InputError(f"이름이 같은 학생이 있습니다: {names}", "학번을 적으세요.")
    if found:
        return found[0].id
    # Without a roster there are no names to keep, and the id alone is the student.
    return typed if people else typed.split()[0]
