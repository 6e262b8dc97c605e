"""Small sheets for the grader's tests."""

import yaml
from msgspec.structs import replace

from nekan.generator.draw.sheets import draw_sheet
from nekan.grader.marking import mark_sheet
from nekan.model.classes import Classroom, Heading, Seat, Student
from nekan.model.marks import Grading, Result
from nekan.model.variants import Part, Sheet, Variant
from tests.builders import spec_of

# precision 0.6, recall 0.75, specificity 9/11, FPR 2/11, F1 2/3, accuracy 0.8
CELLS = "{tp: 30, fn: 10, fp: 20, tn: 90}"


def rates_sheet(ask, given=CELLS, **scheme):
    spec = spec_of({"kind": "rates", "given": yaml.safe_load(given), "ask": ask})
    (variant,) = draw_sheet(spec, "seed", "1").variants
    return Sheet("S", (replace(variant, scheme=replace(variant.scheme, **scheme)),))


def own_sheet(steps=(), parts=(), misconceptions=()):
    """A question of no kind. A part that is given as a name asks for that step."""
    parts = tuple(Part(part, "") if isinstance(part, str) else part for part in parts)
    return Sheet(
        "S", (Variant("q", "", "V", "", "", (), tuple(steps), parts, tuple(misconceptions)),)
    )


def marks(sheet, *typed, **layers):
    numbers = [number for number, *_ in sheet.numbered()]
    return mark_sheet(sheet, dict(zip(numbers, typed, strict=True)), **layers)


def verdicts(sheet, *typed):
    return [mark.verdict for mark in marks(sheet, *typed)]


def key_of(sheet):
    return [variant.answer(part) for _, variant, part in sheet.numbered()]


def graded(sheets, answers, name="학생"):
    """A class of invented students. Those beyond `answers` have not submitted."""
    students = [Student(str(number), f"{name}{number}") for number in range(len(sheets))]
    seats = tuple(
        Seat(one, sheet.code, one.id) for one, sheet in zip(students, sheets, strict=True)
    )
    results = tuple(
        Result(student, student.id, sheet, marks(sheet, *typed))
        for student, sheet, typed in zip(students, sheets, answers, strict=False)
    )
    classroom = Classroom("c", "seed", "", Heading("시험"), (), seats, tuple(sheets))
    return classroom, Grading(results, tuple(students[len(results) :]))
