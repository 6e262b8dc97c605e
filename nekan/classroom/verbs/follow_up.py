"""`followup`: a new class in which each student practises what they got wrong, on fresh numbers."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import showing_feedback
from nekan.classroom.roster.issuing import (
    current_spec,
    issued_spec,
)
from nekan.classroom.roster.practice_sheets import FollowUp as FollowUp
from nekan.classroom.roster.practice_sheets import Need, Parts, with_practice_sheets
from nekan.classroom.verbs.generate import Generated, claimed, publish
from nekan.classroom.verbs.regrade import with_settings
from nekan.classroom.verbs.take_in import catch_up, current_grading
from nekan.generator.draw.sheets import draw_practice
from nekan.generator.spec.loading import Spec
from nekan.model.classes import Classroom
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.marks import Grading, Result
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent
from nekan.model.variants import Sheet, Tolerance


def follow_up(
    store: Store, earlier: Store | None, typing: Collection[str] = (), progress: Progress = silent
) -> FollowUp:
    """Follow up the class in `store`, or bring its `earlier` follow-up in line with its marks.

    A sheet stands once its student has answered on it, or is `typing` their answers.
    """
    grading, classroom, records = current_grading(store), store.load(), store.records()
    practice, started = resumed(_empty(classroom), earlier)
    # What a held student missed is not known yet.
    present = (result for result in grading.results if not result.student.left)
    needs = [Need(r.student, None if r.held else _missed(r)) for r in present]
    if not (earlier or any(need.parts for need in needs)):
        raise _nothing_to_practise(grading)
    sheets = {result.student.id: result.sheet for result in grading.results}
    draw = partial(_draw, issued_spec(classroom), practice.seed, sheets)
    made = with_practice_sheets(practice, needs, {*started, *typing}, draw, progress)
    # A follow-up sheet tells its student which answers were wrong, as feedback does.
    store.append(showing_feedback(classroom, records))
    return made._replace(notices=[*made.notices, *_notices(grading)])


def resumed(empty: Classroom, earlier: Store | None) -> tuple[Classroom, set[str]]:
    """The follow-up to go on with, and the ids of the students who have answered on it."""
    if not earlier:
        return empty, set()
    if earlier.load().id != empty.id:
        cause = "이 복습지가 아닌 다른 학급이 이미 있는 폴더입니다."
        raise InputError(cause, code="folder_taken")
    answered = current_grading(earlier)
    students = (*(result.student for result in answered.results), *answered.unplaced)
    return earlier.load(), {student.id for student in students}


def follow_up_id(class_id: str) -> str:
    return content_code([class_id, "followup"], 8)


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
        follow_up_id(classroom.id),
        # Not derived from the class's id alone, which is printed on answer sheets.
        content_code([classroom.seed, classroom.id, "followup"], 12),
        classroom.spec,
        replace(classroom.heading, title=f"{classroom.heading.title} 복습", exam=None),
        classroom.outline,
        policy=classroom.policy,
        marking_spec=marking,
        formats=classroom.formats,
        attachments=classroom.attachments,
        reviews=(classroom.id,),
    )


def _setting(tolerance: Tolerance) -> dict[str, str] | None:
    given = {"absolute": tolerance.absolute, "relative": tolerance.relative}
    return {name: str(value) for name, value in given.items() if value is not None} or None


def _missed(result: Result) -> Parts:
    return {
        (mark.question, mark.part)
        for mark in result.marks
        if mark.verdict in ("wrong", "blank") and mark.max_points and mark.points is not None
    }


def _draw(spec: Spec, seed: str, sheets: Mapping[str, Sheet], need: Need, again: int) -> Sheet:
    id = need.student.id
    return draw_practice(spec, seed, id, sheets[id], need.parts or set(), again)


def _nothing_to_practise(grading: Grading) -> InputError:
    if not grading.results:
        return InputError(
            "아직 채점한 답안이 없습니다.", "답안을 먼저 채점한 뒤 복습지를 만드세요."
        )
    if any(result.pending for result in grading.results):
        cause = "채점이 끝난 답 중에는 틀린 것이 없어 복습지를 만들지 않았습니다."
        return InputError(cause, "검토를 마친 뒤 다시 만드세요.")
    return InputError("틀린 문제가 있는 학생이 없어 복습지를 만들지 않았습니다.")


def _notices(grading: Grading) -> Iterator[Notice]:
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
