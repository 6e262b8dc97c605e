"""From a class and its records to marks. Pure: the same records always give the same grading."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import get_args

from msgspec.structs import replace

from nekan.classroom.home.log import Log
from nekan.classroom.responses import review_items
from nekan.classroom.responses.absentees import absence_notices, absentees, making_up
from nekan.classroom.responses.attempts import Attempt, History, attempt_with, fold, typed_points
from nekan.classroom.responses.identify_student import Matching, match
from nekan.classroom.responses.ledger import Ledger
from nekan.classroom.responses.mark_memo import MarkMemo
from nekan.classroom.responses.one_student import Share, share_of
from nekan.model.classes import Classroom, Seat
from nekan.model.marks import Grading, ItemKind, Mark, Result, ReviewItem, highest_score, score_of
from nekan.model.notices import Notice
from nekan.model.records import FeedbackShown, Override, Record
from nekan.tables.scores import POLICY_NAMES
from nekan.tables.wording import label, listed

_Marked = tuple[Result, list[ReviewItem]]


def grade(
    classroom: Classroom, records: Sequence[Record], only: Container[str] | None = None
) -> Grading:
    """Mark all that the class has, in the roster's order, or `only` the students with these ids."""
    ledger, marker = Ledger(records), _marker(classroom, records)
    matching = match(classroom, ledger)
    whole = Share(ledger, matching, review_items.suspects_of(ledger, matching.directory))
    grading = _attendance(classroom, whole, classroom.seats)
    items = [*matching.items, *review_items.problem_items(ledger, matching.directory)]
    results, untyped = [], {}
    for id in matching.directory.seats:
        if matching.received.get(id) and (only is None or id in only):
            result, own_items = marker.mark(whole, id, grading.making_up)
            results.append(result)
            items += own_items
            if numbers := _untyped(result):
                untyped[result.student] = numbers
    items += review_items.blank_items(untyped, ledger)
    items.sort(key=lambda item: get_args(ItemKind).index(item.kind))
    absences = absence_notices(ledger, matching, grading.making_up)
    return replace(
        grading,
        results=tuple(results),
        review=tuple(item for item in items if not item.decision.is_made),
        notices=(*matching.notices, *_notices(classroom, ledger, results), *absences),
        settled=tuple(item for item in items if item.decision.is_made),
    )


def grade_alone(classroom: Classroom, records: Sequence[Record], id: str) -> Grading:
    """All that `grade` says of one student, but for review items and notices. It reads no classmate's answers."""
    share, seat = share_of(classroom, records, id), classroom.seat_by_id.get(id)
    grading = _attendance(classroom, share, [seat] if seat else [])
    if not share.matching.received[id]:
        return grading
    result, _ = _marker(classroom, records).mark(share, id, grading.making_up)
    return replace(grading, results=(result,))


def grade_student(
    classroom: Classroom, records: Sequence[Record], student_id: str
) -> Result | None:
    """One student's result, as `grade` gives it, or nothing if they have not submitted."""
    return next(iter(grade_alone(classroom, records, student_id).results), None)


def _attendance(classroom: Classroom, share: Share, seats: Iterable[Seat]) -> Grading:
    """A grading that says only which of these students have no result, and why."""
    ledger, matching, suspects = share
    waiting = making_up(ledger, matching)
    # In a class with named students, an unnamed sheet without answers is a spare, not an absentee.
    has_people = matching.directory.has_people
    missing, unplaced = [], []
    for student in (seat.student for seat in seats):
        if matching.received.get(student.id) or (has_people and student.unnamed):
            continue
        if student.id in matching.candidates or student.id in suspects.handed_in:
            unplaced.append(student)
        elif not student.left:
            missing.append(student)
    absent = absentees(classroom, ledger, matching, [student.id for student in missing], waiting)
    return Grading((), tuple(missing), unplaced=tuple(unplaced), absent=absent, making_up=waiting)


def showing_feedback(classroom: Classroom, records: Sequence[Record]) -> list[Record]:
    """The record to append before everyone's feedback is shown. None is needed a second time."""
    ledger = Ledger(records)
    students = tuple(
        id
        for id, received in match(classroom, ledger).received.items()
        if received and received[-1].position > max(ledger.shown.get(id, ()), default=-1)
    )
    return [FeedbackShown(students)] if students else []


def _untyped(result: Result) -> tuple[str, ...]:
    """The cells that are not typed yet. A missing page's answers get review items of their own."""
    return tuple(m.number for m in result.marks if m.points is None and m.verdict == "blank")


class _Marker:
    """Marks students under one class and one set of the teacher's records, and keeps their results."""

    def __init__(self, classroom: Classroom, memo: MarkMemo) -> None:
        self.classroom = classroom
        self._memo = memo
        self._latest: dict[str, tuple[object, _Marked]] = {}

    def mark(self, share: Share, id: str, waiting: Container[str]) -> _Marked:
        """Those who are `waiting` have a make-up to answer."""
        ledger, matching, suspects = share
        is_in_doubt = id in suspects.held or id in matching.candidates or id in waiting
        seat, shown = matching.directory.seats[id], ledger.shown.get(id) or None
        given = seat, matching.received[id], shown, is_in_doubt
        before, marked = self._latest.get(id, (None, None))
        if marked is None or before != given:
            marked = _mark_student(self.classroom, ledger, matching, self._memo, id, is_in_doubt)
            self._latest[id] = given, marked
        return marked


def _marker(classroom: Classroom, records: Sequence[Record]) -> _Marker:
    log = Log.of(records)
    return log.until_teacher_acts.get(
        _Marker,
        lambda: _Marker(classroom, log.lasting.get(MarkMemo, MarkMemo)),
        lambda kept: kept.classroom is classroom,
    )


def _mark_student(
    classroom: Classroom,
    ledger: Ledger,
    matching: Matching,
    memo: MarkMemo,
    id: str,
    is_in_doubt: bool,
) -> _Marked:
    seat, received = matching.directory.seats[id], matching.received[id]
    student = seat.student
    if student.unnamed:
        student = replace(student, name=received[-1].submission.who.name or student.name)
    history = fold(id, received, ledger, classroom.policy)
    decided = ledger.overrides.get(id, {})
    for issued, makeup in ledger.makeups.get(id, ()):
        if makeup.sheet == received[-1].sheet.code:
            # The same number and text meant something else on the earlier sheet.
            decided = {about: one for about, one in decided.items() if one[0] > issued}
    overrides = [_overrides(id, attempt, history, decided) for attempt in history.attempts]
    marked = [
        _mark_attempt(memo, (id, at), one, overrides[at]) for at, one in enumerate(history.attempts)
    ]
    index = _counted(classroom, ledger, history, marked)
    attempt, marks = history.attempts[index], marked[index]
    # Under 전원 정답 a part is right with no answer, so nobody has to type its column.
    unanswered = (mark for mark in marks if mark.number not in attempt.answers)
    awaited = [m.number for m in unanswered if not m.overridden and m.verdict != "correct"]
    strays = list(review_items.stray_items(student, history, ledger))
    is_all_held = is_in_doubt or history.needs_choice or not all(s.decision.is_made for s in strays)
    held = dict.fromkeys([*history.waiting, *_may_follow_through(attempt, marks)])
    result = Result(
        student,
        seat.file,
        attempt.sheet,
        tuple(
            replace(m, points=None) if m.max_points and m.number in awaited else m for m in marks
        ),
        index + 1,
        len(marked),
        tuple(awaited),
        tuple(mark.number for mark in marks) if is_all_held else tuple(held),
        attempt.writings,
        {number: one.other_scan for number, one in attempt.answers.items() if one.other_scan},
    )
    # Points that were typed in a table are corrected in that table, so they get no review item.
    made = [
        override
        for _, override in decided.values()
        if not override.only_confirms or override.comment
    ]
    in_review = {number: one for number, one in overrides[index].items() if one in made}
    items = [
        *strays,
        *review_items.change_items(student, history),
        *review_items.answer_items(student, attempt, marks, in_review, history),
    ]
    if len(marked) > 1:
        choice, policy = ledger.choice(id), classroom.policy
        items.append(review_items.repeat_item(result, history, marked, choice, policy))
    return result, items


def _may_follow_through(attempt: Attempt, marks: Sequence[Mark]) -> Iterator[str]:
    """The wrong answers that may turn out to follow from handwriting that is not confirmed yet."""
    unseen = {mark.question for mark in marks if mark.is_guess and mark.points is None}
    for mark, (_, variant, part) in (
        zip(marks, attempt.sheet.numbered(), strict=True) if unseen else ()
    ):
        is_open = mark.question in unseen and mark.verdict in ("wrong", "follow_through")
        is_worked = variant.step(part) or any(option.right_if for option in part.options)
        if is_open and is_worked and not mark.overridden:
            yield mark.number


def _overrides(
    id: str,
    attempt: Attempt,
    history: History,
    decided: Mapping[tuple[str, str], tuple[int, Override]],
) -> dict[str, Override]:
    """By number: a decision on this very answer, or the points typed for it, whichever is later."""
    typed, writings = attempt.typed, attempt.writings
    shown = typed | {number: writing.picture for number, writing in writings.items()}
    found = {n: one for (n, text), one in decided.items() if shown.get(n, "") == text}
    for number, variant, part in attempt.sheet.numbered() if history.points else ():
        entry, worth = history.points.get(number), variant.scheme.points_for(part.name)
        if not (entry and worth and part.form == "written"):
            continue
        points = typed_points(entry.typed) or 0
        # Scanning the paper that the points were given for does not change the answer.
        answered = 0 if number in writings else attempt.answers[number].position
        newest = max(answered, found.get(number, (0,))[0])
        if entry.position >= newest:
            found.pop(number, None)
            if 0 <= points <= worth:
                found[number] = 0, Override(id, number, typed[number], share=points / worth)
    return {number: override for number, (_, override) in found.items()}


def _mark_attempt(
    memo: MarkMemo, whose: tuple[str, int], attempt: Attempt, overrides: dict[str, Override]
) -> tuple[Mark, ...]:
    doubts = {number: entry.doubt for number, entry in attempt.standing.items() if entry.doubt}
    marks = memo.mark(whose, attempt.sheet, attempt.typed, overrides, doubts)
    guesses = attempt.writings.keys() & doubts.keys()
    return tuple(replace(m, is_guess=True) if m.number in guesses else m for m in marks)


def _counted(
    classroom: Classroom, ledger: Ledger, history: History, marked: list[tuple[Mark, ...]]
) -> int:
    """The index of the attempt that counts. Accepting a change overrules an earlier choice."""
    if len(marked) == 1:
        return 0
    policy = classroom.policy.attempts
    accepted = [change.ruling for change in history.ruled if change.ruling and change.is_accepted]
    latest = max(accepted, key=ledger.position, default=None)
    if history.chosen is not None and (not latest or ledger.position(latest) < history.chosen_at):
        return history.chosen
    if latest and policy == "first":
        return attempt_with(history.attempts, latest.subject, ledger) or 0
    if policy == "best":
        # Pending answers count as right here, so the teacher reviews any attempt that could win.
        return max(
            range(len(marked)), key=lambda i: (highest_score(marked[i]), score_of(marked[i]), i)
        )
    return 0 if policy == "first" else len(marked) - 1


def _notices(classroom: Classroom, ledger: Ledger, results: list[Result]) -> Iterator[Notice]:
    if repeats := [f"{label(r.student)} {r.attempt}차" for r in results if r.attempts > 1]:
        rule = POLICY_NAMES[classroom.policy.attempts]
        text = f"여러 번 제출한 학생에게 반영한 차수 (기준: {rule}): {listed(repeats)}"
        yield Notice("repeated", text, attempts=repeats)
    lapsed = [
        f"{label(result.student)} {mark.number}"
        for result in results
        if (decided := ledger.overrides.get(result.student.id))
        and (ruled := {one.number for _, one in decided.values() if not one.only_confirms})
        for mark in result.marks
        if mark.number in ruled and not mark.overridden and mark.points is not None
    ]
    if lapsed:
        text = f"직접 채점한 답과 지금 반영하는 답이 달라, 자동으로 채점했습니다: {listed(lapsed)}"
        yield Notice("override_lapsed", text, answers=lapsed)
    yield from _shared_sheets(classroom, results)


def _shared_sheets(classroom: Classroom, results: list[Result]) -> Iterator[Notice]:
    users: dict[str, list[str]] = defaultdict(list)
    for result in results:
        users[result.sheet.code].append(label(result.student))
    printed = Counter(seat.sheet for seat in classroom.seats)
    for code, students in users.items():
        if len(students) > 1 and printed[code] == 1 and not classroom.forms:
            text = f"같은 학습지 코드({code})를 쓴 학생이 있습니다: {listed(students)}"
            yield Notice("sheet_shared", text, sheet=code, students=students)
