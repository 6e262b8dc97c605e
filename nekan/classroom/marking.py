"""From a class and its records to marks. Pure: the same records always give the same grading."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from fractions import Fraction

from msgspec.structs import replace

from nekan.classroom.attempts import Attempt, History, fold
from nekan.classroom.ledger import Ledger
from nekan.classroom.matching import Directory, Matching, match
from nekan.grader.marking import mark_sheet
from nekan.grader.reading import read_answer
from nekan.model.classes import Classroom, Student
from nekan.model.marks import Decision, Grading, Mark, Result, ReviewItem
from nekan.model.numbers import short_text
from nekan.model.records import FeedbackShown, Override, Record, Ruling
from nekan.tables.scores import POLICY_NAMES
from nekan.tables.wording import answers_line, label, listed

_ORDER = ("unknown_student", "problem", "late_change", "answer", "repeat")


def grade(
    classroom: Classroom, records: Sequence[Record], only: Container[str] | None = None
) -> Grading:
    """Mark all that the class has, in the roster's order, or `only` the students with these ids."""
    ledger = Ledger(records)
    matching = match(classroom, ledger)
    problems = _problems(ledger, matching.directory)
    items = [*matching.items, *(item for group in problems.values() for item in group)]
    # An unread column or page that names no student may hold the answers that someone lacks.
    has_unread = any(not item.decision.is_made for item in problems.get("", ()))
    results = []
    for id in matching.directory.seats:
        if matching.received.get(id) and (only is None or id in only):
            result, own_items = _mark_student(classroom, ledger, matching, id, problems.get(id, []))
            results.append(replace(result, held=True) if has_unread and result.awaited else result)
            items += own_items
    items.sort(key=lambda item: _ORDER.index(item.kind))
    # Once the class has real people in it, a sheet that nobody claimed is only a spare.
    has_people = any(not seat.student.unnamed for seat in matching.directory.seats.values())
    missing = [
        seat.student
        for seat in classroom.seats
        if not matching.received.get(seat.student.id) and not (has_people and seat.student.unnamed)
    ]
    return Grading(
        tuple(results),
        tuple(missing),
        tuple(item for item in items if not item.decision.is_made),
        (*matching.notices, *_notices(classroom, ledger, results)),
        tuple(item for item in items if item.decision.is_made),
    )


def grade_student(
    classroom: Classroom, records: Sequence[Record], student_id: str
) -> Result | None:
    """One student's result, as `grade` gives it, or nothing if they have not submitted."""
    return next(iter(grade(classroom, records, {student_id}).results), None)


def showing_feedback(classroom: Classroom, records: Sequence[Record]) -> list[Record]:
    """The record to append before everyone's feedback is shown. None is needed a second time."""
    ledger = Ledger(records)
    students = tuple(
        id
        for id, received in match(classroom, ledger).received.items()
        if received and received[-1].position > max(ledger.shown.get(id, ()), default=-1)
    )
    return [FeedbackShown(students)] if students else []


def _problems(ledger: Ledger, directory: Directory) -> dict[str, list[ReviewItem]]:
    """By the id of the student whose input it was, where that is known."""
    items: dict[str, list[ReviewItem]] = defaultdict(list)
    for problem in ledger.problems:
        seat = directory.find(Student(problem.student)).seat
        student, doubt = seat.student if seat else Student(problem.student), problem.doubt
        item = ReviewItem("problem", problem.id, student, doubt.reason, problem.source)
        decision = _decided(ledger.placement(problem.id), "확인")
        items[student.id].append(
            replace(item, likely=doubt.likely, picture=doubt.picture, decision=decision)
        )
    return items


def _decided(ruling: Ruling | None, word: str) -> Decision:
    return Decision(word, comment=ruling.comment) if ruling else Decision()


def _mark_student(
    classroom: Classroom, ledger: Ledger, matching: Matching, id: str, problems: list[ReviewItem]
) -> tuple[Result, list[ReviewItem]]:
    seat, received = matching.directory.seats[id], matching.received[id]
    student = seat.student
    if student.unnamed:
        student = replace(student, name=received[-1].submission.who.name or student.name)
    history = fold(id, received, ledger, classroom.policy)
    overrides = ledger.overrides.get(id, {})
    marked = [_mark_attempt(attempt, overrides) for attempt in history.attempts]
    index = _counted(classroom, ledger, id, history, marked)
    attempt = history.attempts[index]
    holds = [*_late_items(student, history), *_stray_items(student, history, ledger)]
    result = Result(
        student,
        seat.file,
        attempt.sheet,
        marked[index],
        index + 1,
        len(marked),
        tuple(mark.number for mark in marked[index] if _is_awaited(mark, attempt)),
        any(not item.decision.is_made for item in holds + problems),
    )
    items = [*holds, *_answer_items(result, attempt, overrides)]
    if len(marked) > 1:
        items.append(_repeat_item(classroom, ledger, result, history, marked))
    return result, items


def _is_awaited(mark: Mark, attempt: Attempt) -> bool:
    """An answer that the teacher has marked from paper is waited for no longer."""
    is_from_paper = mark.overridden and mark.number in attempt.awaits
    return mark.number not in attempt.answers and not is_from_paper


def _mark_attempt(attempt: Attempt, overrides: dict[tuple[str, str], Override]) -> tuple[Mark, ...]:
    typed = {number: answer.typed for number, answer in attempt.answers.items()}
    doubts = {number: answer.doubt for number, answer in attempt.standing.items() if answer.doubt}
    applying = {n: over for (n, text), over in overrides.items() if typed.get(n, "") == text}
    return mark_sheet(attempt.sheet, typed, applying, doubts)


def _score(marks: Sequence[Mark]) -> Fraction:
    return sum((mark.points for mark in marks if mark.points), Fraction(0))


def _ceiling(marks: Sequence[Mark]) -> Fraction:
    return _score(marks) + sum(mark.max_points for mark in marks if mark.points is None)


def _counted(
    classroom: Classroom, ledger: Ledger, id: str, history: History, marked: list[tuple[Mark, ...]]
) -> int:
    """The index of the attempt that counts. Accepting a late change overrules an earlier choice."""
    if len(marked) == 1:
        return 0
    policy, choice = classroom.policy.attempts, ledger.choice(id)
    accepted = [c.ruling for c in history.ruled if c.ruling and c.ruling.action == "accept"]
    rulings = [*accepted, choice] if choice else accepted
    latest = max(rulings, key=ledger.position, default=None)
    if latest and (latest is choice or policy == "first"):
        for index, attempt in enumerate(history.attempts):
            if any(submission.id == latest.subject for submission in attempt.submissions):
                return index
    if policy == "best":
        # An attempt that may yet be the best is put before the teacher until that is known.
        return max(range(len(marked)), key=lambda i: (_ceiling(marked[i]), _score(marked[i]), i))
    return 0 if policy == "first" else len(marked) - 1


def _answer_items(
    result: Result, attempt: Attempt, overrides: dict[tuple[str, str], Override]
) -> Iterator[ReviewItem]:
    for mark, (number, variant, part) in zip(result.marks, result.sheet.numbered(), strict=True):
        if mark.points is not None and not mark.overridden:
            continue
        answer = attempt.standing.get(number)
        typed, doubt = (answer.typed, answer.doubt) if answer else ("", None)
        submission = answer.submission if answer else attempt.submissions[-1]
        item = ReviewItem(
            "answer", submission.id, result.student, "", submission.source, number, typed
        )
        if doubt:
            item = replace(item, reason=doubt.reason, likely=doubt.likely, picture=doubt.picture)
        elif part.form == "written":
            item = replace(item, reason="서술형 답입니다. 읽고 점수를 주세요.")
        else:
            reading = read_answer(typed, variant, part)
            item = replace(item, reason=reading.hint, likely=reading.likely)
        if mark.points is not None and (override := overrides.get((number, typed))):
            reason = item.reason or "선생님이 직접 채점했습니다."
            item = replace(item, reason=reason, decision=_as_decision(override, mark))
        yield item


def _as_decision(override: Override, mark: Mark) -> Decision:
    if override.share is None:
        word = "" if override.reading else "무응답"
        return Decision(word, override.reading or "", comment=override.comment)
    if override.share in (0, 1):
        return Decision("정답" if override.share else "오답", comment=override.comment)
    return Decision(points=short_text(override.share * mark.max_points), comment=override.comment)


def _late_items(student: Student, history: History) -> Iterator[ReviewItem]:
    for number, before, answer, ruling in [*history.waiting.values(), *history.ruled]:
        yield ReviewItem(
            "late_change",
            answer.submission.id,
            student,
            f"피드백을 만든 뒤에 답이 바뀌었습니다. 이전 답: {before or '(빈칸)'}",
            answer.submission.source,
            number,
            answer.typed,
            picture=answer.doubt.picture if answer.doubt else b"",
            decision=_decided(ruling, "인정" if ruling and ruling.action == "accept" else "거절"),
        )


def _stray_items(student: Student, history: History, ledger: Ledger) -> Iterator[ReviewItem]:
    for submission, strays in history.strays:
        subject = f"{submission.id}:strays"
        yield ReviewItem(
            "problem",
            subject,
            student,
            "이 학생의 학습지에 없는 문항에 답이 있습니다. 칸이 밀리지 않았는지 확인하세요.",
            submission.source,
            typed=answers_line(strays),
            decision=_decided(ledger.placement(subject), "확인"),
        )


def _repeat_item(
    classroom: Classroom,
    ledger: Ledger,
    result: Result,
    history: History,
    marked: list[tuple[Mark, ...]],
) -> ReviewItem:
    lines = [
        f"{index}차: {short_text(_score(marks))}점"
        f"{' + 확인 필요' if _ceiling(marks) > _score(marks) else ''} ({attempt.submissions[0].source})"
        for index, (attempt, marks) in enumerate(zip(history.attempts, marked, strict=True), 1)
    ]
    choice, used = ledger.choice(result.student.id), f"{result.attempt}차"
    rule = "선생님의 결정" if choice else POLICY_NAMES[classroom.policy.attempts]
    submission = history.attempts[result.attempt - 1].submissions[0]
    reason = f"{len(marked)}번 제출하여 {used}를 반영했습니다 (기준: {rule})."
    return ReviewItem(
        "repeat",
        submission.id,
        result.student,
        "\n".join([reason, *lines]),
        submission.source,
        likely=used,
        decision=_decided(choice, used),
    )


def _notices(classroom: Classroom, ledger: Ledger, results: list[Result]) -> Iterator[str]:
    if repeats := [f"{label(r.student)} {r.attempt}차" for r in results if r.attempts > 1]:
        rule = POLICY_NAMES[classroom.policy.attempts]
        yield f"여러 번 제출한 학생에게 반영한 차수 (기준: {rule}): {listed(repeats)}"
    unsent = [
        [m.number for m in r.marks if m.number in r.awaited and m.verdict == "blank"]
        for r in results
    ]
    if awaited := [number for numbers in unsent for number in numbers]:
        count = sum(map(bool, unsent))
        numbers = listed([*dict.fromkeys(awaited)])
        yield f"{count}명은 답을 받지 못한 문항이 있어, 그 문항을 무응답으로 두었습니다: {numbers}"
    lapsed = [
        f"{label(result.student)} {mark.number}"
        for result in results
        if (numbers_ruled := {n for n, _ in ledger.overrides.get(result.student.id, ())})
        for mark in result.marks
        if mark.number in numbers_ruled and not mark.overridden
    ]
    if lapsed:
        yield f"직접 채점한 답과 지금 반영하는 답이 달라, 자동으로 채점했습니다: {listed(lapsed)}"
    yield from _shared_sheets(classroom, results)


def _shared_sheets(classroom: Classroom, results: list[Result]) -> Iterator[str]:
    users: dict[str, list[str]] = defaultdict(list)
    for result in results:
        users[result.sheet.code].append(label(result.student))
    printed = Counter(seat.sheet for seat in classroom.seats)
    for code, students in users.items():
        if len(students) > 1 and printed[code] == 1 and not classroom.forms:
            yield f"같은 학습지 코드({code})를 쓴 학생이 있습니다: {listed(students)}"
