"""`absent`: recording 결시 and 인정점. An absent student never gets 0 unless the teacher gives it."""

from collections.abc import Sequence
from fractions import Fraction

from nekan.classroom.home.store import Store
from nekan.classroom.responses.attempts import typed_points
from nekan.classroom.responses.class_marks import grade
from nekan.classroom.responses.identify_student import seats_named
from nekan.classroom.responses.ledger import Ledger
from nekan.classroom.verbs.take_in import add_typing
from nekan.model.classes import Seat
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.numbers import short_text
from nekan.model.records import Absence
from nekan.tables.wording import label, listed

LONGEST_REASON = 200


def record_absence(
    store: Store, students: Sequence[str], reason: str, points: str = "", *, excused: bool = False
) -> list[Notice]:
    """Record 결시, in place of any earlier record.

    `points` is a 인정점 as typed: `8`, or `80%` of the sheet's points. An `excused` student's term
    total is worked out without this sheet. With neither, their score stays undecided.
    """
    reason, points = " ".join(reason.split()), points.strip()
    if not 0 < len(reason) <= LONGEST_REASON:
        fix = f"‘병결’처럼 {LONGEST_REASON}자 안으로 적으세요."
        raise InputError(
            "사유가 없거나 너무 깁니다.", fix, code="absence_reason", values={"field": "reason"}
        )
    if points and excused:
        cause = "인정점을 주면서 총점에서 뺄 수는 없습니다."
        raise InputError(cause, "둘 중 하나만 정하세요.", values={"field": "points"})
    add_typing(store)
    with store.locked():
        classroom = store.load()
        seats = seats_named(classroom, students)
        grading = grade(classroom, store.records(), {seat.student.id for seat in seats})
        if answered := [label(result.student) for result in grading.results]:
            raise InputError(
                f"답안이 있는 학생은 결시로 기록할 수 없습니다: {listed(answered)}",
                "학번을 확인하세요. 그 답안을 쓰지 않으려면 먼저 지우거나 ‘제출 무시’로 정하세요.",
                code="absence_answered",
            )
        worths = [classroom.sheet_of(seat).points for seat in seats]
        made = [
            Absence(seat.student.id, reason, _share(points, worth) if points else None, excused)
            for seat, worth in zip(seats, worths, strict=True)
        ]
        store.append(made)
    return [*map(_recorded, seats, made, worths)]


def withdraw_absence(store: Store, students: Sequence[str]) -> list[Notice]:
    with store.locked():
        seats, recorded = seats_named(store.load(), students), Ledger(store.records()).absences
        if lacking := [label(seat.student) for seat in seats if seat.student.id not in recorded]:
            raise InputError(
                f"결시로 기록한 적이 없는 학생입니다: {listed(lacking)}",
                "답안 표에 ‘결시’라고 적었다면 그 칸을 지우세요.",
            )
        store.append([Absence(seat.student.id, "", withdrawn=True) for seat in seats])
    names = listed([label(seat.student) for seat in seats])
    return [Notice("absence_withdrawn", f"결시 기록을 취소했습니다: {names}")]


def _share(text: str, worth: Fraction) -> Fraction:
    points, most = typed_points(text.removesuffix("%")), 100 if text.endswith("%") else worth
    if points is None or not most or not 0 <= points <= most:
        fix = f"0부터 {short_text(worth)}까지의 점수나, 80%처럼 만점에 대한 비율로 적으세요."
        raise InputError(f"인정점으로 쓸 수 없습니다: {text[:40]}", fix, values={"field": "points"})
    return points / most


def _recorded(seat: Seat, absence: Absence, worth: Fraction) -> Notice:
    text = f"{label(seat.student)}: 결시({absence.reason})로 기록했습니다."
    if absence.share is not None:
        score = f"{short_text(worth)}점 만점에 {short_text(absence.share * worth, 2)}점"
        return Notice("absence_credited", f"{text} 인정점은 {score}입니다.")
    if absence.excused:
        return Notice("absence_excused", f"{text} 학기 총점은 이 학습지를 빼고 냅니다.")
    return Notice("absence_undecided", f"{text} 점수는 0점이 아니라 빈칸으로 둡니다.")
