"""Make-ups (추가 시험): the same questions on fresh numbers, for a student who stays in the class."""

from collections.abc import Container, Hashable, Sequence
from datetime import datetime

from msgspec.structs import replace

from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import grade
from nekan.classroom.responses.identify_student import seats_named
from nekan.classroom.roster.issuing import issued_spec
from nekan.classroom.verbs.deliver import makeup_held
from nekan.classroom.verbs.take_in import add_typing
from nekan.generator.draw.fresh import draw_fresh
from nekan.generator.draw.sheets import draw_on_samples, practice_streams, sheet_of
from nekan.generator.draw.streams import Stream
from nekan.generator.spec.loading import Spec
from nekan.model.classes import Classroom, Seat
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.records import MakeUp, Record
from nekan.model.solutions import solution_fingerprint
from nekan.model.variants import Sheet
from nekan.tables.wording import label, listed


def make_up(store: Store, students: Sequence[str], until: datetime | None = None) -> list[Notice]:
    """Give each of these students a make-up, which they may answer on the web `until` then.

    One that has not been answered yet stays as it is, and only takes the new deadline.
    """
    with store.working():
        # Whatever is typed so far answers the sheets as they are now.
        add_typing(store)
        classroom = store.load()
        seats = seats_named(classroom, students)
        waiting = grade(classroom, store.records(), ()).making_up
        kept = [seat for seat in seats if seat.student.id in waiting]
        spec, notices = issued_spec(classroom), []
        seen = {
            solution_fingerprint(variant)
            for sheet in classroom.sheets
            for variant in sheet.variants
        }
        deadline, made = until.isoformat() if until else "", []
        for seat in seats:
            if seat in kept:
                continue
            sheet = _draw(spec, classroom, seat, seen)
            notices += _drawn_notices(seat, sheet, seen)
            seen.update(map(solution_fingerprint, sheet.variants))
            made.append(MakeUp(seat.student.id, sheet.code, seat.sheet, deadline))
            classroom = _reseated(classroom, seat, sheet)
        if kept:
            names = listed([label(seat.student) for seat in kept])
            text = f"아직 답을 내지 않은 추가 시험지가 있어 새로 만들지 않았습니다: {names}."
            notices.append(Notice("makeup_kept", text + (" 기한만 바꾸었습니다." if until else "")))
        for seat in kept if until else ():
            made.append(MakeUp(seat.student.id, seat.sheet, seat.earlier[-1], deadline))
        # The records go first. Without them, old answers would be marked against the new sheets.
        with store.locked():
            store.append(made)
            store.save(classroom)
    return notices


def cancel_make_up(store: Store, students: Sequence[str]) -> list[Notice]:
    """Give each student back the sheet that they had before, and the answers that they gave on it."""
    with store.working():
        add_typing(store)
        with store.locked():
            classroom, records = store.load(), store.records()
            made = []
            for seat in (seats := seats_named(classroom, students)):
                makeup = _unanswered(classroom, records, seat)
                made.append(replace(makeup, withdrawn=True))
                classroom = _reseated(classroom, seat, classroom.sheet_by_code[makeup.replaces])
            store.save(classroom)
            store.append(made)
    names = listed([label(seat.student) for seat in seats])
    return [Notice("makeup_cancelled", f"추가 시험을 취소하고 앞의 학습지로 되돌렸습니다: {names}")]


def _unanswered(classroom: Classroom, records: Sequence[Record], seat: Seat) -> MakeUp:
    """A row that is held because it fits the earlier sheet is no answer to the make-up."""
    name, makeup = label(seat.student), makeup_held(records, seat.student.id)[0]
    if not makeup:
        raise InputError(f"추가 시험을 낸 적이 없는 학생입니다: {name}")
    grading = grade(classroom, records, {seat.student.id})
    is_misplaced = any(i.kind == "misplaced" and i.student == seat.student for i in grading.review)
    if any(result.sheet.code == makeup.sheet for result in grading.results) and not is_misplaced:
        raise InputError(
            f"이미 답안이 들어온 추가 시험은 취소할 수 없습니다: {name}",
            "그 답안을 쓰지 않으려면 먼저 지우거나 ‘제출 무시’로 정하세요.",
            code="makeup_answered",
        )
    return makeup


def _draw(spec: Spec, classroom: Classroom, seat: Seat, seen: Container[Hashable]) -> Sheet:
    """Fixed questions get drawn numbers too, since the class has seen the teacher's."""

    def stream(id: str) -> Stream:
        return Stream(classroom.seed, seat.student.id, id, "makeup", len(seat.earlier))

    before = classroom.sheet_of(seat).variants
    asked = {old.question: [part.name for part in old.parts] for old in before}
    sampled, variants = draw_on_samples(spec, asked, stream), []
    streams = practice_streams(spec, asked, stream)
    for old in before:
        id = old.question
        new = sampled.get(id) or draw_fresh(
            spec, spec.questions[id], streams[id], seen, old, asked[id]
        )
        variants.append(replace(new, scheme=old.scheme, numbered_as=old.numbered_as))
    sheet = sheet_of(variants)
    # Where nothing could be drawn differently, the code must still tell the two sheets apart.
    while sheet.code in classroom.sheet_by_code:
        sheet = replace(sheet, code=content_code([sheet.code, "makeup"], len(sheet.code)))
    return sheet


def _reseated(classroom: Classroom, seat: Seat, sheet: Sheet) -> Classroom:
    earlier = (*(code for code in seat.earlier if code != sheet.code), seat.sheet)
    moved = replace(seat, sheet=sheet.code, earlier=earlier)
    return replace(
        classroom,
        seats=tuple(moved if one == seat else one for one in classroom.seats),
        sheets=tuple((classroom.sheet_by_code | {sheet.code: sheet}).values()),
    )


def _drawn_notices(seat: Seat, sheet: Sheet, seen: Container[Hashable]) -> list[Notice]:
    name, values = label(seat.student), {"student": seat.student.id, "file": seat.file}
    text = f"{name}: 새 수로 추가 시험지(학습지 코드 {sheet.code})를 만들었습니다."
    notices = [Notice("makeup_issued", text, **values)]
    questions = zip(sheet.variants, sheet.posed(), strict=True)
    if same := [str(posed.number) for one, posed in questions if solution_fingerprint(one) in seen]:
        text = (
            f"{name}: {', '.join(same)}번은 낼 수 있는 가짓수가 적어, 이미 나간 문제와 풀이가 같습니다. "
            "추가 시험이 끝날 때까지 그 풀이를 나누어 주지 마세요."
        )
        notices.append(Notice("makeup_not_fresh", text, **values))
    return notices
