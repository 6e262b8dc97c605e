"""Taking in a filled-in review.xlsx, which may be older than decisions made since."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import astuple, replace

from nekan.classroom.responses.class_marks import grade
from nekan.classroom.responses.decisions import Decider, item_of_mark
from nekan.classroom.responses.ledger import Ledger, Matter, decisions, item_matter, matter
from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.marks import ReviewItem
from nekan.model.notices import Notice
from nekan.model.records import Override, Record, Ruling
from nekan.model.variants import Criterion
from nekan.tables.numbering import among, written_number
from nekan.tables.people import clean_id
from nekan.tables.review import digest
from nekan.tables.review_edits import ReviewEdit

_MOST_NAMED = 20


class _Review:
    def __init__(
        self, classroom: Classroom, records: Sequence[Record], edits: Sequence[ReviewEdit]
    ) -> None:
        # For speed, only the students in these rows are marked, if every row has its hidden stamp.
        students = {edit.stamp.student if edit.stamp else "" for edit in edits}
        grading = grade(classroom, records, None if "" in students else students)
        self.decider = Decider(classroom, records, grading.results)
        self.items = {
            item_matter(item.kind, item.subject, item.student.id, item.number): item
            for item in (*grading.review, *grading.settled)
        }
        self.decided: dict[Matter, list[tuple[int, Override | Ruling]]] = defaultdict(list)
        self.discarded: dict[str, int] = {}
        for position, record in enumerate(decisions(records)):
            if record.imported in self.decider.ledger.undone:
                continue
            if isinstance(record, Ruling) and record.action == "ignore":
                self.discarded[record.student] = position
            self.decided[matter(record)].append((position, _gist(record)))
        self.made: dict[Matter, tuple[ReviewEdit, Override | Ruling]] = {}
        self.notices: list[Notice] = []

    def _note(self, code: str, edit: ReviewEdit, text: str) -> None:
        self.notices.append(Notice(code, f"{edit.place}: {text}", place=edit.place))

    def take(self, edit: ReviewEdit, *, is_current: bool) -> None:
        """With `is_current`, the last decision on this row came from this very file."""
        stamp, decision = edit.stamp, edit.decision
        if decision.comment and not decision.is_made and not (stamp and stamp.decided):
            raise InputError("메모만 있고 결정이 없습니다.", "결정을 함께 적거나 메모를 지우세요.")
        item = self._item(edit)
        if item is None:
            written = " ".join(filter(None, astuple(decision))) or "취소"
            text = f"그사이에 답이 바뀌어 이 결정은 쓰지 않습니다 ({written[:60]})."
            self._note("decision_outdated", edit, text)
            return
        if edit.is_implied and not is_current and (item.decision.is_made or not item.is_guess):
            # Somebody has looked at this very box since the group was listed.
            return
        if item.writing:
            # Only a row that shows the picture can confirm its reading, or take that back.
            item = replace(item, likely="", is_guess=item.is_guess or edit.is_pictured)
        comment = decision.comment or item.decision.comment
        if not stamp and replace(decision, comment=comment) == item.decision:
            return
        record = self.decider.decide(item, decision)
        about, revision = matter(record), stamp.revision if stamp else 0
        is_discard = item.kind == "answer" and isinstance(record, Ruling)
        if is_discard and stamp and self.discarded.get(record.student, -1) >= revision:
            # This row has been read before. A second time, it would set aside the next submission.
            return
        since = [old for position, old in self.decided[about] if position >= revision]
        if since and since[-1] == _gist(record) and (stamp or item.decision.is_made):
            return
        if _gist(record) in since[:-1] and not is_current:
            self._note(
                "decision_superseded", edit, "이미 읽은 결정입니다. 그 뒤에 바꾼 결정을 따릅니다."
            )
            return
        if since and not is_current:
            self._note("decision_changed", edit, "앞서 내린 결정을 이 결정으로 바꿨습니다.")
        other, earlier = self.made.setdefault(about, (edit, record))
        if earlier != record:
            raise InputError(f"{other.place}의 결정과 다릅니다.", "둘 중 하나를 지우세요.")

    def _item(self, edit: ReviewEdit) -> ReviewItem | None:
        """What the row is about, unless that has changed since the row was written."""
        stamp = edit.stamp
        if (stamp.kind if stamp else edit.kind) == "answer":
            return self._answer_item(edit)
        if stamp:
            return self.items.get(
                item_matter(stamp.kind, stamp.subject, stamp.student, stamp.number)
            )
        shown = (edit.kind, clean_id(edit.student), edit.number, digest(edit.typed, edit.reason))
        alike = [
            item
            for item in self.items.values()
            if (item.kind, item.student.id, item.number, digest(item.typed, item.reason)) == shown
        ]
        if len(alike) > 1:
            cause = "숨겨진 표식 열이 없어, 똑같아 보이는 줄 가운데 어느 것인지 알 수 없습니다."
            raise InputError(cause, "지운 열을 되살리거나 이 결정을 지우세요.")
        return alike[0] if alike else None

    def _answer_item(self, edit: ReviewEdit) -> ReviewItem | None:
        stamp = edit.stamp
        id = self.decider.directory.student(stamp.student if stamp else clean_id(edit.student)).id
        result = self.decider.results.get(id)
        marks = {mark.number: mark for mark in result.marks} if result else {}
        number = among(written_number(edit.number) or "", marks)
        if not (result and number):
            if stamp:
                return None
            raise InputError("이 학번과 문항의 답을 찾지 못했습니다.", "학번과 문항을 확인하세요.")
        # The teacher may add a row with only an id and a number, and leave out the answer.
        seen = stamp.subject if stamp else digest(edit.typed or marks[number].typed)
        item = self.items.get(item_matter("answer", "", id, number))
        item = item or item_of_mark(result, marks[number])
        if seen != ((stamp and item.writing) or digest(item.typed)):
            return None
        if stamp and stamp.criteria and item.rubric:
            # The rubric may have changed since the row numbered its criteria.
            listed = tuple(Criterion(id, "", Fraction(0)) for id in stamp.criteria)
            item = replace(item, rubric=listed)
        return item


def _gist(record: Override | Ruling) -> Override | Ruling:
    record = replace(record, imported="")
    return replace(record, typed="") if isinstance(record, Override) else record


def _matter(edit: ReviewEdit) -> Matter | None:
    stamp = edit.stamp
    return item_matter(stamp.kind, stamp.subject, stamp.student, stamp.number) if stamp else None


def _read_before(
    records: Sequence[Record], rows: Sequence[ReviewEdit], name: str
) -> set[Matter | None]:
    """The matters that were last decided in an earlier save of this same file.

    A file that stays open in Excel cannot be replaced, so it is read several times.
    """
    revision = next((row.stamp.revision for row in rows if row.stamp), None)
    if revision is None or not (since := decisions(records)[revision:]):
        return set()
    ledger = Ledger(records)
    own = {id for id, one in ledger.imports.items() if one.name == name and ledger.counts(id)}
    latest = {matter(record): record.imported for record in since}
    return {about for about, imported in latest.items() if imported in own}


def review_records(
    classroom: Classroom,
    records: Sequence[Record],
    rows: Sequence[ReviewEdit],
    name: str,
    *,
    is_own: bool,
) -> tuple[list[Override | Ruling], list[Notice]]:
    """New decisions, and notices. If any row cannot be understood, all such rows are refused."""
    if any(row.stamp and row.stamp.classroom != classroom.id for row in rows):
        raise InputError(
            "다른 학습지나 다른 학급의 검토표입니다.", "이 학습지의 검토표를 쓰세요.", name
        )
    edits = [row for row in rows if row.is_changed]
    current = _read_before(records, rows, name) if is_own else set()
    # A row that was decided in this file and is now unchanged means that the decision was erased.
    reverted = current - set(map(_matter, edits))
    edits += {_matter(row): row for row in rows if reverted and _matter(row) in reverted}.values()
    if not edits:
        return [], []
    review = _Review(classroom, records, edits)
    refusals = []
    for edit in edits:
        try:
            review.take(edit, is_current=_matter(edit) in current)
        except InputError as error:
            refusals.append(f"  {edit.place}: {error.cause} → {error.fix}")
    if refusals:
        heading = (
            f"읽을 수 없는 결정이 {len(refusals)}개 있어, 이 파일의 결정을 반영하지 않았습니다."
        )
        cause = "\n".join([heading, *refusals[:_MOST_NAMED]])
        raise InputError(cause, "위의 줄을 고쳐 저장한 뒤 다시 채점하세요.", name)
    return [record for _, record in review.made.values()], review.notices
