"""What there is to write for each student: a score, or the reason why there is none."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.marks import VERDICT_NAMES, Grading, Result
from nekan.model.notices import Notice
from nekan.model.numbers import short_text
from nekan.tables.wording import label

OUR_COMMENT = "[네 칸]"

Lack = Literal["pending", "open", "unplaced", "missing", "absent", "making_up", "left"]


class Score(NamedTuple):
    """Final `points` `out_of` so many. Without them, `lack` says why."""

    student: Student
    points: Fraction | None = None
    out_of: Fraction = Fraction(0)
    lack: Lack = "missing"
    comment: tuple[str, ...] = ()


class Scores(NamedTuple):
    students: list[Score]
    notices: tuple[Notice, ...] = ()


def class_scores(grading: Grading) -> Scores:
    if not grading.results and not any(one.score is not None for one in grading.absent.values()):
        cause, fix = "아직 채점한 답안이 없습니다.", "답안을 먼저 채점한 뒤 성적부를 채우세요."
        raise InputError(cause, fix, code="gradebook_no_results")
    scores = [
        *(_marked(result, grading) for result in grading.results),
        *(_unmarked(student, grading) for student in grading.missing),
        *(Score(student, lack="unplaced") for student in grading.unplaced),
    ]
    strays = [item for item in grading.review if item.kind == "unknown_student"]
    people = ", ".join(label(item.student) or item.source for item in strays)
    text = f"누구의 것인지 정하지 않아 넣지 못한 답안 {len(strays):,}건: {people}."
    notice = Notice("gradebook_unplaced_answers", text, count=len(strays))
    return Scores(scores, (notice,) if strays else ())


def _marked(result: Result, grading: Grading) -> Score:
    if result.student.id in grading.making_up:
        return Score(result.student, lack="making_up")
    if result.pending:
        return Score(result.student, lack="pending")
    return Score(result.student, result.score, result.max_score, comment=(*_comment(result),))


def _unmarked(student: Student, grading: Grading) -> Score:
    if student.id in grading.making_up:
        return Score(student, lack="making_up")
    if absent := grading.absent.get(student.id):
        comment = (f"{OUR_COMMENT} {absent.summary}",)
        return Score(student, absent.score, absent.max_score, "absent", comment)
    return Score(student)


def _comment(result: Result) -> Iterator[str]:
    """Each mistake's diagnosis, but never the key: a classmate may have the same variant."""
    yield f"{OUR_COMMENT} {short_text(result.max_score)}점 중 {short_text(result.score)}점"
    numbers: dict[str, list[str]] = defaultdict(list)
    for mark in result.marks:
        if mark.max_points and mark.verdict != "correct":
            numbers[f"{VERDICT_NAMES[mark.verdict]}. {mark.diagnosis}".strip()].append(mark.number)
    yield from (f"{', '.join(alike)}번: {text}" for text, alike in numbers.items())
