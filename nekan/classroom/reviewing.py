"""Taking in a filled-in review.xlsx, which may be older than decisions made since."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import astuple, replace

from nekan.classroom.decisions import Desk, mark_item
from nekan.classroom.ledger import Matter, decisions, item_matter, matter
from nekan.classroom.marking import grade
from nekan.model.classes import Classroom, Student
from nekan.model.errors import InputError
from nekan.model.marks import ReviewItem
from nekan.model.records import Override, Record, Ruling
from nekan.tables.numbering import among, written_number
from nekan.tables.review import Edit, digest

_MOST_NAMED = 20


class _Review:
    def __init__(
        self, classroom: Classroom, records: Sequence[Record], edits: Sequence[Edit]
    ) -> None:
        # On a row that the teacher added, the id is as they typed it.
        is_exact = all(edit.stamp.classroom for edit in edits)
        grading = grade(classroom, records, {e.stamp.student for e in edits} if is_exact else None)
        self.desk = Desk(classroom, records, grading.results)
        self.items = {
            item_matter(item.kind, item.subject, item.student.id, item.number): item
            for item in (*grading.review, *grading.settled)
        }
        self.decided: dict[Matter, list[tuple[int, Override | Ruling]]] = defaultdict(list)
        self.discarded: dict[str, int] = {}
        for position, record in enumerate(decisions(records)):
            if isinstance(record, Ruling) and record.action == "ignore":
                self.discarded[record.student] = position
            self.decided[matter(record)].append((position, _gist(record)))
        self.made: dict[Matter, tuple[Edit, Override | Ruling]] = {}
        self.notices: list[str] = []

    def take(self, edit: Edit) -> None:
        stamp, decision = edit.stamp, edit.decision
        if not decision.is_made and not stamp.decided:
            raise InputError("메모만 있고 결정이 없습니다.", "결정을 함께 적거나 메모를 지우세요.")
        item = self._item(edit)
        if item is None:
            written = " ".join(filter(None, astuple(decision))) or "취소"
            self.notices.append(
                f"{edit.place}: 그사이에 답이 바뀌어 이 결정은 쓰지 않습니다 ({written[:60]})."
            )
            return
        record = self.desk.decide(item, decision)
        about = matter(record)
        is_discard = stamp.kind == "answer" and isinstance(record, Ruling)
        if is_discard and self.discarded.get(record.student, -1) >= stamp.revision:
            return  # Read again, this row would set aside the submission that took the other's place.
        since = [old for position, old in self.decided[about] if position >= stamp.revision]
        if since and since[-1] == _gist(record):
            return
        if _gist(record) in since:
            self.notices.append(
                f"{edit.place}: 이미 읽은 결정입니다. 그 뒤에 바꾼 결정을 따릅니다."
            )
            return
        if since:
            self.notices.append(f"{edit.place}: 앞서 내린 결정을 이 결정으로 바꿨습니다.")
        other, earlier = self.made.setdefault(about, (edit, record))
        if earlier != record:
            raise InputError(f"{other.place}의 결정과 다릅니다.", "둘 중 하나를 지우세요.")

    def _item(self, edit: Edit) -> ReviewItem | None:
        """What the row is about, unless that has changed since the row was written."""
        stamp = edit.stamp
        item = self.items.get(item_matter(stamp.kind, stamp.subject, stamp.student, stamp.number))
        if stamp.kind != "answer":
            return item
        seat = self.desk.directory.find(Student(stamp.student)).seat
        result = self.desk.results.get(seat.student.id) if seat else None
        marks = {mark.number: mark for mark in result.marks} if result else {}
        number = among(written_number(stamp.number) or "", marks)
        if (
            result
            and number
            and (not stamp.classroom or digest(marks[number].typed) == stamp.subject)
        ):
            return item or mark_item(result, marks[number])
        if not stamp.classroom:
            raise InputError("이 학번과 문항의 답을 찾지 못했습니다.", "학번과 문항을 확인하세요.")
        return None


def _gist(record: Override | Ruling) -> Override | Ruling:
    return replace(record, typed="") if isinstance(record, Override) else record


def review_records(
    classroom: Classroom, records: Sequence[Record], edits: Sequence[Edit], name: str
) -> tuple[list[Record], list[str]]:
    """New decisions, and notices. If any row cannot be understood, all such rows are refused."""
    if not edits:
        return [], []
    if any(edit.stamp.classroom not in ("", classroom.id) for edit in edits):
        raise InputError(
            "다른 학급의 검토표입니다.", "이 학급의 results/review.xlsx를 쓰세요.", name
        )
    review = _Review(classroom, records, edits)
    refusals = []
    for edit in edits:
        try:
            review.take(edit)
        except InputError as error:
            refusals.append(f"  {edit.place}: {error.cause} → {error.fix}")
    if refusals:
        heading = (
            f"읽을 수 없는 결정이 {len(refusals)}개 있어, 이 파일의 결정을 반영하지 않았습니다."
        )
        cause = "\n".join([heading, *refusals[:_MOST_NAMED]])
        raise InputError(cause, "위의 줄을 고쳐 저장한 뒤 다시 실행하세요.", name)
    return [record for _, record in review.made.values()], review.notices
