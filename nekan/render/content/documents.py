"""The worksheet, the solution, the feedback sheet and the marking key."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from nekan.model.blocks import Block, Drawing, Matrix, Picture
from nekan.model.classes import Heading, Student
from nekan.model.exams import in_printed_order
from nekan.model.marks import Mark, Result
from nekan.model.subject.metrics import METRICS
from nekan.model.variants import Part, Posed, Sheet, Variant
from nekan.render.content.conventions import marking_rules, shared_rules
from nekan.render.content.packing import packed
from nekan.render.content.questions import ShownQuestion, asked_questions, solved_question
from nekan.render.content.solutions import answer_of, rubric_of
from nekan.render.content.values import Paragraph, Runs
from nekan.render.content.writing import with_writing

_SCHOOL_ENDINGS = ("초등학교", "중학교", "고등학교", "중", "고")


class Header(NamedTuple):
    """The top of a document. `name` is such as 문제지, and `code` is the sheet's code."""

    heading: Heading
    name: str
    student: Student | None = None
    code: str = ""
    points: Fraction = Fraction(0)

    @property
    def title(self) -> str:
        student = self.student
        owner = "" if not student or student.unnamed else student.name or student.id
        return " · ".join(filter(None, [self.heading.title, self.name, owner]))

    @property
    def asks_homeroom(self) -> bool:
        """Whether a blank sheet asks for 학년, 반 and 번호, which only a school's pupils have."""
        heading = self.heading
        is_school = heading.school.endswith(_SCHOOL_ENDINGS)
        return bool(is_school or heading.exam or any(part.standard for part in heading.parts))

    @property
    def footer(self) -> str:
        return " · ".join(filter(None, [self.title, self.code]))


class Access(NamedTuple):
    """How a student submits on the web: their private link, or the address and their passcode."""

    link: str
    address: str
    passcode: str


class Worksheet(NamedTuple):
    header: Header
    rules: list[str]
    questions: list[ShownQuestion]
    access: Access | None


class Solution(NamedTuple):
    header: Header
    questions: list[ShownQuestion]
    rules: list[str]


class Feedback(NamedTuple):
    header: Header
    questions: list[ShownQuestion]
    result: Result


class KeyRow(NamedTuple):
    """A student's answers, by part number."""

    student: Student
    code: str
    answers: dict[str, Runs]


class Key(NamedTuple):
    header: Header
    rows: list[KeyRow]


def worksheet(
    heading: Heading,
    student: Student,
    code: str,
    questions: Sequence[Posed],
    access: Access | None = None,
) -> Worksheet:
    """Given only posed questions, so it cannot hold a key."""
    header = Header(heading, "문제지", student, code, _points(questions))
    return Worksheet(header, shared_rules(questions), asked_questions(questions), access)


def solution(heading: Heading, student: Student, sheet: Sheet) -> Solution:
    posed = sheet.posed()
    questions = [
        _with_rubrics(solved_question(variant, question, variant.parts), variant)
        for variant, question in zip(sheet.variants, posed, strict=True)
    ]
    header = Header(heading, "정답과 풀이", student, sheet.code, _points(posed))
    return Solution(header, questions, marking_rules(sheet, posed))


def _with_rubrics(question: ShownQuestion, variant: Variant) -> ShownQuestion:
    parts = [
        shown._replace(solution=shown.solution + rubric_of(variant, part))
        for shown, part in zip(question.parts, variant.parts, strict=True)
    ]
    return question._replace(parts=parts)


def feedback(
    heading: Heading, result: Result, pictures: Mapping[str, Picture] | None = None
) -> Feedback:
    """A student's marks, with the solution of each part that they missed.

    `pictures` are of their handwriting, by number.
    """
    missed = {m.number for m in result.marks if _is_missed(m) and m.number not in result.awaited}
    questions = []
    for variant, posed in zip(result.sheet.variants, result.sheet.posed(), strict=True):
        numbers = [part.number for part in posed.parts]
        due = [
            part for part, number in zip(variant.parts, numbers, strict=True) if number in missed
        ]
        # One part's working gives away the others', so a question waits for its last answer.
        waits = any(number in result.awaited for number in numbers)
        shown = solved_question(variant, posed, () if waits else due, result.marks)
        shown = _without_repeats(shown, variant)
        parts = [part._replace(solution=packed(part.solution)) for part in shown.parts]
        questions.append(shown._replace(parts=parts, withheld=waits and bool(due)))
    header = Header(heading, "채점 결과", result.student, result.sheet.code, result.max_score)
    return Feedback(header, with_writing(questions, pictures or {}), result)


def _without_repeats(question: ShownQuestion, variant: Variant) -> ShownQuestion:
    """Feedback names the student's own mistake, so it lists no others'. It shows each figure once."""
    worked = variant.working if question.opening else ()
    scene = tuple(b for b in question.posed.scene if not any(_redraws(w, b) for w in worked))
    parts = [
        part._replace(solution=tuple(b for b in part.solution if not _is_pitfalls(b)))
        if part.mark and part.mark.diagnosis
        else part
        for part in question.parts
    ]
    return question._replace(posed=replace(question.posed, scene=scene), parts=parts)


def _is_pitfalls(block: object) -> bool:
    return isinstance(block, Paragraph) and block.role == "pitfalls"


def _redraws(worked: Block, given: Block) -> bool:
    """Whether the working's figure is the given one, with more written or drawn on it."""
    if isinstance(worked, Matrix) and isinstance(given, Matrix):
        corner = tuple(row[: len(given.cells[0])] for row in worked.cells[: len(given.cells)])
        return corner == given.cells and worked.rows[: len(given.rows)] == given.rows
    if isinstance(worked, Drawing) and isinstance(given, Drawing):
        return set(given.shapes) <= set(worked.shapes)
    return False


def key(heading: Heading, sheets: Sequence[tuple[Student, Sheet]]) -> Key:
    rows = [KeyRow(student, sheet.code, _answers(sheet)) for student, sheet in sheets]
    return Key(Header(heading, "채점용 정답표"), rows)


def _points(questions: Sequence[Posed]) -> Fraction:
    return sum((part.points for question in questions for part in question.parts), Fraction(0))


def _answers(sheet: Sheet) -> dict[str, Runs]:
    return {
        number: _short_answer(variant, part) for number, variant, part in in_printed_order(sheet)
    }


def _short_answer(variant: Variant, part: Part) -> Runs:
    """A metric goes by its Korean name alone, which fits a cell."""
    answer = answer_of(variant, part)
    metric = METRICS.get(part.options[part.key].name) if part.form == "metric_name" else None
    is_titled = metric and answer[0] == metric.title
    return (metric.label, *answer[1:]) if metric and is_titled else answer


def _is_missed(mark: Mark) -> bool:
    """A mark that still waits for the teacher does not count as missed."""
    return mark.points is not None and (
        mark.points < mark.max_points or (mark.verdict != "correct" and not mark.overridden)
    )
