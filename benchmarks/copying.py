"""False and true notes about copying: `python benchmarks/copying.py [CLASSES]`.

Classes are sampled from one pool of marked, simulated students, since drawing sheets is the slow part.
"""

import random
import sys
from fractions import Fraction

from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.spec.loading import load_spec, parse_spec
from nekan.grader.marking import mark_sheet
from nekan.grader.whole_class.copying import coincidences
from nekan.model.classes import Classroom, Heading, Seat, Student
from nekan.model.marks import Grading, Result
from nekan.model.steps import solve

ONE_TABLE = "title: 표 하나\nquestions:\n  - {kind: rates, difficulty: %s}\n"


def honest_answers(sheet, sheets, rng):
    """A weak class. The hardest errors for the note are here: a miscopied cell, which gives the
    rates of some other table, and guesses that are spread just as the keys are.
    """
    skill, answers = rng.betavariate(2, 1.5), {}
    for position, variant in enumerate(sheet.variants, 1):
        values = variant.values
        if variant.steps and rng.random() > (1 + skill) / 2:
            cell = rng.choice([step.name for step in variant.steps if step.is_data])
            values = solve(variant.steps, {cell: max(1, values[cell] + rng.randint(-10, 10))})
        for number, part in zip(variant.numbers(position), variant.parts, strict=True):
            right = rng.random() < skill
            if part.form != "number":
                guess = rng.choice("1234" if part.form == "choice" else ["TP", "FP", "FN", "TN"])
                answers[number] = variant.answer(part) if right else guess
                continue
            errors = [
                rng.choice([value for _, value in variant.mistakes(part)]),
                values[part.name] + Fraction(rng.randint(-5, 5), 100),
                Fraction(rng.randint(0, 100), 100),
                rng.choice(sheets).variants[position - 1].values[part.name],
            ]
            value = values[part.name] if right else rng.choice(errors)
            answers[number] = variant.step(part).text(value, variant.decimals)
    return answers


def result_of(student, sheet, answers):
    return Result(student, student.id, sheet, mark_sheet(sheet, answers))


def pool_of(spec, size, rng):
    drawn = (draw_sheet(spec, "copying", str(number)) for number in range(size))
    sheets = list({sheet.code: sheet for sheet in drawn}.values())
    return [
        result_of(Student(str(number)), sheet, honest_answers(sheet, sheets, rng))
        for number, sheet in enumerate(sheets)
    ]


def notes_on(results):
    seats = tuple(Seat(one.student, one.sheet.code, one.file) for one in results)
    classroom = Classroom("", "", "", Heading(""), (), seats, tuple(one.sheet for one in results))
    return coincidences(classroom, Grading(tuple(results)))


def simulate(pool, size, classes, rng):
    """The share of honest classes with a note, and of copiers of a whole key who are noted."""
    false = found = 0
    for _ in range(classes):
        results = rng.sample(pool, size)
        false += bool(notes_on(results))
        copier, source = results[:2]
        key = {number: variant.answer(part) for number, variant, part in source.sheet.numbered()}
        results[0] = result_of(copier.student, copier.sheet, key)
        found += any(
            note.student == copier.student and source.student in note.others
            for note in notes_on(results)
        )
    return false / classes, found / classes


def main():
    classes, rng = int(sys.argv[1]) if sys.argv[1:] else 500, random.Random("copying")
    for name, spec in [
        ("basic", load_spec("basic")),
        ("one table", parse_spec(ONE_TABLE % "normal", "one.yaml")),
        ("one easy table", parse_spec(ONE_TABLE % "easy", "one.yaml")),
    ]:
        pool = pool_of(spec, 2000, rng)
        for size in (30, 300):
            false, found = simulate(pool, size, classes, rng)
            print(
                f"{name}, {classes} classes of {size}: {false:.1%} with a false note "
                f"(target under 1%), {found:.0%} of copiers found"
            )


if __name__ == "__main__":
    main()
