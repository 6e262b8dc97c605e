"""Rosters, answers and specs for timing. Every student is invented."""

import json
import random

from nekan.generator.kinds import kind_named, kind_names
from nekan.model.classes import Student
from nekan.model.variants import CIRCLED
from nekan.tables.formats.writing import csv_bytes
from nekan.tables.numbering import number_columns


def students(count):
    return [Student(f"2099{n:04}", f"김{chr(0xAC00 + n * 28 % 11172)}람") for n in range(count)]


def roster(count):
    return csv_bytes([("학번", "이름"), *((one.id, one.name) for one in students(count))])


def canvas_gradebook(count):
    head = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section", "학습지 (1)")
    rows = [(one.name, str(n), one.id, one.id, "01", "") for n, one in enumerate(students(count))]
    return csv_bytes([head, ("Points Possible", "", "", "", "", "10"), *rows])


def responses(classroom):
    """Seven answers in ten are right. The rest are mistaken, blank or unreadable."""
    rng, numbers = random.Random(1), number_columns(classroom.sheets)
    rows = [["학번", *numbers]]
    for seat in classroom.seats:
        typed = {n: _answer(v, part, rng) for n, v, part in classroom.sheet_of(seat).numbered()}
        rows.append([seat.student.id, *(typed.get(n) or typed.get(f"{n}(1)", "") for n in numbers)])
    return csv_bytes(rows)


def _answer(variant, part, rng):
    roll = rng.random()
    if roll < 0.7:
        return variant.answer(part)
    if roll > 0.96:
        return "" if roll < 0.99 else "0.4 또는 0.6"
    if part.options:
        return rng.choice(CIRCLED[:2] if part.form == "choice" else [o.text for o in part.options])
    values = [value for _, value in variant.mistakes(part) if value is not None]
    return variant.step(part).text(rng.choice(values), variant.decimals) if values else "0.5"


def untuned_spec(rng):
    """Kinds, parts and settings picked at random, so that no code was tuned to them."""
    questions = []
    for name in rng.sample([n for n in kind_names() if kind_named(n).askable()[1:]], 4):
        askable = kind_named(name).askable()
        picked = rng.sample(askable, min(3, len(askable)))
        questions.append(
            {
                "kind": name,
                "ask": [part for part in askable if part in picked],
                "difficulty": rng.choice(["easy", "normal", "hard"]),
                "choices": rng.choice([0, 0, 5]),
            }
        )
    return json.dumps({"title": "임의의 명세", "questions": questions}, ensure_ascii=False)
