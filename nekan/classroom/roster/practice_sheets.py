"""Keeping the sheets of a follow-up in line with what each student has to practise."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.roster.issuing import SHEETS_WORTH_A_WORKER, HandedOut, seated
from nekan.model.classes import Classroom, Seat, Student
from nekan.model.notices import Notice
from nekan.model.progress import Progress
from nekan.model.variants import Sheet
from nekan.processes import spread
from nekan.tables.wording import label, listed

Parts = set[tuple[str, str]]
"""(question, part) pairs."""


class Need(NamedTuple):
    """The `parts` that a student should practise, or `None` while that is not known."""

    student: Student
    parts: Parts | None


class FollowUp(NamedTuple):
    """The class to store. `drawn` counts the students who got a new sheet."""

    classroom: Classroom
    drawn: int
    notices: list[Notice]


def with_practice_sheets(
    practice: Classroom,
    needs: Sequence[Need],
    started: Collection[str],
    draw: Callable[[Need, int], Sheet],
    progress: Progress,
) -> FollowUp:
    """Draw what is missing or out of date. The sheets of those who have `started` stand.

    `draw` takes the number of earlier tries, and must pickle.
    """
    wanted = {need.student.id: need.parts for need in needs}
    outdated = [
        seat
        for seat in practice.seats
        if wanted.get(seat.student.id, set()) not in (None, _asked(practice.sheet_of(seat)))
    ]
    withdrawn = {seat.student.id: seat for seat in outdated if seat.student.id not in started}
    kept = practice.seat_by_id.keys() - withdrawn.keys()
    waiting = [need for need in needs if need.parts and need.student.id not in kept]
    handed, sheets = HandedOut(practice.sheets), []
    firsts = spread(partial(_first_try, draw), waiting, worth=SHEETS_WORTH_A_WORKER)
    for need, first in zip(waiting, firsts, strict=True):
        # A question may have few variants. Sharing a sheet is better than getting none.
        sheets.append((need.student, handed.claim(first, partial(draw, need), tries=5) or first))
        progress("복습 문제 만들기", len(sheets), len(waiting))
    practice = _reseated(practice, withdrawn, sheets, [*wanted])
    stale = [seat for seat in outdated if seat.student.id in started]
    return FollowUp(practice, len(waiting), [*_notices(practice, withdrawn.values(), stale)])


def _first_try(draw: Callable[[Need, int], Sheet], need: Need) -> Sheet:
    return draw(need, 0)


def _asked(sheet: Sheet) -> Parts:
    return {(variant.question, part.name) for _, variant, part in sheet.numbered()}


def _reseated(
    practice: Classroom,
    withdrawn: Mapping[str, Seat],
    sheets: Sequence[tuple[Student, Sheet]],
    order: Sequence[str],
) -> Classroom:
    """A withdrawn sheet stays in the class, so that a printed copy can be marked by its code."""
    remaining = tuple(seat for seat in practice.seats if seat.student.id not in withdrawn)
    practice = seated(replace(practice, seats=remaining), sheets)
    # A student whose sheet was drawn again keeps their link and passcode.
    seats = [
        replace(was, sheet=seat.sheet, earlier=(*was.earlier, was.sheet))
        if (was := withdrawn.get(seat.student.id))
        else seat
        for seat in practice.seats
    ]
    places = {id: index for index, id in enumerate(order)}
    seats.sort(key=lambda seat: places.get(seat.student.id, len(places)))
    return replace(practice, seats=tuple(seats))


def _notices(
    practice: Classroom, withdrawn: Collection[Seat], stale: Sequence[Seat]
) -> Iterator[Notice]:
    groups = {
        "followup_redrawn": (
            [seat for seat in withdrawn if seat.student.id in practice.seat_by_id],
            "채점이 바뀌어 복습지를 새로 만들었습니다. 앞서 인쇄한 것 대신 이것을 나누어 주세요",
        ),
        "followup_withdrawn": (
            [seat for seat in withdrawn if seat.student.id not in practice.seat_by_id],
            "채점이 바뀌어 복습할 문제가 없어진 학생의 복습지는 뺐습니다",
        ),
        "followup_stale": (stale, "채점이 바뀌었지만 이미 답을 쓴 복습지는 그대로 두었습니다"),
    }
    for code, (seats, text) in groups.items():
        if names := [label(seat.student) for seat in seats]:
            yield Notice(code, f"{text}: {listed(names)}", students=names)
