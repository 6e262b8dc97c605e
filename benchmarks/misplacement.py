"""How often rows typed in the wrong place are held, and how often an honest table is.

    python -m benchmarks.misplacement [CLASSES [SEED]]

Each class has 30 simulated students, on each bundled spec. A student's skill is uniform from 0.3 to 1.
A wrong answer is a known mistake, held to throughout a question, or a guess.
"""

import random
import sys
from collections import Counter
from itertools import chain

from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.spec.bundled import bundled_names
from nekan.generator.spec.loading import load_spec
from nekan.grader.whole_class.misplacement import Handed, find_misplaced

STUDENTS = 30


def worked(sheet, rng):
    skill, answers = rng.uniform(0.3, 1), {}
    for position, variant in enumerate(sheet.variants, 1):
        has_habit = variant.misconceptions and rng.random() > skill
        habit = rng.choice(variant.misconceptions) if has_habit else None
        for number, part in zip(variant.numbers(position), variant.parts, strict=True):
            step = variant.step(part) if part.form == "number" else None
            mistakes = dict(variant.mistakes(part)) if step else {}
            if habit in mistakes:
                answers[number] = step.text(mistakes[habit], variant.decimals)
            elif rng.random() < (1 + skill) / 2:
                answers[number] = variant.answer(part)
            elif step:
                guess = rng.randint(0, 40) if step.domain == "count" else round(rng.random(), 2)
                answers[number] = str(guess)
            else:
                options = [option.text for option in part.options] or [""]
                is_choice = part.form == "choice"
                answers[number] = (
                    str(rng.randint(1, len(options))) if is_choice else rng.choice(options)
                )
    return answers


def held(sheets, answers):
    """The rows that an import of this table would hold."""
    rows = [Handed(*pair) for pair in zip(sheets, answers, strict=False)]
    found = find_misplaced(rows, sheets, sheets)
    return (
        set(range(len(rows)))
        if found.foreign
        else {*found.elsewhere, *found.shifted, *found.tainted, *chain(*found.columns.values())}
    )


def one_class(spec, seed, tally):
    rng = random.Random(seed)
    sheets, others = (
        [draw_sheet(spec, f"{seed}{x}", str(n)) for n in range(STUDENTS)] for x in "ab"
    )
    answers = [worked(sheet, rng) for sheet in sheets]
    numbers, cells = list(answers[0]), list(answers[0].values())
    slipped = dict(zip(numbers, cells[1:], strict=False))
    tally.update(
        {
            "classes": 1,
            "honest tables with a row held": bool(held(sheets, answers)),
            "rows held, a table one row off": len(held(sheets, answers[1:])) / (STUDENTS - 1),
            "rows held, two rows swapped": len(
                held(sheets, [answers[9], *answers[1:9], answers[0], *answers[10:]]) & {0, 9}
            )
            / 2,
            "rows held, one row a cell off": 0 in held(sheets, [slipped, *answers[1:]]),
            "rows held, another class's table": len(held(sheets, [worked(s, rng) for s in others]))
            / STUDENTS,
        }
    )


def main(classes="10", seed="0"):
    total = Counter()
    for name in bundled_names():
        tally = Counter()
        for index in range(int(classes)):
            one_class(load_spec(name), f"{seed}-{index}", tally)
        total.update(tally)
        print(f"{name:22}", *(f"{share / int(classes):5.0%}" for share in list(tally.values())[1:]))
    count = total.pop("classes")
    for what, share in total.items():
        print(f"{what}: {share / count:.1%} of {count} classes")


if __name__ == "__main__":
    main(*sys.argv[1:])
