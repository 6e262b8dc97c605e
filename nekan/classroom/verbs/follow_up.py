"""`followup`: a new class in which each student practises what they got wrong, on fresh numbers."""

from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import showing_feedback
from nekan.classroom.roster.issuing import (
    SHEETS_WORTH_A_WORKER,
    HandedOut,
    current_spec,
    issued_spec,
    seated,
)
from nekan.classroom.verbs.generate import Generated, claimed, publish
from nekan.classroom.verbs.regrade import with_settings
from nekan.classroom.verbs.take_in import catch_up, current_grading
from nekan.generator.draw.sheets import draw_practice
from nekan.generator.spec.loading import Spec
from nekan.model.classes import Classroom, Seat
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.marks import Grading, Result
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent
from nekan.model.variants import Sheet, Tolerance
from nekan.processes import spread
from nekan.tables.wording import label, listed

_Parts = set[tuple[str, str]]
"""(question, part) pairs."""


class FollowUp(NamedTuple):
    """The class to store. `drawn` counts the students who got a new sheet."""

    classroom: Classroom
    drawn: int
    notices: list[Notice]


def follow_up(
    store: Store, earlier: Store | None, typing: Collection[str] = (), progress: Progress = silent
) -> FollowUp:
    """Follow up the class in `store`, or bring its `earlier` follow-up in line with its marks.

    A sheet stands once its student has answered on it, or is `typing` their answers.
    """
    grading, classroom, records = current_grading(store), store.load(), store.records()
    practice = _empty(classroom)
    started = set(typing)
    if earlier:
        if earlier.load().id != practice.id:
            cause = "이 학급의 복습용이 아닌 다른 학급이 이미 있는 폴더입니다."
            raise InputError(cause, code="folder_taken")
        answered, practice = current_grading(earlier), earlier.load()
        started |= {s.id for s in (*(r.student for r in answered.results), *answered.unplaced)}
    # What a held student missed is not known yet.
    held = {result.student.id for result in grading.results if result.held}
    missed = {result.student.id: _missed(result) for result in grading.results}
    outdated = [
        seat
        for seat in practice.seats
        if seat.student.id not in held
        and _asked(practice.sheet_of(seat)) != missed.get(seat.student.id)
    ]
    withdrawn = [seat for seat in outdated if seat.student.id not in started]
    kept = {seat.student.id for seat in practice.seats} - {seat.student.id for seat in withdrawn}
    waiting = [
        r for r in grading.results if r.student.id not in kept | held and missed[r.student.id]
    ]
    if not (earlier or waiting):
        raise _nothing_to_practise(grading)
    practice = _with_sheets(classroom, practice, withdrawn, waiting, progress)
    # A follow-up sheet tells its student which answers were wrong, as feedback does.
    store.append(showing_feedback(classroom, records))
    stale = [seat for seat in outdated if seat.student.id in started]
    return FollowUp(practice, len(waiting), [*_notices(grading, practice, withdrawn, stale)])


def _empty(classroom: Classroom) -> Classroom:
    """It is marked as the class is now, but under the tolerances that the class was issued with.

    One that was widened afterwards may pass the very mistake that is being practised.
    """
    marking = ""
    if classroom.marking_spec:
        issued = issued_spec(classroom).questions.items()
        tolerances = {id: {"tolerance": _setting(one.scheme().tolerance)} for id, one in issued}
        marking = with_settings(current_spec(classroom), tolerances)
    return Classroom(
        content_code([classroom.id, "followup"], 8),
        # Not derived from the class's id alone, which is printed on answer sheets.
        content_code([classroom.seed, classroom.id, "followup"], 12),
        classroom.spec,
        replace(classroom.heading, title=f"{classroom.heading.title} 복습"),
        classroom.outline,
        policy=classroom.policy,
        marking_spec=marking,
        formats=classroom.formats,
    )


def _setting(tolerance: Tolerance) -> dict[str, str] | None:
    given = {"absolute": tolerance.absolute, "relative": tolerance.relative}
    return {name: str(value) for name, value in given.items() if value is not None} or None


def _missed(result: Result) -> _Parts:
    return {
        (mark.question, mark.part)
        for mark in result.marks
        if mark.verdict in ("wrong", "blank") and mark.max_points and mark.points is not None
    }


def _asked(sheet: Sheet) -> _Parts:
    return {(variant.question, part.name) for _, variant, part in sheet.numbered()}


def _draw(spec: Spec, seed: str, result: Result, attempt: int = 0) -> Sheet:
    return draw_practice(spec, seed, result.student.id, result.sheet, _missed(result), attempt)


def _with_sheets(
    classroom: Classroom,
    practice: Classroom,
    withdrawn: list[Seat],
    waiting: list[Result],
    progress: Progress,
) -> Classroom:
    """A withdrawn sheet stays in the class, so that a printed copy can be marked by its code."""
    spec, handed, sheets = issued_spec(classroom), HandedOut(practice.sheets), []
    draw = partial(_draw, spec, practice.seed)
    for result, first in zip(
        waiting, spread(draw, waiting, worth=SHEETS_WORTH_A_WORKER), strict=True
    ):
        # A question may have few variants. Sharing a sheet is better than getting none.
        sheets.append(handed.claim(first, partial(draw, result), tries=5) or first)
        progress("복습 문제 만들기", len(sheets), len(waiting))
    old = {seat.student.id: seat for seat in withdrawn}
    remaining = replace(practice, seats=tuple(s for s in practice.seats if s.student.id not in old))
    practice = seated(remaining, zip((result.student for result in waiting), sheets, strict=True))
    # A student whose sheet was drawn again keeps their link and passcode.
    seats = [
        replace(was, sheet=seat.sheet, earlier=(*was.earlier, was.sheet))
        if (was := old.get(seat.student.id))
        else seat
        for seat in practice.seats
    ]
    order = {id: index for index, id in enumerate(classroom.seat_by_id)}
    seats.sort(key=lambda seat: order.get(seat.student.id, len(order)))
    return replace(practice, seats=tuple(seats))


def _nothing_to_practise(grading: Grading) -> InputError:
    if not grading.results:
        return InputError(
            "아직 채점한 답안이 없습니다.", "답안을 먼저 채점한 뒤 복습지를 만드세요."
        )
    if any(result.pending for result in grading.results):
        cause = "채점이 끝난 답 중에는 틀린 것이 없어 복습지를 만들지 않았습니다."
        return InputError(cause, "검토를 마친 뒤 다시 만드세요.")
    return InputError("틀린 문제가 있는 학생이 없어 복습지를 만들지 않았습니다.")


def _notices(
    grading: Grading, practice: Classroom, withdrawn: list[Seat], stale: list[Seat]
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
    if count := sum(not (_missed(result) or result.pending) for result in grading.results):
        text = f"틀린 문제가 없는 {count}명의 복습지는 만들지 않았습니다."
        yield Notice("followup_unneeded", text, count=count)
    if count := len(grading.missing) + len(grading.unplaced):
        text = f"아직 답안이 없는 {count}명은 채점한 뒤 복습지를 다시 만들면 더해집니다."
        yield Notice("followup_missing", text, count=count)
    if count := sum(result.pending for result in grading.results):
        text = f"{count}명은 채점이 끝나지 않은 답이 있어, 그 물음은 복습지에 넣지 않았습니다."
        yield Notice("followup_pending", text, count=count)


def follow_up_folder(
    source: Path, folder: Path | None = None, progress: Progress = silent
) -> Generated:
    followed = FolderStore(source)
    notices = catch_up(followed)
    named = source if source.name not in ("", "..") else source.resolve()
    store = FolderStore(folder or named.with_name(f"{named.name}-followup"))
    with claimed(store):
        earlier = store.load() if store.exists() else None
        made = follow_up(followed, store if earlier else None, progress=progress)
        notices += publish(store, earlier, made.classroom, progress)
    return Generated(store.folder, made.classroom, made.drawn, [*notices, *made.notices])
