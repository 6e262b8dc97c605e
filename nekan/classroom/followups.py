"""`followup`: a new class in which each student practises what they got wrong, on fresh numbers."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from nekan.classroom.folder import FolderStore
from nekan.classroom.generating import Generated, claimed, publish
from nekan.classroom.issuing import HandedOut, issued_spec, seated
from nekan.classroom.marking import grade
from nekan.generator.sheets import draw_practice
from nekan.model.classes import Classroom
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.marks import Grading, Result
from nekan.model.progress import Progress, silent


def follow_up(
    classroom: Classroom,
    grading: Grading,
    earlier: Classroom | None = None,
    progress: Progress = silent,
) -> Classroom:
    """The follow-up class. Sheets of an `earlier` follow-up stand, and later submitters are added."""
    id = content_code([classroom.id, "followup"], 8)
    if earlier and earlier.id != id:
        raise InputError(
            "이 학급의 복습용이 아닌 다른 학급이 이미 있는 폴더입니다.",
            "-o로 새 폴더를 지정하세요.",
        )
    # A tolerance that was widened afterwards may be one that no draw can meet.
    spec = issued_spec(classroom)
    practice = earlier or Classroom(
        id,
        # Not derived from the class's id alone, which is printed on answer sheets.
        content_code([classroom.seed, classroom.id, "followup"], 12),
        spec.text,
        replace(classroom.heading, title=f"{classroom.heading.title} 복습"),
        classroom.outline,
        policy=classroom.policy,
        marking_spec=classroom.marking_spec,
        formats=classroom.formats,
    )
    handed = HandedOut(practice.sheets)
    waiting = [r for r in grading.results if r.student.id not in practice.seat_by_id and _missed(r)]
    sheets = []
    for result in waiting:
        draw = partial(
            draw_practice, spec, practice.seed, result.student.id, result.sheet, _missed(result)
        )
        first = draw(0)
        # One missed story has few variants, and sharing it matters less than going without.
        sheets.append(handed.claim(first, draw, tries=5) or first)
        progress("복습 문제 만들기", len(sheets), len(waiting))
    practice = seated(practice, zip((result.student for result in waiting), sheets, strict=True))
    if not practice.seats:
        if grading.results:
            raise InputError("틀린 문제가 있는 학생이 없어 복습지를 만들지 않았습니다.")
        raise InputError("아직 채점한 답안이 없습니다.", "답안을 먼저 채점한 뒤 복습지를 만드세요.")
    return practice


def _missed(result: Result) -> set[tuple[str, str]]:
    return {
        (mark.question, mark.part)
        for mark in result.marks
        if mark.verdict in ("wrong", "blank")
        and mark.max_points
        and mark.number not in result.awaited
    }


def follow_up_folder(
    source: Path, folder: Path | None = None, progress: Progress = silent
) -> Generated:
    original = FolderStore(source)
    classroom = original.load()
    grading = grade(classroom, original.records())
    named = source if source.name not in ("", "..") else source.resolve()
    store = FolderStore(folder or named.with_name(f"{named.name}-followup"))
    with claimed(store):
        earlier = store.load() if store.exists() else None
        practice = follow_up(classroom, grading, earlier, progress)
        notices = publish(store, earlier, practice, progress)
    if perfect := sum(not _missed(result) for result in grading.results):
        notices.append(f"틀린 문제가 없는 {perfect}명의 복습지는 만들지 않았습니다.")
    if grading.missing:
        notices.append(
            f"아직 제출하지 않은 {len(grading.missing)}명은 채점한 뒤 다시 실행하면 더해집니다."
        )
    if pending := sum(result.pending for result in grading.results):
        notices.append(
            f"{pending}명에게 확인이 필요한 답이 남아 있습니다. 그 물음은 복습지에 넣지 않았습니다."
        )
    added = len(practice.seats) - (len(earlier.seats) if earlier else 0)
    return Generated(store.folder, practice, added, notices)
