"""What the teacher is asked to decide, and why, each with the decision that has been made on it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.responses.attempts import Attempt, History
from nekan.classroom.responses.identify_student import Directory
from nekan.classroom.responses.ledger import Ledger
from nekan.grader.answers.reading import read_answer
from nekan.model.classes import Policy, Student
from nekan.model.codes import content_code
from nekan.model.exams import number_order
from nekan.model.marks import Decision, Mark, Result, ReviewItem, highest_score, score_of
from nekan.model.numbers import short_text
from nekan.model.records import Override, Ruling
from nekan.tables.scores import POLICY_NAMES
from nekan.tables.wording import answers_line, label, listed, rubric_lines

_NOBODY = Student("")
_BY_RUBRIC = "서술형 답입니다. 읽고 채점 기준을 적용하거나 점수를 주세요."
_CHANGES = {
    "late_change": "피드백을 만든 뒤에 답이 바뀌었습니다. 이전 답: {}",
    "paper_change": "온라인으로 낸 답이 종이의 답과 다릅니다. 인정하면 이 답으로, 거절하면 앞의 답으로 채점합니다. 앞의 답: {}",
}


def _decided(ruling: Ruling | None, word: str) -> Decision:
    return Decision(word, comment=ruling.comment) if ruling else Decision()


class Suspects(NamedTuple):
    """The ids of those whose scores are `held` by an open problem, and who have `handed_in` its input."""

    held: set[str]
    handed_in: set[str]


def suspects_of(ledger: Ledger, directory: Directory) -> Suspects:
    found = Suspects(set(), set())
    for problem in ledger.problems:
        if not ledger.placement(problem.id):
            ids = problem.suspects or (problem.student,)
            found.held.update(directory.student(id).id for id in ids)
            if not problem.is_empty:
                found.handed_in.add(directory.student(problem.student).id)
    return found


def problem_items(ledger: Ledger, directory: Directory) -> Iterator[ReviewItem]:
    for problem in ledger.problems:
        students = [directory.student(id) for id in problem.suspects or (problem.student,)]
        yield ReviewItem(
            "misplaced" if problem.suspects else "problem",
            problem.id,
            students[0] if len(students) == 1 else _NOBODY,
            problem.doubt.reason,
            problem.source,
            likely=problem.doubt.likely,
            picture=problem.doubt.picture,
            decision=_decided(ledger.placement(problem.id), "확인"),
        )


def blank_items(untyped: Mapping[Student, tuple[str, ...]], ledger: Ledger) -> Iterator[ReviewItem]:
    """One item that asks about all untyped cells, and a settled item for each past confirmation."""
    for ruling in ledger.confirmations():
        reason = (
            f"{len(ruling.blanks):,}명의 빈칸을 무응답으로 채점합니다: {listed([*ruling.blanks])}"
        )
        item = ReviewItem("blanks", ruling.subject, _NOBODY, reason, blanks=ruling.blanks)
        yield replace(item, typed=_numbers(ruling.blanks), decision=_decided(ruling, "확인"))
    if untyped:
        blanks = {student.id: numbers for student, numbers in untyped.items()}
        reason = (
            f"답이 아직 들어오지 않은 문항이 있어 {len(blanks):,}명의 점수를 보류했습니다: "
            f"{listed([label(student) for student in untyped])}\n"
            "남은 답을 입력하세요. 서술형 칸에는 점수를 적습니다. "
            "모두 학생이 비워 둔 칸이면 ‘확인’을 고르세요. 무응답(0점)으로 채점합니다."
        )
        subject = f"blanks-{content_code(blanks, 12)}"
        yield ReviewItem("blanks", subject, _NOBODY, reason, typed=_numbers(blanks), blanks=blanks)


def _numbers(blanks: Mapping[str, Sequence[str]]) -> str:
    counts = Counter(number for numbers in blanks.values() for number in numbers)
    return listed([f"{n}번 {counts[n]:,}명" for n in sorted(counts, key=number_order)])


def answer_items(
    student: Student,
    attempt: Attempt,
    marks: Sequence[Mark],
    overrides: Mapping[str, Override],
    history: History,
) -> Iterator[ReviewItem]:
    for mark, (number, variant, part) in zip(marks, attempt.sheet.numbered(), strict=True):
        if mark.points is not None and number not in overrides:
            continue
        # Handwriting is confirmed many boxes at a time, and not through this list.
        if mark.is_guess and mark.points is None:
            continue
        entry = attempt.standing.get(number)
        typed, doubt = (entry.typed, entry.doubt) if entry else ("", None)
        submission = entry.submission if entry else attempt.submissions[-1]
        item = ReviewItem("answer", submission.id, student, "", submission.source, number, typed)
        item = replace(item, rubric=variant.scheme.rubric_for(part.name), is_guess=mark.is_guess)
        if entry and entry.writing:
            item = replace(item, writing=entry.writing.picture)
        elif doubt:
            item = replace(item, reason=doubt.reason, likely=doubt.likely, picture=doubt.picture)
        elif part.form == "written":
            reason = "서술형 답입니다. 읽고 점수를 주세요."
            if item.rubric:
                reason = f"{_BY_RUBRIC}\n{rubric_lines(item.rubric)}"
            if mark.points is None and (points := history.points.get(number)):
                cause = f"배점({short_text(mark.max_points)}점)에 맞지 않습니다"
                if entry and points.position < entry.position:
                    cause = "답이 바뀌기 전의 것입니다"
                reason += f" 표에 적은 점수({points.typed})는 {cause}."
            item = replace(item, reason=reason)
        else:
            reading = read_answer(typed, variant, part)
            item = replace(item, reason=reading.hint, likely=reading.likely)
        if mark.points is not None and (override := overrides.get(number)):
            reason = item.reason or "선생님이 직접 채점했습니다."
            item = replace(item, reason=reason, decision=_as_decision(override, mark, item))
        yield item


def _as_decision(override: Override, mark: Mark, item: ReviewItem) -> Decision:
    if mark.met is not None:
        places = [str(at) for at, one in enumerate(item.rubric, 1) if one.id in mark.met]
        return Decision(f"기준 {', '.join(places) or '없음'}", comment=override.comment)
    if override.share is None:
        word = "" if override.reading else "무응답"
        return Decision(word, override.reading or "", comment=override.comment)
    if override.share in (0, 1):
        return Decision("정답" if override.share else "오답", comment=override.comment)
    return Decision(points=short_text(override.share * mark.max_points), comment=override.comment)


def change_items(student: Student, history: History) -> Iterator[ReviewItem]:
    for change in [*history.waiting.values(), *history.ruled]:
        answer = change.answer
        yield ReviewItem(
            change.kind,
            answer.submission.id,
            student,
            _CHANGES[change.kind].format(change.before or "(빈칸)"),
            answer.submission.source,
            change.number,
            answer.typed,
            picture=answer.doubt.picture if answer.doubt else b"",
            decision=_decided(change.ruling, "인정" if change.is_accepted else "거절"),
        )


def stray_items(student: Student, history: History, ledger: Ledger) -> Iterator[ReviewItem]:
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


def repeat_item(
    result: Result,
    history: History,
    marked: Sequence[Sequence[Mark]],
    choice: Ruling | None,
    policy: Policy,
) -> ReviewItem:
    lines = [
        f"{index}차: {short_text(score_of(marks))}점"
        f"{' + 확인 필요' if highest_score(marks) > score_of(marks) else ''} ({attempt.submissions[0].source})"
        for index, (attempt, marks) in enumerate(zip(history.attempts, marked, strict=True), 1)
    ]
    used = f"{result.attempt}차"
    if not history.needs_choice:
        rule = "선생님의 결정" if choice else POLICY_NAMES[policy.attempts]
        reason = f"{len(marked)}번 제출하여 {used}를 반영했습니다 (기준: {rule})."
    elif choice:
        reason = "반영할 제출을 고른 뒤에 제출이 달라졌습니다. 어느 것으로 채점할지 다시 고르세요."
    else:
        reason = (
            "종이와 온라인으로 서로 다른 학습지의 답을 냈습니다. 어느 것으로 채점할지 고르세요."
        )
    submission = history.attempts[result.attempt - 1].submissions[0]
    return ReviewItem(
        "repeat",
        submission.id,
        result.student,
        "\n".join([reason, *lines]),
        submission.source,
        likely=used,
        decision=_decided(None if history.needs_choice else choice, used),
        optional=not history.needs_choice,
    )
