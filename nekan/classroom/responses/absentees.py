"""Students who missed the sheet: what the teacher recorded for them, and their make-ups.

An absence holds only while the student has no answers. Answers on a make-up take the place of
those on the sheet before it, which stay in the records.
"""

from collections.abc import Iterator, Sequence

from nekan.classroom.responses.identify_student import Matching
from nekan.classroom.responses.ledger import Ledger
from nekan.model.classes import Classroom
from nekan.model.marks import Absent
from nekan.model.notices import Notice
from nekan.tables.wording import label, listed


def making_up(ledger: Ledger, matching: Matching) -> tuple[str, ...]:
    """The ids of those who have yet to answer their make-up, unless a later 결시 settled the matter."""
    waiting = []
    for id, makeups in ledger.makeups.items():
        issued, makeup = makeups[-1]
        received = matching.received.get(id, ())
        recorded, absence = ledger.absences.get(id, (-1, None))
        is_settled = absence and absence.is_decided and recorded > issued and not received
        is_answered = any(not ledger.is_replaced(id, one.sheet.code) for one in received)
        seat = matching.directory.seats.get(id)
        if seat and seat.sheet == makeup.sheet and not (is_settled or is_answered):
            waiting.append(id)
    return tuple(waiting)


def absentees(
    classroom: Classroom,
    ledger: Ledger,
    matching: Matching,
    missing: Sequence[str],
    waiting: Sequence[str],
) -> dict[str, Absent]:
    """Those of the `missing` who have a record. One who is `waiting` for a make-up has no score yet."""
    recorded = matching.absences | {id: absence for id, (_, absence) in ledger.absences.items()}
    found = {}
    for id in filter(recorded.__contains__, missing):
        absence = recorded[id]
        worth = classroom.sheet_of(classroom.seat_by_id[id]).points
        if id in waiting:
            found[id] = Absent(absence.reason, worth)
        else:
            score = None if absence.share is None else absence.share * worth
            found[id] = Absent(absence.reason, worth, score, absence.excused)
    return found


def absence_notices(ledger: Ledger, matching: Matching, waiting: Sequence[str]) -> Iterator[Notice]:
    answered = [id for id in {**ledger.absences, **ledger.makeups} if matching.received.get(id)]
    groups = {
        "absence_lapsed": (
            [id for id in answered if id not in ledger.makeups],
            "결시로 기록했지만 답안이 들어와, 그 답안으로 채점했습니다",
        ),
        "makeup_awaited": (
            [id for id in answered if id in waiting],
            "추가 시험의 답안을 기다리므로, 앞의 학습지로 받은 점수는 보류했습니다",
        ),
    }
    for code, (ids, text) in groups.items():
        if names := [label(matching.directory.student(id)) for id in ids]:
            yield Notice(code, f"{text}: {listed(names)}.", students=ids)
